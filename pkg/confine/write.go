package confine

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Create writes a new file, which appears whole or not at all. It fails with
// fs.ErrExist if anything has that name, a dangling link included.
func (r *Root) Create(name string, data []byte, perm fs.FileMode) error {
	rel, err := r.resolveParent(name)
	if err != nil {
		return err
	}
	temporary := temporaryBeside(rel)
	if err := r.writeNew(temporary, data, perm); err != nil {
		return r.writeError(rel, err)
	}
	err = r.root.Link(temporary, rel)
	_ = r.root.Remove(temporary)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		// FAT and some network disks have no hard links.
		err = r.writeNew(rel, data, perm)
	}
	return r.writeError(rel, err)
}

// Replace writes a file so that readers see the old content or the new, never
// a part. An existing file keeps its mode, and a link keeps pointing at it.
func (r *Root) Replace(name string, data []byte, perm fs.FileMode) error {
	rel, err := r.Resolve(name)
	if err != nil {
		return err
	}
	old, err := r.root.Lstat(rel)
	exists := err == nil
	if exists {
		if !old.Mode().IsRegular() {
			return r.writeError(rel, errors.New("not a regular file"))
		}
		perm = old.Mode().Perm()
	}
	temporary := temporaryBeside(rel)
	if err := r.writeNew(temporary, data, perm); err != nil {
		return r.writeError(rel, err)
	}
	if exists {
		// Undoes the umask. Disks that keep no modes refuse, which harms nothing.
		_ = r.root.Chmod(temporary, perm)
	}
	if err = r.root.Rename(temporary, rel); err != nil {
		_ = r.root.Remove(temporary)
	}
	return r.writeError(rel, err)
}

func (r *Root) writeNew(rel string, data []byte, perm fs.FileMode) error {
	file, err := r.root.OpenFile(rel, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		_ = r.root.Remove(rel)
	}
	return err
}

// writeError names the user's file rather than the temporary one.
func (r *Root) writeError(rel string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: "write", Path: r.absolute(rel), Err: cause(err)}
}

// temporaryBeside leaves out the file's own name, which may be as long as names can be.
func temporaryBeside(rel string) string {
	return filepath.Join(filepath.Dir(rel), fmt.Sprintf(".%016x.tmp", rand.Uint64()))
}
