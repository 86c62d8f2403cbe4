package toolchain

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

func TestOnceFillsOnceAndStartsAfreshAfterAFailure(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "tool")
	cutShort := errors.New("cut short")
	err := Once(dir, func() error { return errors.Join(WriteFiles(dir, map[string]string{"half": ""}), cutShort) })
	if !errors.Is(err, cutShort) {
		t.Fatalf("got %v", err)
	}

	var fills atomic.Int32
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() {
			err := Once(dir, func() error {
				fills.Add(1)
				return WriteFiles(dir, map[string]string{"whole": ""})
			})
			if err != nil || !exists(filepath.Join(dir, "whole")) {
				t.Errorf("Once returned before the folder was filled: %v", err)
			}
		})
	}
	callers.Wait()
	if fills.Load() != 1 || exists(filepath.Join(dir, "half")) {
		t.Errorf("%d fills; the failed one's file is left: %v", fills.Load(), exists(filepath.Join(dir, "half")))
	}
}

func TestNodeVersions(t *testing.T) {
	for version, want := range map[string]bool{
		"v": false, "v22.19.0": false, "v25.9.0": false, "v26.0.0": true, "v27.1.0": true,
	} {
		if got := nodeProgram.accepts(version); got != want {
			t.Errorf("Node.js %s accepted: %v", version, got)
		}
	}
}

func TestAMissingProgramIsNamed(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := program{name: "absent", condaSpec: "absent=1", wanted: "Absent 1"}.find()
	if err == nil || !strings.HasPrefix(err.Error(), "install Absent 1 and put it on PATH") {
		t.Errorf("got %v", err)
	}
}

// A lock file that names a registry's host fails for everyone who uses another.
func TestLockFilesNameNoHost(t *testing.T) {
	for _, path := range []string{Root("pnpm-lock.yaml"), Root("pkg", "toolchain", "dsh", "pnpm-lock.yaml")} {
		text, err := os.ReadFile(path)
		if err != nil || strings.Contains(string(text), "://") {
			t.Errorf("%s holds a URL, or cannot be read: %v", path, err)
		}
	}
}
