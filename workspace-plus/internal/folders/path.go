package folders

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"unicode/utf8"

	"dshgo/pkg/confine"
	"dshgo/pkg/profile"
)

// Absolute reads a path as a person types or pastes it: in quotes, from ~, or relative to base.
func Absolute(base, typed string) string {
	path := strings.TrimSpace(typed)
	if last := len(path) - 1; last > 0 && path[0] == path[last] && (path[0] == '"' || path[0] == '\'') {
		path = path[1:last]
	}
	if path = expandHome(path); path == "" {
		return ""
	}
	return confine.Abs(base, path)
}

// SamePath reports whether two absolute paths lead to one place.
func SamePath(a, b string) bool {
	if a == b {
		return true
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA != nil || errB != nil {
		return realPath(a) == realPath(b)
	}
	return os.SameFile(infoA, infoB)
}

// expandHome leaves the ~ in place for a user without a home; the folder then counts as missing.
func expandHome(path string) string {
	if expanded, err := profile.ExpandHome(path); err == nil {
		return expanded
	}
	return path
}

// realPath resolves links. A path that cannot be resolved, such as a link loop, stands for itself.
func realPath(path string) string {
	if resolved, err := confine.Real(path); err == nil {
		return resolved
	}
	return filepath.Clean(path)
}

// resolver is realPath for many paths with common parents, at about one system call each on Linux.
// It maps the parents seen so far to their real paths.
type resolver map[string]string

// resolve takes a clean, absolute path.
func (r resolver) resolve(path string) (resolved string, isFolder bool) {
	parent := filepath.Dir(path)
	info, err := os.Lstat(path)
	if confine.Respells || parent == path || err == nil && info.Mode().Type() != fs.ModeDir {
		resolved = realPath(path)
		return resolved, checkFolder(fieldPath, resolved) == nil
	}
	realParent, known := r[parent]
	if !known {
		realParent, _ = r.resolve(parent)
		r[parent] = realParent
	}
	if realParent != parent {
		path = filepath.Join(realParent, filepath.Base(path))
	}
	return path, err == nil
}

// within reports whether path is root or lies below it. Both must be real paths.
func within(root, path string) bool {
	_, ok := confine.Rel(root, path)
	return ok
}

// checkFolder says why path cannot be the value of field. The code starts with the field's name.
func checkFolder(field, path string) error {
	if path == "" {
		return refuse(field, field+"-empty", "a folder's path is required")
	}
	info, err := os.Stat(path)
	switch {
	case !utf8.ValidString(path):
		return refuse(field, field+"-unreadable", "%.500q is not UTF-8, which the state file and the model need", path)
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR):
		return refuse(field, field+"-missing", "%.500s does not exist", path)
	case err != nil:
		return refuse(field, field+"-unreadable", "%.500s cannot be opened: %v", path, errors.Unwrap(err))
	case !info.IsDir():
		return refuse(field, field+"-not-folder", "%s is a file, not a folder", path)
	}
	return nil
}
