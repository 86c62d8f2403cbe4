package profile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"dshgo/pkg/statefile"
	"dshgo/pkg/textfile"
)

// manifest is the part of a package.json, a profile's or a bundle's, that matters here.
type manifest struct {
	Dependencies map[string]string `json:"dependencies,omitzero"`
	Main         any               `json:"main,omitzero"`
	Exports      any               `json:"exports,omitzero"`
	DSH          struct {
		Profile *struct {
			Bundles []string `json:"bundles,omitzero"`
		} `json:"profile,omitzero"`
		Bundle struct {
			Patch string `json:"patch,omitzero"`
		} `json:"bundle,omitzero"`
	} `json:"dsh,omitzero"`
}

func readManifest(dir string) (manifest, error) {
	var read manifest
	path := filepath.Join(dir, manifestName)
	raw, err := textfile.ReadBytes(path, maxFileSize)
	if err != nil {
		return read, err
	}
	if err := statefile.DecodeJSON(raw, &read); err != nil {
		return read, fmt.Errorf("%s: %w", path, err)
	}
	return read, nil
}

func (m manifest) bundleNames() []string {
	if m.DSH.Profile == nil {
		return nil
	}
	return m.DSH.Profile.Bundles
}

// entryFile returns the module that importing the package loads, or "" if that takes Node to work out.
func (m manifest) entryFile() string {
	target := m.Exports
	for _, key := range []string{".", "import", "default"} {
		if choices, ok := target.(map[string]any); ok && choices[key] != nil {
			target = choices[key]
		}
	}
	if main, _ := m.Main.(string); target == nil && strings.HasSuffix(main, ".js") {
		return main
	}
	file, _ := target.(string)
	return file
}

var (
	errNotInstalled = errors.New("is not installed")
	errNotABundle   = errors.New("is not a DSH bundle")
)

// bundle is an entry of dsh.profile.bundles.
type bundle struct {
	name     string
	dir      string
	manifest manifest
	err      error
}

func (b bundle) patchPath() string { return filepath.Join(b.dir, b.manifest.DSH.Bundle.Patch) }

// shippedWithDSH is true for the packages that DSH takes from its own installation, which a profile does not name.
func shippedWithDSH(name string) bool { return strings.HasPrefix(name, "@deepseek-ai/") }

// bundles returns the bundles that the user added, in DSH's order.
func (p Profile) bundles(of manifest) []bundle {
	var found []bundle
	for _, name := range of.bundleNames() {
		if shippedWithDSH(name) {
			continue
		}
		next := bundle{name: name, dir: p.packageDir(name), err: errNotInstalled}
		if next.dir != "" {
			if next.manifest, next.err = readManifest(next.dir); next.err == nil && next.manifest.DSH.Bundle.Patch == "" {
				next.err = errNotABundle
			}
		}
		found = append(found, next)
	}
	return found
}

// packageDir looks for a package where Node would. It returns "" if there is none.
func (p Profile) packageDir(name string) string {
	for dir := p.Dir(); ; dir = filepath.Dir(dir) {
		candidate := filepath.Join(dir, "node_modules", name)
		if exists(filepath.Join(candidate, manifestName)) {
			return candidate
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// isOwn tells this project's bundle from the JavaScript plugins that use the same row ids, which have no scope.
func (b bundle) isOwn(program string) bool {
	return b.err == nil && strings.HasPrefix(b.name, "@") && strings.HasSuffix(b.name, "/"+program)
}

func (p Profile) findOwnBundle(program string) (bundle, bool) {
	read, _ := readManifest(p.Dir())
	for _, candidate := range p.bundles(read) {
		if candidate.isOwn(program) {
			return candidate, true
		}
	}
	return bundle{}, false
}

// PlatformName spells a GOOS and a GOARCH as Node.js does, such as win32-x64.
func PlatformName(goos, goarch string) string {
	return strings.NewReplacer("windows", "win32", "amd64", "x64").Replace(goos + "-" + goarch)
}

// ExecutablePath returns the slash-separated path at which a bundle keeps its executable for a platform.
func ExecutablePath(program, goos, goarch string) string {
	if goos == "windows" {
		program += ".exe"
	}
	return "bin/" + PlatformName(goos, goarch) + "/" + program
}

// executableIn returns where a bundle keeps its executable for this system.
func executableIn(bundleDir, program string) string {
	return filepath.Join(bundleDir, ExecutablePath(program, runtime.GOOS, runtime.GOARCH))
}
