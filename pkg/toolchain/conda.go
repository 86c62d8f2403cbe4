package toolchain

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/mod/semver"
)

// A program is taken from PATH if its version will do, else from conda-forge.
type program struct {
	name        string
	versionArgs []string
	accepts     func(version string) bool
	condaSpec   string
	// wanted tells the user what to install by hand.
	wanted string
}

// Actionlint returns the path of actionlint.
func Actionlint() (string, error) {
	return program{
		name: "actionlint", versionArgs: []string{"-version"}, condaSpec: "actionlint=1.7.12",
		accepts: atLeast("v1.7.12"), wanted: "actionlint 1.7.12 or later",
	}.find()
}

// Zig returns the path of zig, whose C compiler builds for other platforms.
func Zig() (string, error) {
	return program{
		name: "zig", versionArgs: []string{"version"}, condaSpec: "zig=0.15.2",
		accepts: atLeast("v0.15.2"), wanted: "zig 0.15.2 or later",
	}.find()
}

func atLeast(oldest string) func(string) bool {
	return func(v string) bool { return semver.Compare(v, oldest) >= 0 }
}

func (p program) find() (string, error) {
	if path := firstOnPath(p.name); path != "" && p.accepts(versionOf(path, p.versionArgs)) {
		return path, nil
	}
	prefix := Cache(strings.ReplaceAll(p.condaSpec, "=", "-"))
	err := fetch(p.name+" from conda-forge", prefix, func() error {
		conda := firstOnPath("micromamba", "mamba", "conda")
		if conda == "" {
			return errors.New("none of micromamba, mamba and conda is there to fetch it")
		}
		return Run(exec.Command(conda, "create", "--yes", "--quiet", "--prefix", prefix,
			"--override-channels", "--channel", "conda-forge", p.condaSpec))
	})
	if err != nil {
		return "", fmt.Errorf("install %s and put it on PATH: %w", p.wanted, err)
	}
	// Packages for Windows use the last two folders.
	path := firstOnPath(filepath.Join(prefix, "bin", p.name), filepath.Join(prefix, p.name), filepath.Join(prefix, "Library", "bin", p.name))
	if path == "" {
		return "", fmt.Errorf("install %s and put it on PATH: %s does not hold it", p.wanted, prefix)
	}
	return path, nil
}

// versionOf returns the version that a program prints; it is no valid version
// if the program cannot run.
func versionOf(path string, args []string) string {
	out, _ := exec.Command(path, args...).Output()
	return "v" + regexp.MustCompile(`\d+\.\d+\.\d+`).FindString(string(out))
}
