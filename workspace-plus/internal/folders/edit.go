package folders

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dshgo/workspace-plus/internal/label"
)

// MaxDirs is the most labels that a workspace can have.
const MaxDirs = 1000

// Result is what an edit did.
type Result struct {
	// Label and Path are the folder concerned, as it is spelled in the file.
	Label string `json:"label,omitempty"`
	Path  string `json:"path,omitempty"`

	NoteCut     bool `json:"noteCut,omitempty"`
	MarkCleared bool `json:"markCleared,omitempty"`
	// Backup is where a damaged state file was saved before it was replaced.
	Backup string `json:"backup,omitempty"`
	// Switch spares a command a second reading of the file. It goes by the default workspace last reported.
	Switch Switch `json:"-"`
}

// Notices puts into sentences whatever the edit did beyond what was asked.
func (r Result) Notices() []string {
	var notices []string
	if r.NoteCut {
		notices = append(notices, fmt.Sprintf("The note was cut to %d characters.", label.MaxNoteLength))
	}
	if r.MarkCleared {
		notices = append(notices, "The folder is no longer marked writable, since its path changed.")
	}
	if r.Backup != "" {
		notices = append(notices, "The damaged state file was saved as "+r.Backup)
	}
	return notices
}

// Change holds the fields of a folder to set. A nil field stays as it is.
type Change struct {
	Label *string `json:"label,omitempty"`
	// Path may start with ~ or be relative to the workspace.
	Path *string `json:"path,omitempty"`
	Note *string `json:"note,omitempty"`
	// Writable must come from the user, never from the model.
	Writable *bool `json:"writable,omitempty"`
}

// Add gives a folder a label. A missing Label or Path is refused.
func (s *Store) Add(workspace string, change Change) (Result, error) {
	workspace = realPath(workspace)
	if err := checkFolder(fieldWorkspace, workspace); err != nil {
		return Result{}, err
	}
	change.Label, change.Path = cmp.Or(change.Label, new("")), cmp.Or(change.Path, new(""))
	return s.edit(workspace, func(ix *index) (Result, error) {
		var added record
		result, err := s.apply(change, &added, workspace, ix.records(workspace))
		if err != nil {
			return result, err
		}
		return result, ix.append(workspace, added)
	})
}

// Update changes the folder that has this label.
func (s *Store) Update(workspace, name string, change Change) (Result, error) {
	workspace = realPath(workspace)
	return s.editLabelled(workspace, name, func(_ *index, r *record, records []*record) (Result, error) {
		return s.apply(change, r, workspace, records)
	})
}

// Remove takes a label away. It works whatever has become of the folder or the workspace, and on
// labels that are ignored.
func (s *Store) Remove(workspace, name string) (Result, error) {
	workspace = realPath(workspace)
	return s.editLabelled(workspace, name, func(ix *index, r *record, _ []*record) (Result, error) {
		result := Result{Label: r.label(), Path: r.Path}
		ix.remove(workspace, r)
		return result, nil
	})
}

// Suggest returns a free label for the folder at path, which may be typed as for Add.
func (w Workspace) Suggest(path string) string {
	taken := func(name string) bool {
		_, found := w.Find(name)
		return found
	}
	return label.Suggest(taken, filepath.Base(Absolute(w.Path, path)))
}

func (s *Store) edit(workspace string, change func(*index) (Result, error)) (Result, error) {
	var result Result
	backup, err := s.update(workspace, func(ix *index) (err error) {
		result, err = change(ix)
		result.Switch = ix.switchOf(workspace, Default{})
		return err
	})
	result.Backup = backup
	return result, err
}

// editLabelled is edit for the one of a workspace's records that has this label.
func (s *Store) editLabelled(workspace, name string, change func(ix *index, r *record, records []*record) (Result, error)) (Result, error) {
	return s.edit(workspace, func(ix *index) (Result, error) {
		records := ix.records(workspace)
		r := find(records, name)
		if r == nil {
			return Result{}, unknownLabel(name, workspace, records)
		}
		return change(ix, r, records)
	})
}

func (s *Store) apply(change Change, r *record, workspace string, records []*record) (Result, error) {
	var result Result
	if change.Path != nil {
		path := Absolute(workspace, *change.Path)
		if err := checkFolder(fieldPath, path); err != nil {
			return result, err
		}
		if path != Absolute(workspace, r.Path) {
			result.MarkCleared = r.WritablePath != "" && change.Writable == nil
			r.Path, r.WritablePath = path, ""
		}
	}
	if change.Label != nil {
		if err := rename(r, strings.TrimSpace(*change.Label), records); err != nil {
			return result, err
		}
	}
	if change.Note != nil {
		r.Note, result.NoteCut = label.Note(*change.Note)
	}
	if change.Writable != nil {
		if err := s.mark(r, workspace, *change.Writable); err != nil {
			return result, err
		}
	}
	result.Label, result.Path = r.label(), Absolute(workspace, r.Path)
	return result, nil
}

func rename(r *record, name string, records []*record) error {
	if err := checkLabel(name); err != nil {
		return err
	}
	if other := find(records, name); other != nil && other != r {
		return refuse(fieldLabel, "label-taken", "the label %q is taken by %s", other.label(), other.Path)
	}
	r.Label = name
	return nil
}

func (s *Store) mark(r *record, workspace string, writable bool) error {
	r.WritablePath = ""
	if !writable {
		return nil
	}
	path := Absolute(workspace, r.Path)
	if err := checkFolder(fieldPath, path); err != nil {
		return err
	}
	r.WritablePath = realPath(path)
	for _, open := range []string{r.WritablePath, workspace} {
		if within(open, realPath(s.path)) {
			return refuse(fieldWritable, "holds-state", "%s holds the state file, so the model could mark other folders itself", open)
		}
	}
	return nil
}

// find prefers the exact spelling, which tells apart two labels written by hand as api and API.
func find(records []*record, name string) *record {
	name = strings.TrimSpace(name)
	folded := label.Fold(name)
	var found *record
	for _, r := range records {
		if r.label() == name {
			return r
		}
		if found == nil && label.Fold(r.label()) == folded {
			found = r
		}
	}
	return found
}

// remove takes out one of a workspace's records, and its entry with the last one.
func (ix *index) remove(workspace string, r *record) {
	for _, key := range ix.entryKeys(workspace) {
		e := ix.file.Workspaces[key]
		for i := range e.Dirs {
			if &e.Dirs[i] != r {
				continue
			}
			if e.Dirs = slices.Delete(e.Dirs, i, i+1); len(e.Dirs) == 0 {
				delete(ix.file.Workspaces, key)
			}
			return
		}
	}
}

// append adds folders to the end of a workspace's list.
func (ix *index) append(workspace string, added ...record) error {
	if len(ix.records(workspace))+len(added) > MaxDirs {
		return refuse(fieldLabel, "too-many", "a workspace has at most %d labels", MaxDirs)
	}
	var e *entry
	if keys := ix.entryKeys(workspace); len(keys) > 0 {
		e = ix.file.Workspaces[keys[len(keys)-1]]
	} else {
		e = ix.file.addEntry(workspace)
	}
	e.Dirs = append(e.Dirs, added...)
	return nil
}
