package scaffold

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"unicode"

	"dshgo/pkg/confine"
	"dshgo/pkg/sharing"
	"dshgo/recowork-dsh/internal/initializer"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/refusal"
	"dshgo/recowork-dsh/internal/template"
)

// Create makes a workspace in a missing or empty folder. rel is below root and free of
// links. The files are written under another name, so the workspace is never seen half made.
func Create(ctx context.Context, root *confine.Root, rel string, choice template.Choice, source initializer.Initializer) (Result, error) {
	destination := filepath.Join(root.Path(), rel)
	if strings.ContainsFunc(rel, unicode.IsControl) || strings.Contains(rel, StagingName) {
		return Result{}, refusal.New("bad-name", rel, "%q cannot be the name of a workspace")
	}
	// Checked before the initializer runs, which may take minutes, and again under the lock.
	if _, err := vacant(root, rel); err != nil {
		return Result{}, err
	}
	generated, err := source.Generate(ctx, initializer.Request{Choice: choice})
	if err != nil {
		return Result{}, err
	}
	files := append(slices.Clip(generated.Files), template.File{Path: manifest.FileName, Data: generated.Manifest})

	parent, below, err := nearestFolder(root, rel)
	if err != nil {
		return Result{}, err
	}
	defer func() { _ = parent.Close() }()
	unlock, err := lock(ctx, parent)
	if err != nil {
		return Result{}, err
	}
	defer unlock()
	exists, err := vacant(parent, below)
	if err != nil {
		return Result{}, err
	}
	if exists {
		err = fillEmpty(parent, below, files)
	} else {
		err = fillMissing(parent, below, files)
	}
	if err != nil {
		return Result{}, notWritten(destination, err)
	}
	return newResult("initialized", destination, choice, generated.Output, fmt.Sprintf("Created %d files. Read AGENTS.md first.", len(files))), nil
}

// vacant refuses anything but a missing or an empty folder, and tells which it is.
func vacant(root *confine.Root, rel string) (exists bool, err error) {
	path := filepath.Join(root.Path(), rel)
	info, err := root.Lstat(rel)
	switch {
	case errors.Is(err, fs.ErrNotExist): // First, because Windows reports a missing parent as ENOTDIR.
		return false, nil
	case errors.Is(err, syscall.ENOTDIR):
		return false, refusal.New("not-a-folder", path, "%s cannot be made: a file is in the way")
	case err != nil:
		return false, err
	case !info.IsDir():
		return false, refusal.New("not-a-folder", path, "%s is not a folder")
	}
	if has, _ := manifest.ExistsIn(root, rel); has {
		return true, alreadyWorkspace(path)
	}
	entry, err := FirstEntry(root, rel)
	if entry != "" {
		return true, refusal.New("not-empty", path, "%s is not empty (it holds %q); choose another folder, or import this one", entry)
	}
	return true, err
}

func alreadyWorkspace(path string) error {
	return refusal.New("already-a-workspace", path, "%s is already a RecoWork workspace: it has an %s", manifest.FileName)
}

// nearestFolder opens the deepest folder above rel that exists, and returns rel from there.
func nearestFolder(root *confine.Root, rel string) (parent *confine.Root, below string, err error) {
	above, below := filepath.Dir(rel), filepath.Base(rel)
	for {
		parent, err = root.Sub(above)
		if !errors.Is(err, fs.ErrNotExist) || above == "." {
			return parent, below, err
		}
		above, below = filepath.Dir(above), filepath.Join(filepath.Base(above), below)
	}
}

// fillMissing stages the missing folders on the way too, so that one rename makes them all.
func fillMissing(parent *confine.Root, below string, files []template.File) error {
	top, rest, _ := strings.Cut(below, string(filepath.Separator))
	if err := parent.OS().Mkdir(StagingName, 0o777); err != nil {
		return err
	}
	err := writeTree(parent, filepath.Join(StagingName, rest), files)
	if err == nil {
		err = sharing.Rename(parent.OS(), StagingName, top)
	}
	if err != nil {
		_ = parent.RemoveAll(StagingName)
	}
	return err
}
