package confine

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"dshgo/pkg/sharing"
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
	if err = sharing.Rename(r.root, temporary, rel); err != nil {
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

// RemoveLeftovers removes the temporary files that killed writers of name left
// behind. Call it only under a lock that every writer of name takes.
func (r *Root) RemoveLeftovers(name string) {
	dir := filepath.Dir(name)
	entries, _ := r.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), temporaryPrefix(name)) && strings.HasSuffix(entry.Name(), ".tmp") {
			_ = r.Remove(filepath.Join(dir, entry.Name())) // A leftover that stays harms nothing.
		}
	}
}

func temporaryBeside(rel string) string {
	return filepath.Join(filepath.Dir(rel), fmt.Sprintf("%s%016x.tmp", temporaryPrefix(rel), rand.Uint64()))
}

// temporaryPrefix holds a hash of the file's name, which itself may be as long as names can be.
func temporaryPrefix(rel string) string {
	hash := fnv.New32a()
	hash.Write([]byte(filepath.Base(rel)))
	return fmt.Sprintf(".%08x-", hash.Sum32())
}
