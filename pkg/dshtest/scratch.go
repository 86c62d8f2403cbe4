package dshtest

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/rogpeppe/go-internal/robustio"

	"dshgo/pkg/toolchain"
)

// Dir returns the real path of a new folder that holds files, and is removed
// when t ends. It lies outside the checkout, and outside the temp directory,
// where DSH's sandbox allows every write.
func Dir(t T, files map[string]string) string {
	t.Helper()
	parent := "/var/tmp"
	if runtime.GOOS == "windows" {
		parent = os.Getenv("PUBLIC")
	}
	dir, err := os.MkdirTemp(parent, "dsh-")
	Check(t, err)
	t.Cleanup(func() { Check(t, robustio.RemoveAll(dir)) })
	resolved, err := filepath.EvalSymlinks(dir)
	Check(t, err)
	Write(t, resolved, files)
	return resolved
}

// Write creates dir if need be, and files below it from slash-separated paths and their text.
func Write(t T, dir string, files map[string]string) {
	t.Helper()
	Check(t, os.MkdirAll(dir, 0o755))
	Check(t, toolchain.WriteFiles(dir, files))
}
