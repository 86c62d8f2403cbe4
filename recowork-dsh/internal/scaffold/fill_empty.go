package scaffold

import (
	"crypto/rand"

	"dshgo/pkg/confine"
	"dshgo/recowork-dsh/internal/template"
)

// fillEmpty fills the user's own folder, since replacing it would lose its owner and strand a
// shell that is in it. Meanwhile a finished copy stands in for it, so a kill leaves a whole workspace.
func fillEmpty(parent *confine.Root, name string, files []template.File) (err error) {
	dir, err := parent.Sub(name) // Stays with the folder, whatever its name.
	if err != nil {
		return err
	}
	defer func() { _ = dir.Close() }()
	// Not StagingName, which is swept: after a kill this is the user's folder, perhaps with a shell in it.
	aside := StagingName + "-" + rand.Text()
	// Where that fails, as on a mount point, the folder is filled in view, and an import finishes a killed run.
	if standIn(parent, name, aside, files) == nil {
		defer func() {
			if swapErr := swap(parent, name, aside); swapErr != nil {
				err = nil // The copy stays, and is the workspace.
				return
			}
			_ = parent.RemoveAll(aside)
		}()
	}
	return apply(dir, changes{files: files})
}

// standIn gives name to a finished workspace, and aside to the folder that had it.
func standIn(parent *confine.Root, name, aside string, files []template.File) error {
	own, err := parent.Lstat(name)
	if err != nil {
		return err
	}
	if err := fillMissing(parent, aside, files); err != nil {
		return err
	}
	_ = parent.OS().Chmod(aside, own.Mode()|0o700) // As private as the folder, on disks that keep modes.
	if err = swap(parent, name, aside); err != nil {
		_ = parent.RemoveAll(aside)
	}
	return err
}

// swap exchanges two names in dir in one step.
func swap(dir *confine.Root, a, b string) error {
	folder, err := dir.OS().Open(".")
	if err != nil {
		return err
	}
	defer func() { _ = folder.Close() }()
	return exchange(int(folder.Fd()), a, b)
}
