package folders

import (
	"errors"
	"io/fs"
	"path/filepath"

	"dshgo/workspace-plus/internal/codeworkspace"
	"dshgo/workspace-plus/internal/label"
)

// Imported says what became of each folder of a .code-workspace file.
type Imported struct {
	Added   []Dir     `json:"added"`
	Skipped []Skipped `json:"skipped"`
	Backup  string    `json:"backup,omitempty"`
	Switch  Switch    `json:"-"`
}

// Skipped is a folder that got no label. A page translates Code.
type Skipped struct {
	Path   string `json:"path"`
	Code   string `json:"code"`
	Reason string `json:"reason"`
}

// Import labels the folders of a .code-workspace file. Importing twice adds nothing more.
func (s *Store) Import(workspace, source string) (Imported, error) {
	workspace = realPath(workspace)
	if err := checkFolder(fieldWorkspace, workspace); err != nil {
		return Imported{}, err
	}
	if source = Absolute(workspace, source); source == "" {
		return Imported{}, refuse(fieldFile, "file-empty", "a .code-workspace file is required")
	}
	listed, err := codeworkspace.Read(source)
	if errors.Is(err, fs.ErrNotExist) {
		return Imported{}, refuse(fieldFile, "file-missing", "%s does not exist", source)
	} else if err != nil {
		return Imported{}, refuse(fieldFile, "file-unusable", "%v", err)
	}
	if len(listed) > MaxDirs {
		return Imported{}, refuse(fieldFile, "too-many", "a workspace has at most %d labels", MaxDirs)
	}
	var imported Imported
	backup, err := s.update(workspace, func(ix *index) error {
		var added []record
		imported, added = plan(listed, workspace, ix.records(workspace))
		imported.Switch = ix.switchOf(workspace, Default{})
		if len(added) == 0 {
			return nil
		}
		return ix.append(workspace, added...)
	})
	imported.Backup = backup
	return imported, err
}

func plan(listed []codeworkspace.Folder, workspace string, records []*record) (Imported, []record) {
	labels, labelOfPath := map[string]bool{}, map[string]string{}
	claim := func(r record) {
		labels[label.Fold(r.label())] = true
		if label.CheckShape(r.label()) == nil {
			labelOfPath[realPath(Absolute(workspace, r.Path))] = r.label()
		}
	}
	for _, r := range records {
		claim(*r)
	}
	imported := Imported{Added: []Dir{}, Skipped: []Skipped{}}
	var added []record
	for _, folder := range listed {
		if refusal, ok := errors.AsType[*Refusal](checkListed(folder, labelOfPath)); ok {
			imported.Skipped = append(imported.Skipped, Skipped{Path: folder.Path, Code: refusal.Code, Reason: refusal.Message})
			continue
		}
		name := label.Suggest(func(name string) bool { return labels[label.Fold(name)] }, folder.Name, filepath.Base(folder.Path))
		added = append(added, record{Label: name, Path: folder.Path})
		claim(added[len(added)-1])
		imported.Added = append(imported.Added, Dir{Label: name, Path: folder.Path})
	}
	return imported, added
}

func checkListed(folder codeworkspace.Folder, labelOfPath map[string]string) error {
	if folder.Path == "" {
		return refuse(fieldPath, "path-absent", "the item %.40q has no path", folder.Name)
	}
	if folder.Remote {
		return refuse(fieldPath, "path-remote", "%s is not on this machine", folder.Path)
	}
	if err := checkFolder(fieldPath, folder.Path); err != nil {
		return err
	}
	if name, found := labelOfPath[realPath(folder.Path)]; found {
		return refuse(fieldPath, "path-labelled", "%s already has the label %q", folder.Path, name)
	}
	return nil
}
