package folders

import (
	"fmt"
	"os"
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
	w := Workspace{Switch: ix.switchOf(realPath(path), known), Dirs: []Dir{}}
	if problem != nil {
		w.FileProblem = problem.Error()
	}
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

// Find returns the folder with this label.
func (w Workspace) Find(name string) (Dir, bool) {
	i := slices.IndexFunc(w.Dirs, func(dir Dir) bool { return label.Same(dir.Label, name) })
	if i < 0 {
		return Dir{}, false
	}
	return w.Dirs[i], true
}

// Inspect returns the workspace with what the disk says about each folder now.
func (w Workspace) Inspect() Workspace {
	if len(w.Dirs) == 0 {
		return w
	}
	// What DSH's workspace-write mode allows.
	sandbox := []string{w.Path, realPath(os.TempDir())}
	if os.TempDir() != "/tmp" && filepath.IsAbs("/tmp") {
		sandbox = append(sandbox, realPath("/tmp"))
	}
	w.Dirs, w.Warnings = slices.Clone(w.Dirs), slices.Clone(w.Warnings)
	links := resolver{}
	for i := range w.Dirs {
		dir := &w.Dirs[i]
		resolved, isFolder := links.resolve(dir.Path)
		dir.Real, dir.Missing = resolved, !isFolder
		dir.Outside = !slices.ContainsFunc(sandbox, func(root string) bool { return within(root, dir.Real) })
		if dir.Missing {
			continue
		}
		if dir.Real != w.Path { // DSH loads the workspace's own file
			dir.Instructions = instructionsIn(dir.Path)
		}
		dir.Writable = w.markHolds(*dir)
	}
	return w
}

// WritableRoots returns the real paths of the folders that the user has opened for writing.
func (w Workspace) WritableRoots() []string {
	if !w.Enabled {
		return nil
	}
	w.Dirs = slices.DeleteFunc(slices.Clone(w.Dirs), func(dir Dir) bool { return dir.writablePath == "" })
	var roots []string
	for _, dir := range w.Inspect().Dirs {
		if dir.Writable {
			roots = append(roots, dir.Real)
		}
	}
	return roots
}

func (w *Workspace) markHolds(dir Dir) bool {
	switch {
	case dir.writablePath == "":
	case dir.writablePath != dir.Real:
		w.warn("%q is no longer writable: it was marked while it led to %q", dir.Label, dir.writablePath)
	case w.stateExposed:
		w.warn("%q is not writable: the workspace holds the state file, so the model could have marked it", dir.Label)
	default:
		return true
	}
	return false
}

func instructionsIn(dir string) string {
	for _, name := range []string{"AGENTS.md", "CLAUDE.md"} {
		path := filepath.Join(dir, name)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			return path
		}
	}
	return ""
}

// Stored returns the real path of each workspace that has labels, in order, and a warning for each
// part of the file that belongs to none.
func (s *Store) Stored() (workspaces, warnings []string) {
	ix, _ := s.read()
	links := resolver{}
	for key, e := range ix.file.Workspaces {
		switch path := ix.file.pathOf(key); {
		case e == nil || len(e.Dirs) == 0:
		case filepath.IsAbs(path):
			resolved, _ := links.resolve(path)
			workspaces = append(workspaces, resolved)
		default:
			warnings = append(warnings, fmt.Sprintf("the workspace %q is ignored: it is not an absolute path", path))
		}
	}
	for key, value := range ix.file.Settings.Switches {
		if _, ok := value.(bool); !ok {
			warnings = append(warnings, fmt.Sprintf("the switch of %q is ignored: it is neither true nor false", key))
		}
	}
	slices.Sort(workspaces)
	slices.Sort(warnings)
	return slices.Compact(workspaces), warnings
}
