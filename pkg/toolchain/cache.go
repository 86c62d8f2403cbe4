// Package toolchain finds the programs that the tests and scripts need, and
// fetches the missing ones into the checkout's ignored .cache folder.
// Where it cannot fetch a program, its error names what to install.
package toolchain

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gofrs/flock"
)

// Root returns the top folder of the checkout, or a path below it. It is the
// checkout that this code was compiled from, whatever the working directory.
func Root(elem ...string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(append([]string{filepath.Dir(file), "..", ".."}, elem...)...)
}

// Cache returns a path below the checkout's .cache folder.
func Cache(elem ...string) string {
	return filepath.Join(append([]string{Root(".cache")}, elem...)...)
}

// Digest returns a short name for some content, for use in a cache path.
func Digest(parts ...[]byte) string {
	hash := sha256.New()
	for _, part := range parts {
		sum := sha256.Sum256(part)
		hash.Write(sum[:])
	}
	return hex.EncodeToString(hash.Sum(nil))[:16]
}

// Locked runs work while no other process or goroutine holds the lock of path.
func Locked(path string, work func() error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return fmt.Errorf("lock %s: %w", path, err)
	}
	defer lock.Close()
	return work()
}

// Once makes sure that fill has completed the folder dir. fill starts with no
// folder there, and runs again if it was cut short.
func Once(dir string, fill func() error) error {
	done := filepath.Join(dir, ".complete")
	if exists(done) {
		return nil
	}
	return Locked(dir, func() error {
		if exists(done) {
			return nil
		}
		if err := os.RemoveAll(dir); err != nil {
			return err
		}
		if err := fill(); err != nil {
			return err
		}
		return os.WriteFile(done, nil, 0o644)
	})
}

// fetch is Once for a download, which is slow enough to announce.
func fetch(what, dir string, fill func() error) error {
	return Once(dir, func() error {
		fmt.Fprintf(os.Stderr, "Fetching %s (first run only)...\n", what)
		return fill()
	})
}

// WriteFiles creates files below dir from slash-separated paths and their text.
func WriteFiles(dir string, files map[string]string) error {
	for name, text := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// PathWith returns the PATH setting with dirs in front, for a command's Env.
func PathWith(dirs ...string) string {
	return "PATH=" + strings.Join(append(dirs, os.Getenv("PATH")), string(os.PathListSeparator))
}
