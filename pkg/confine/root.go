package confine

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// ErrOutside marks a name that leads out of its root.
var ErrOutside = errors.New("leads outside")

// Root is an os.Root that also follows absolute links which stay inside, and
// takes absolute names. Links are resolved only to find the name to ask for:
// the os.Root still does every operation, so a link swapped in cannot escape.
type Root struct {
	root *os.Root
	path string
}

// Open opens the folder dir, which may itself be reached through links.
func Open(dir string) (*Root, error) {
	path, err := Real(dir)
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(asFolder(path))
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: cause(err)}
	}
	return &Root{root: root, path: path}, nil
}

// asFolder makes opening fail on a FIFO, which would otherwise block.
func asFolder(name string) string { return name + separator + "." }

// Close releases the folder.
func (r *Root) Close() error { return r.root.Close() }

// Path returns the folder's real path at the time it was opened.
func (r *Root) Path() string { return r.path }

// OS returns the underlying root.
func (r *Root) OS() *os.Root { return r.root }

// Resolve returns name relative to the root and free of links. It need not exist.
func (r *Root) Resolve(name string) (string, error) {
	path, err := Real(r.absolute(name))
	if err != nil {
		return "", err
	}
	return r.relative(name, path)
}

// resolveParent is Resolve for operations on a link itself.
func (r *Root) resolveParent(name string) (string, error) {
	path := r.absolute(name)
	parent, err := Real(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	return r.relative(name, filepath.Join(parent, filepath.Base(path)))
}

func (r *Root) absolute(name string) string { return Abs(r.path, name) }

func (r *Root) relative(name, path string) (string, error) {
	rel, ok := Rel(r.path, path)
	if !ok {
		return "", fmt.Errorf("%s %w %s", name, ErrOutside, r.path)
	}
	return rel, nil
}

// attempt runs operation on name, and resolves links only if the os.Root refuses it.
func attempt[T any](name string, resolve func(string) (string, error), operation func(string) (T, error)) (T, error) {
	result, err := operation(filepath.Clean(name))
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return result, err
	}
	resolved, resolveErr := resolve(name)
	if resolveErr != nil {
		return result, resolveErr
	}
	if resolved == name {
		return result, err
	}
	return operation(resolved)
}

func perform(name string, resolve func(string) (string, error), operation func(string) error) error {
	_, err := attempt(name, resolve, func(name string) (any, error) { return nil, operation(name) })
	return err
}

// Sub opens a folder inside the root as a root of its own.
func (r *Root) Sub(name string) (*Root, error) {
	rel, err := r.Resolve(name)
	if err != nil {
		return nil, err
	}
	root, err := r.root.OpenRoot(asFolder(rel))
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: r.absolute(rel), Err: cause(err)}
	}
	return &Root{root: root, path: r.absolute(rel)}, nil
}

// OpenFile is os.OpenFile inside the root.
func (r *Root) OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error) {
	resolve := r.Resolve
	if flag&os.O_EXCL != 0 {
		resolve = r.resolveParent
	}
	return attempt(name, resolve, func(name string) (*os.File, error) { return r.root.OpenFile(name, flag, perm) })
}

// Lstat is os.Lstat inside the root.
func (r *Root) Lstat(name string) (fs.FileInfo, error) {
	return attempt(name, r.resolveParent, r.root.Lstat)
}

// ReadDir is os.ReadDir inside the root.
func (r *Root) ReadDir(name string) ([]fs.DirEntry, error) {
	dir, err := r.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer func() { _ = dir.Close() }()
	entries, err := dir.ReadDir(-1)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}

// MkdirAll is os.MkdirAll inside the root.
func (r *Root) MkdirAll(name string, perm fs.FileMode) error {
	return perform(name, r.Resolve, func(name string) error { return r.root.MkdirAll(name, perm) })
}

// Remove is os.Remove inside the root.
func (r *Root) Remove(name string) error { return perform(name, r.resolveParent, r.root.Remove) }

// RemoveAll is os.RemoveAll inside the root.
func (r *Root) RemoveAll(name string) error { return perform(name, r.resolveParent, r.root.RemoveAll) }
