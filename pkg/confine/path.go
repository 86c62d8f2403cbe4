// Package confine keeps file operations below a root folder, whatever links
// are on the way or are swapped in meanwhile.
package confine

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

const (
	separator = string(filepath.Separator)
	// maxDanglingLinks matches the kernel's own limit on links in one path.
	maxDanglingLinks = 40
)

// Respells says whether Real may change a name that is no link: its letter case, say, or a short form.
const Respells = runtime.GOOS == "windows" || runtime.GOOS == "darwin"

// Abs returns the clean path that path means in the folder base, as DSH's tools read it.
// On Windows that is not always a join: /shop/a.go starts at the drive of base.
func Abs(base, path string) string {
	if path = withVolume(base, path); filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(base, path)
}

// Real returns the absolute path with every link resolved, spelled as on disk. The path
// need not exist: the result is then where a file created there would land.
// A Windows junction counts as a link, by the setting winsymlink in go.work and go.mod.
func Real(path string) (string, error) {
	if !filepath.IsAbs(path) {
		absolute, err := filepath.Abs(path)
		if err != nil {
			return "", err
		}
		path = absolute
	}
	links := 0
	return resolve(path, &links)
}

// resolve never cleans path, because ".." after a link leaves the link's target.
func resolve(path string, links *int) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if err == nil {
		return diskSpelling(resolved), nil
	}
	if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
		return "", &fs.PathError{Op: "resolve", Path: path, Err: cause(err)}
	}
	parent, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), separator))
	if name == "" {
		return "", err
	}
	if parent, err = resolve(parent, links); err != nil {
		return "", err
	}
	resolved = filepath.Join(parent, name)
	target, err := os.Readlink(resolved)
	if err != nil {
		return resolved, nil //nolint:nilerr // Not a link, so this is the missing part.
	}
	if *links++; *links > maxDanglingLinks {
		return "", &fs.PathError{Op: "resolve", Path: path, Err: syscall.ELOOP}
	}
	if !filepath.IsAbs(target) {
		target = parent + separator + target
	}
	return resolve(target, links)
}

// cause strips an error of the paths that it names.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		return linkError.Err
	}
	return err
}

// Inside reports whether path is root or lies below it once links are resolved.
// It answers for this moment only: to act on the path, use a Root.
func Inside(root, path string) bool {
	root, rootErr := Real(root)
	path, pathErr := Real(path)
	_, inside := Rel(root, path)
	return rootErr == nil && pathErr == nil && inside
}

// Rel returns path relative to root, if by their names alone it is root or lies below it.
func Rel(root, path string) (rel string, ok bool) {
	rel, err := filepath.Rel(rooted(root), rooted(path))
	if err != nil || !filepath.IsLocal(rel) {
		return "", false
	}
	return rel, true
}
