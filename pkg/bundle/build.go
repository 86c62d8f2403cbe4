package bundle

import (
	"errors"
	"maps"
	"os"
	"path/filepath"

	"dshgo/pkg/toolchain"
)

// Build returns what is generated for this platform: the executable and the
// scripts. Written into the plugin's folder, they make it installable as a link.
func (p Plugin) Build() (Files, error) {
	files, err := p.scripts()
	if err != nil {
		return nil, err
	}
	executable, err := p.Executable(Host())
	maps.Copy(files, executable)
	return files, err
}

// Package returns the whole npm package, for this platform alone.
func (p Plugin) Package() (Files, error) {
	executable, err := p.Executable(Host())
	if err != nil {
		return nil, err
	}
	return p.PackageWith(executable, Publication{Private: true})
}

// A Publication is what a package tells the registry.
type Publication struct {
	// Repository is the URL of the source, or "".
	Repository string
	// Private makes npm refuse to publish the package.
	Private bool
}

// PackageWith returns the npm package around executables that are already built.
func (p Plugin) PackageWith(executables Files, publication Publication) (Files, error) {
	m := p.manifest()
	m.Private = publication.Private
	if publication.Repository != "" {
		m.Repository = map[string]string{"type": "git", "url": "git+" + publication.Repository + ".git", "directory": p.Name}
	}
	files, err := p.manifestFiles(m)
	if err != nil {
		return nil, err
	}
	scripts, err := p.scripts()
	if err != nil {
		return nil, err
	}
	maps.Copy(files, scripts)
	maps.Copy(files, executables)
	for _, path := range []string{toolchain.Root("LICENSE"), filepath.Join(p.Dir, "README.md")} {
		text, err := os.ReadFile(path)
		if errors.Is(err, os.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, err
		}
		files[filepath.Base(path)] = text
	}
	return files, nil
}
