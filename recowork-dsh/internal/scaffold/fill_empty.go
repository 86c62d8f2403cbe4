package scaffold

import (
	"bytes"
	"errors"
	"io/fs"
	"path"

	"dshgo/pkg/confine"
	"dshgo/pkg/textfile"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/template"
)

// asideName differs from StagingName, because the folder is the user's and must never be swept.
func asideName(name string) string { return StagingName + "-" + name }

// fillEmpty moves the folder aside, fills it and moves it back. Replacing it would lose its
// permissions and strand a shell that is in it. One that cannot move, such as a mount
// point, is filled where it is, and an import finishes the job if this is killed.
func fillEmpty(parent *confine.Root, name string, files []template.File) (err error) {
	filled := name
	if parent.OS().Rename(name, asideName(name)) == nil {
		filled = asideName(name)
		defer func() { err = errors.Join(err, parent.OS().Rename(filled, name)) }()
	}
	dir, err := parent.Sub(filled)
	if err != nil {
		return err
	}
	defer func() { _ = dir.Close() }()
	return apply(dir, changes{files: files})
}

// bringBack returns a folder that a killed fillEmpty left aside. A shell may have
// gone on working in it, so only the files that were generated are taken out.
func bringBack(parent *confine.Root, name string, files []template.File) {
	aside := asideName(name)
	if info, err := parent.Lstat(aside); err != nil || !info.IsDir() {
		return
	}
	if _, err := parent.Lstat(name); !errors.Is(err, fs.ErrNotExist) {
		return
	}
	_ = parent.Remove(path.Join(aside, StagingName))
	for _, file := range files {
		raw, _ := textfile.ReadBytesIn(parent, path.Join(aside, file.Path), int64(len(file.Data)))
		if file.Path == manifest.FileName || bytes.Equal(raw, file.Data) {
			_ = parent.Remove(path.Join(aside, file.Path))
		}
		for folder := path.Dir(file.Path); folder != "."; folder = path.Dir(folder) {
			if info, err := parent.Lstat(path.Join(aside, folder)); err == nil && info.IsDir() {
				_ = parent.Remove(path.Join(aside, folder)) // Only an empty one goes.
			}
		}
	}
	_ = parent.Rename(aside, name)
}
