package statefile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"dshgo/pkg/confine"
)

const (
	lockPatience = 30 * time.Second
	lockRetry    = 2 * time.Millisecond
)

// Lock keeps other callers of Lock, in any process, away from path until
// unlock is called or this process ends. It creates the folder of path, and
// clears it of what killed writers of path left.
func Lock(path string) (unlock func(), err error) {
	// The lock lies beside the real file, so that all its spellings share one.
	if path, err = confine.Real(path); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	// The file stays, so it must not be <path>.lock, whose mere presence locks DSH out.
	lockPath := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".flock")
	lock := flock.New(lockPath, flock.SetFlag(os.O_CREATE|os.O_RDWR|syscall.O_NONBLOCK), flock.SetPermissions(0o666))
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		if errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("another process has held its lock for %s", lockPatience)
		}
		return nil, fmt.Errorf("cannot write %s: %w", path, err)
	}
	if dir, err := confine.Open(filepath.Dir(path)); err == nil {
		dir.RemoveLeftovers(filepath.Base(path))
		_ = dir.Close()
	}
	return func() { _ = lock.Unlock() }, nil
}

// WriteAtomic replaces the file at path in one step, or leaves it as it was.
// An existing file keeps its mode, and a link keeps pointing at it.
func WriteAtomic(path string, data []byte, perm fs.FileMode) error {
	path, err := confine.Real(path)
	if err != nil {
		return err
	}
	dir, err := confine.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer func() { _ = dir.Close() }()
	return dir.Replace(filepath.Base(path), data, perm)
}

// Backup saves data as <path>.<owner>.<unix milliseconds>.bak, and returns that
// name. It never replaces an earlier backup. The owner may be empty.
func Backup(path, owner string, data []byte) (string, error) {
	dir, err := confine.Open(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	defer func() { _ = dir.Close() }()
	// A copy must be as private as its original, which may hold keys.
	perm := fs.FileMode(0o600)
	if info, err := os.Stat(path); err == nil {
		perm = info.Mode().Perm()
	}
	if owner != "" {
		path += "." + owner
	}
	for stamp := time.Now().UnixMilli(); ; stamp++ {
		backup := fmt.Sprintf("%s.%d.bak", path, stamp)
		switch err := dir.Create(filepath.Base(backup), data, perm); {
		case err == nil:
			return backup, nil
		case !errors.Is(err, fs.ErrExist):
			return "", fmt.Errorf("cannot make a backup: %w", err)
		}
	}
}
