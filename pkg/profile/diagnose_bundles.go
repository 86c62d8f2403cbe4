package profile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"dshgo/pkg/statefile"
	"dshgo/pkg/textfile"
)

// checkManifestSyntax finds what this package reads, but DSH's strict parser does not.
func (e *examination) checkManifestSyntax() {
	if raw, err := textfile.ReadBytes(e.manifestPath(), maxFileSize); err != nil || json.Valid(raw) {
		return
	}
	e.add(Problem, e.manifestPath()+" has a byte order mark, a comment or a trailing comma, which DSH cannot read", "",
		e.rewriting(e.manifestPath(), "Saved it as plain JSON.", func(raw []byte) ([]byte, error) {
			return hujson.Standardize([]byte(strings.TrimSpace(textfile.Decode(raw)) + "\n"))
		}))
}

func (e *examination) checkBundles(read manifest) {
	before := len(e.findings)
	seen := e.checkLocalDependencies(read)
	for _, each := range e.bundles(read) {
		if !seen[each.name] {
			seen[each.name] = true
			e.checkBundle(each, read)
		}
	}
	if names := read.bundleNames(); len(withoutRepeats(names)) < len(names) {
		e.add(Problem, "dsh.profile.bundles lists a bundle twice", "",
			e.editingManifest("Removed the repeat.", func(m *manifest) { m.setBundles(withoutRepeats(m.bundleNames())) }))
	}
	e.checkRivals()
	if len(e.findings) == before {
		e.add(OK, "every bundle that was added to the profile is in place", "", nil)
	}
}

func withoutRepeats(names []string) []string {
	unique := []string{}
	for _, name := range names {
		if !slices.Contains(unique, name) {
			unique = append(unique, name)
		}
	}
	return unique
}

// checkLocalDependencies returns the names of the stale links, which need no second report.
func (e *examination) checkLocalDependencies(read manifest) map[string]bool {
	stale := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(read.Dependencies)) {
		protocol, target, _ := strings.Cut(read.Dependencies[name], ":")
		if protocol != "link" && protocol != "file" {
			continue
		}
		if target, _ = ExpandHome(target); !filepath.IsAbs(target) {
			target = filepath.Join(e.Dir(), target)
		}
		if protocol == "link" {
			target = filepath.Join(target, manifestName)
		}
		if _, err := os.Stat(target); !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		message := fmt.Sprintf("the dependency %s is %s, which is gone", name, read.Dependencies[name])
		if e.packageDir(name) != "" {
			e.add(Warning, message, "Its installed copy works, but the next install in this profile may fail. Add it again from where it is now.", nil)
			continue
		}
		stale[name] = true
		e.add(Problem, message, "If it has moved, add it again from its new place.", e.uninstalling(name))
	}
	return stale
}

func (e *examination) checkBundle(checked bundle, read manifest) {
	if checked.err != nil {
		e.reportUnusable(checked, read)
		return
	}
	for _, file := range []string{checked.manifest.DSH.Bundle.Patch, checked.manifest.entryFile()} {
		if path := filepath.Join(checked.dir, file); !exists(path) {
			e.add(Problem, fmt.Sprintf("the bundle %s lacks %s, so DSH cannot load it", checked.name, path),
				"Build it, or install it again.", e.uninstalling(checked.name))
			return
		}
	}
	parsed, err := readPatch(checked.patchPath())
	if err != nil {
		e.add(Problem, err.Error(), "Install the bundle again, or run: "+e.pluginCommand("remove", checked.name), nil)
	} else if compose(e.row, parsed).installed {
		e.providers = append(e.providers, checked)
	}
}

func (e *examination) reportUnusable(checked bundle, read manifest) {
	if !errors.Is(checked.err, errNotInstalled) && !errors.Is(checked.err, errNotABundle) {
		e.add(Problem, checked.err.Error(), "Install the bundle again, or run: "+e.pluginCommand("remove", checked.name), nil)
		return
	}
	advice := ""
	if read.Dependencies[checked.name] != "" && errors.Is(checked.err, errNotInstalled) {
		advice = "To get it back, run: " + e.pluginCommand("install")
	}
	e.add(Problem, fmt.Sprintf("dsh.profile.bundles lists %s, which %v", checked.name, checked.err), advice,
		e.editingManifest(strings.TrimSpace("Took it off the list. "+advice), func(m *manifest) { m.unlist(checked.name) }))
}

// checkRivals finds other bundles that insert the row: DSH refuses to start with two.
func (e *examination) checkRivals() {
	own := slices.IndexFunc(e.providers, func(provider bundle) bool { return provider.isOwn(e.row) })
	for i, rival := range e.providers {
		if own >= 0 && i != own {
			e.add(Problem, fmt.Sprintf("the package %s also inserts the row %s, so DSH cannot start", rival.name, e.row),
				"Keep one of the two: "+e.pluginCommand("remove", rival.name), e.uninstalling(rival.name))
		}
	}
}

// uninstalling drops the dependency too, or the next dsh plugin command would list the bundle again.
func (e *examination) uninstalling(name string) func() (string, error) {
	return e.editingManifest("Removed "+name+" from the profile's package.json.", func(m *manifest) {
		m.unlist(name)
		delete(m.Dependencies, name)
	})
}

func (e *examination) editingManifest(done string, change func(*manifest)) func() (string, error) {
	return e.rewriting(e.manifestPath(), done, func(raw []byte) ([]byte, error) {
		return statefile.EditJSON(raw, func(m *manifest) error {
			change(m)
			return nil
		})
	})
}

func (m *manifest) unlist(name string) {
	m.setBundles(slices.DeleteFunc(m.bundleNames(), func(listed string) bool { return listed == name }))
}

func (m *manifest) setBundles(names []string) {
	if m.DSH.Profile != nil {
		m.DSH.Profile.Bundles = names
	}
}
