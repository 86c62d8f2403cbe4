package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dshgo/pkg/bundle"
)

func (r release) tarball(plugin bundle.Plugin) string {
	return filepath.Join(r.dist, "release", plugin.Name+".tgz")
}

func (r release) assemble(repository string, partial bool) error {
	for _, plugin := range r.plugins {
		parts, complete, err := r.readParts(plugin, partial)
		if err != nil {
			return err
		}
		files, err := plugin.PackageWith(parts, bundle.Publication{Repository: repository, Private: !complete})
		if err != nil {
			return err
		}
		files["SHA256SUMS"] = checksums(files)
		path := r.tarball(plugin)
		if err := files.WriteTarball(path); err != nil {
			return err
		}
		packed, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := os.WriteFile(path+".sha256", checksums(bundle.Files{filepath.Base(path): packed}), 0o644); err != nil {
			return err
		}
		fmt.Println(path)
	}
	return nil
}

// readParts merges the platforms' parts of a plugin.
func (r release) readParts(plugin bundle.Plugin, partial bool) (files bundle.Files, complete bool, err error) {
	files = bundle.Files{}
	var missing []string
	for _, platform := range platforms {
		part := os.DirFS(r.part(plugin, platform))
		if _, err := fs.Stat(part, bundle.ExecutablePath(plugin.Name, platform)); errors.Is(err, fs.ErrNotExist) {
			missing = append(missing, platform.String())
			continue
		}
		err := fs.WalkDir(part, ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files[name], err = fs.ReadFile(part, name)
			}
			return err
		})
		if err != nil {
			return nil, false, err
		}
	}
	if len(missing) > 0 && (!partial || len(files) == 0) {
		return nil, false, fmt.Errorf("%s is not built for every platform: run scripts/release build %s", plugin.Name, strings.Join(missing, " "))
	}
	return files, len(missing) == 0, nil
}

// checksums returns a list for `sha256sum --check`.
func checksums(files bundle.Files) []byte {
	var list []byte
	for _, name := range slices.Sorted(maps.Keys(files)) {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(files[name]), name)
	}
	return list
}
