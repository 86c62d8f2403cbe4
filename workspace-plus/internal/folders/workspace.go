package folders

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dshgo/workspace-plus/internal/label"
)

// maxPathLength is more than any system accepts. It keeps a hand-written path from flooding the prompt.
const maxPathLength = 4096

// Workspace is a workspace's labels, as the file has them now.
type Workspace struct {
	Switch
	Dirs []Dir `json:"dirs"`
	// FileProblem says what is wrong with the state file as a whole.
	FileProblem string `json:"fileProblem,omitempty"`
	// Warnings says which of this workspace's entries are ignored or cut, and why.
	Warnings []string `json:"warnings,omitempty"`

	// stateExposed is set when the model can write the state file, and could so forge a writable mark.
	stateExposed bool
}

// Dir is a labelled folder. The fields after Note are known only after Workspace.Inspect.
type Dir struct {
	Label string `json:"label"`
	Path  string `json:"path"`
	Note  string `json:"note"`

	// Real is Path with its links resolved.
	Real    string `json:"-"`
	Missing bool   `json:"missing,omitempty"`
	// Outside is set when the folder is beyond what DSH's sandbox lets a conversation write by itself.
	Outside bool `json:"outside,omitempty"`
	// Writable is set when the user has marked the folder, and the mark still holds.
	Writable bool `json:"writable,omitempty"`
	// Instructions is the folder's own AGENTS.md, or else its CLAUDE.md.
	Instructions string `json:"instructions,omitempty"`

	writablePath string
}

// Workspace returns the labels of the workspace at path, without looking at their folders.
func (s *Store) Workspace(path string, known Default) Workspace {
	ix, problem := s.read()
	w := s.workspaceIn(ix, realPath(path), known)
	if problem != nil {
		w.FileProblem = problem.Error()
	}
	return w
}

func (s *Store) workspaceIn(ix *index, resolved string, known Default) Workspace {
	w := Workspace{Switch: ix.switchOf(resolved, known), Dirs: []Dir{}}
	seen := map[string]bool{}
	for _, r := range ix.records(w.Path) {
		w.admit(r, seen)
	}
	if slices.ContainsFunc(w.Dirs, func(dir Dir) bool { return dir.writablePath != "" }) {
		w.stateExposed = within(w.Path, realPath(s.path))
	}
	return w
}

func (w *Workspace) admit(r *record, seen map[string]bool) {
	name := r.label()
	if name == "" {
		w.warn("the entry for %.200q is ignored: it has no label", r.Path)
		return
	}
	if err := label.CheckShape(name); err != nil {
		w.warn("the label %.40q is ignored: %v", name, err)
		return
	}
	folded := label.Fold(name)
	switch {
	case strings.TrimSpace(r.Path) == "" || len(r.Path) > maxPathLength:
		w.warn("the label %q is ignored: it has no usable path", name)
	case seen[folded]:
		w.warn("the label %q for %q is ignored: an earlier folder has it", name, r.Path)
	case len(w.Dirs) == MaxDirs:
		w.warn("the label %q is ignored: a workspace has at most %d", name, MaxDirs)
	default:
		seen[folded] = true
		note, cut := label.Note(r.Note)
		if cut {
			w.warn("the note of %q is cut to %d characters", name, label.MaxNoteLength)
		}
		w.Dirs = append(w.Dirs, Dir{Label: name, Path: Absolute(w.Path, r.Path), Note: note, writablePath: r.WritablePath})
	}
}

func (w *Workspace) warn(format string, args ...any) {
	const mostWarnings = 20
	if len(w.Warnings) < mostWarnings {
		w.Warnings = append(w.Warnings, fmt.Sprintf(format, args...))
	} else if len(w.Warnings) == mostWarnings {
		w.Warnings = append(w.Warnings, "more entries are ignored or cut")
	}
}

// Check refuses a mistyped workspace, which would pass for one without labels.
func (w Workspace) Check() error {
	if len(w.Dirs)+len(w.Warnings) > 0 {
		return nil
	}
	return checkFolder(fieldWorkspace, w.Path)
}

// Find returns the folder with this label.
func (w Workspace) Find(name string) (Dir, bool) {
	i := slices.IndexFunc(w.Dirs, func(dir Dir) bool { return label.Same(dir.Label, name) })
	if i < 0 {
		return Dir{}, false
	}
	return w.Dirs[i], true
}

// Stored returns every workspace that has entries, in the order of their paths, and a warning for
// each part of the file that belongs to none. The file's own problem is left to Problem.
func (s *Store) Stored(known Default) (workspaces []Workspace, warnings []string) {
	ix, _ := s.read()
	links := resolver{}
	var paths []string
	for key, e := range ix.file.Workspaces {
		switch path := ix.file.pathOf(key); {
		case e == nil || len(e.Dirs) == 0:
		case filepath.IsAbs(path):
			resolved, _ := links.resolve(path)
			paths = append(paths, resolved)
		default:
			warnings = append(warnings, fmt.Sprintf("the workspace %q is ignored: it is not an absolute path", path))
		}
	}
	for key, value := range ix.file.Settings.Switches {
		if _, ok := value.(bool); !ok {
			warnings = append(warnings, fmt.Sprintf("the switch of %q is ignored: it is neither true nor false", key))
		} else if !filepath.IsAbs(writtenPath(key)) {
			warnings = append(warnings, fmt.Sprintf("the switch of %q is ignored: it is not an absolute path", key))
		}
	}
	slices.Sort(paths)
	slices.Sort(warnings)
	for _, path := range slices.Compact(paths) {
		workspaces = append(workspaces, s.workspaceIn(ix, path, known))
	}
	return workspaces, warnings
}
