package scaffold

import (
	"errors"
	"io/fs"
	"path"
	"slices"

	"dshgo/pkg/confine"
	"dshgo/recowork-dsh/internal/agentsmd"
	"dshgo/recowork-dsh/internal/template"
)

// changes are what is to be done in a folder that others may be using.
type changes struct {
	// files are new, and end with the manifest: until that is there, the folder is no workspace.
	files  []template.File
	agents *agentsEdit
}

type agentsEdit struct{ before, after []byte }

// apply makes all the changes, or undoes those that it made. Each file appears whole.
func apply(dir *confine.Root, todo changes) (err error) {
	_ = dir.RemoveAll(StagingName)
	if err := dir.OS().Mkdir(StagingName, 0o777); err != nil {
		return err
	}
	var made []string
	defer func() {
		if err != nil {
			for _, name := range slices.Backward(made) {
				_ = dir.OS().Remove(name)
			}
		}
		_ = dir.RemoveAll(StagingName)
	}()

	// A full disk shows here, before the project is touched.
	if err := writeTree(dir, StagingName, todo.files); err != nil {
		return err
	}
	last := len(todo.files) - 1
	for _, file := range todo.files[:last] {
		if made, err = publish(dir, file, made); err != nil {
			return err
		}
	}
	if todo.agents != nil {
		if err := dir.Replace(agentsmd.FileName, todo.agents.after, 0o666); err != nil {
			return err
		}
	}
	if made, err = publish(dir, todo.files[last], made); err != nil && todo.agents != nil {
		return errors.Join(err, dir.Replace(agentsmd.FileName, todo.agents.before, 0o666))
	}
	return err
}

// publish gives a staged file its place, unless something has taken it, and adds what it made to made.
func publish(dir *confine.Root, file template.File, made []string) ([]string, error) {
	made, err := makeFolders(dir, path.Dir(file.Path), made)
	if err != nil {
		return made, err
	}
	err = dir.OS().Link(path.Join(StagingName, file.Path), file.Path)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		// Some disks have no hard links.
		err = dir.Create(file.Path, file.Data, 0o666)
	}
	if err != nil {
		return made, err
	}
	return append(made, file.Path), nil
}

func makeFolders(dir *confine.Root, folder string, made []string) ([]string, error) {
	if folder == "." || slices.Contains(made, folder) {
		return made, nil
	}
	made, err := makeFolders(dir, path.Dir(folder), made)
	if err != nil {
		return made, err
	}
	switch err := dir.OS().Mkdir(folder, 0o777); {
	case err == nil:
		return append(made, folder), nil
	case errors.Is(err, fs.ErrExist):
		return made, nil
	default:
		return made, err
	}
}
