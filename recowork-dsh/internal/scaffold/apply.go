package scaffold

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"

	"dshgo/pkg/confine"
	"dshgo/pkg/sharing"
	"dshgo/recowork-dsh/internal/agentsmd"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/template"
)

// changes are what is to be done in a folder that others may be using.
type changes struct {
	// files are new, and end with the manifest: until that is there, the folder is no workspace.
	files  []template.File
	agents *agentsEdit
}

type agentsEdit struct{ before, after []byte }

// writer writes each file under StagingName first, so that it appears whole. confine's
// own temporary names are random, and a killed run would leave one in the project for good.
type writer struct {
	dir  *os.Root
	made []string
}

// apply makes all the changes, or undoes those that it made.
func apply(dir *confine.Root, todo changes) (err error) {
	_ = dir.RemoveAll(StagingName)
	w, edited := writer{dir: dir.OS()}, false
	defer func() {
		if err == nil {
			return
		}
		// Removing comes first: on a full disk it makes the room that restoring needs.
		for _, name := range slices.Backward(append(w.made, StagingName)) {
			_ = w.dir.Remove(name)
		}
		if edited {
			if restoreErr := dir.Replace(agentsmd.FileName, todo.agents.before, 0o666); restoreErr != nil {
				err = errBlockStays
			}
		}
	}()
	for _, file := range todo.files {
		if file.Path == manifest.FileName && todo.agents != nil {
			if err := w.replace(agentsmd.FileName, todo.agents.after); err != nil {
				return err
			}
			edited = true
		}
		if err := w.add(file); err != nil {
			return err
		}
	}
	return nil
}

var errBlockStays = errors.New("the import failed, and its block could not be taken out of AGENTS.md again; run it once more, or delete the block")

// add fails if something has taken the file's place.
func (w *writer) add(file template.File) error {
	if err := w.makeFolder(path.Dir(file.Path)); err != nil {
		return err
	}
	if err := w.stage(file.Data, 0o666, false); err != nil {
		return err
	}
	// A link cannot overwrite, but leaves the staged name for a later step, and the manifest
	// must be the last step. Some disks have no links.
	if file.Path != manifest.FileName && w.dir.Link(StagingName, file.Path) == nil {
		w.made = append(w.made, file.Path)
		return w.dir.Remove(StagingName)
	}
	if _, err := w.dir.Lstat(file.Path); err == nil {
		return errors.New(file.Path + " appeared meanwhile")
	}
	if err := sharing.Rename(w.dir, StagingName, file.Path); err != nil {
		return err
	}
	w.made = append(w.made, file.Path)
	return nil
}

// replace is for a file of the user's, so it is synced and keeps its mode.
func (w *writer) replace(name string, data []byte) error {
	old, err := w.dir.Lstat(name)
	if err != nil {
		return err
	}
	if err := w.stage(data, old.Mode().Perm(), true); err != nil {
		return err
	}
	_ = w.dir.Chmod(StagingName, old.Mode().Perm()) // Undoes the umask, on disks that keep modes.
	return sharing.Rename(w.dir, StagingName, name)
}

func (w *writer) stage(data []byte, perm fs.FileMode, sync bool) error {
	file, err := w.dir.OpenFile(StagingName, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil && sync {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

func (w *writer) makeFolder(folder string) error {
	if folder == "." || slices.Contains(w.made, folder) {
		return nil
	}
	if err := w.makeFolder(path.Dir(folder)); err != nil {
		return err
	}
	err := w.dir.Mkdir(folder, 0o777)
	if err == nil {
		w.made = append(w.made, folder)
	} else if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return err
}
