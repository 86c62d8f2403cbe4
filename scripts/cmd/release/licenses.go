package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dshgo/pkg/bundle"
	"dshgo/pkg/toolchain"
)

// goLicenses returns the licence files of Go and of every module that is
// linked into the plugin, below licenses/.
func goLicenses(plugin bundle.Plugin, platform bundle.Platform) (bundle.Files, error) {
	goRoot, err := toolchain.Output(exec.Command("go", "env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	files := bundle.Files{}
	if files["licenses/go/LICENSE"], err = os.ReadFile(filepath.Join(goRoot, "LICENSE")); err != nil {
		return nil, err
	}
	list := exec.Command("go", "list", "-deps", "-tags", bundle.BuildTags, "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", ".")
	list.Dir, list.Env = plugin.Dir, plugin.GoEnv(platform)
	modules, err := toolchain.Output(list)
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(modules + "\n"))) {
		if module, dir, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
			if err := addLicenses(files, module, os.DirFS(dir)); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

// addLicenses searches the whole module, since code that it has copied from
// elsewhere keeps its licence in a subfolder.
func addLicenses(files bundle.Files, module string, source fs.FS) error {
	licenseName := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(-\w+)?(\.txt|\.md)?$`)
	before := len(files)
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && entry.Name() == "testdata":
			err = fs.SkipDir
		case !entry.IsDir() && licenseName.MatchString(entry.Name()):
			files[path.Join("licenses", module, name)], err = fs.ReadFile(source, name)
		}
		return err
	})
	if err == nil && len(files) == before {
		return fmt.Errorf("the module %s has no licence file, so it cannot be shipped", module)
	}
	return err
}

func zigLibcFile(zig, name string) ([]byte, error) {
	settings, err := toolchain.Output(exec.Command(zig, "env"))
	if err != nil {
		return nil, err
	}
	match := regexp.MustCompile(`\.lib_dir = "(.+)"`).FindStringSubmatch(settings)
	if match == nil {
		return nil, fmt.Errorf("`zig env` names no lib_dir:\n%s", settings)
	}
	return os.ReadFile(filepath.Join(match[1], "libc", name))
}
