package bundle

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"dshgo/pkg/toolchain"
)

// Files is the content of a package, by slash-separated path.
type Files map[string][]byte

func (f Files) paths() []string { return slices.Sorted(maps.Keys(f)) }

func modeOf(path string) fs.FileMode {
	if strings.HasPrefix(path, "bin/") || path == launcherScript {
		return 0o755
	}
	return 0o644
}

// Digest returns a short name that changes whenever the content does.
func (f Files) Digest() string {
	var parts [][]byte
	for _, path := range f.paths() {
		parts = append(parts, []byte(path), f[path])
	}
	return toolchain.Digest(parts...)
}

// WriteDir writes the files below dir.
func (f Files) WriteDir(dir string) error {
	for path, data := range f {
		target := filepath.Join(dir, filepath.FromSlash(path))
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		// A DSH that links this folder may be running the old executable,
		// which can be replaced but not overwritten.
		if err := os.WriteFile(target+".new", data, modeOf(path)); err != nil {
			return err
		}
		if err := robustio.Rename(target+".new", target); err != nil {
			return err
		}
	}
	return nil
}

// WriteTarball writes the files as an npm tarball. The same files give the same bytes.
func (f Files) WriteTarball(target string) error {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipper)
	for _, path := range f.paths() {
		header := &tar.Header{
			Name: "package/" + path, Mode: int64(modeOf(path)), Size: int64(len(f[path])),
			ModTime: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC),
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f[path]); err != nil {
			return err
		}
	}
	if err := errors.Join(archive.Close(), zipper.Close()); err != nil {
		return err
	}
	return Files{filepath.Base(target): packed.Bytes()}.WriteDir(filepath.Dir(target))
}
