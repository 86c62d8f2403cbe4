// Package profile reads, edits and checks a DSH profile from its files alone,
// so that it works while DSH cannot start.
package profile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"dshgo/pkg/terminal"
)

// DefaultName is the profile that dsh web uses.
const DefaultName = "web"

const (
	patchName    = "cordis.patch.yml"
	manifestName = "package.json"
	// maxFileSize bounds a patch or package.json.
	maxFileSize = 256 << 10
)

// Home returns DSH's home as DSH does: override, else $DSH_HOME, else ~/.dsh.
func Home(override string) (string, error) {
	if fromEnvironment := os.Getenv("DSH_HOME"); override == "" && strings.TrimSpace(fromEnvironment) != "" {
		override = fromEnvironment
	}
	home, err := ExpandHome(cmp.Or(override, "~/.dsh"))
	if err != nil {
		return "", err
	}
	return filepath.Abs(home)
}

// ExpandHome replaces a leading "~" with the user's home folder.
func ExpandHome(path string) (string, error) {
	if path != "~" && !strings.HasPrefix(path, "~/") && !strings.HasPrefix(path, `~\`) {
		return path, nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("cannot find %s: %w", path, err)
	}
	return filepath.Join(home, path[min(len(path), 2):]), nil
}

// Profile names a profile, which need not exist.
type Profile struct{ Home, Name string }

// ValidName reports whether DSH accepts name for a profile.
func ValidName(name string) bool {
	return filepath.IsLocal(name) && name != "." && name != "node_modules" && !strings.ContainsAny(name, `/\`)
}

// At returns the profile whose folder is dir, if there is one.
func At(dir string) (Profile, bool) {
	profiles := filepath.Dir(dir)
	if filepath.Base(profiles) != "profiles" {
		return Profile{}, false
	}
	if found, err := readManifest(dir); err != nil || found.DSH.Profile == nil {
		return Profile{}, false
	}
	return Profile{Home: filepath.Dir(profiles), Name: filepath.Base(dir)}, true
}

// Dir returns the profile's folder.
func (p Profile) Dir() string { return filepath.Join(p.Home, "profiles", p.Name) }

// PatchPath returns the path of the profile's own patch.
func (p Profile) PatchPath() string { return filepath.Join(p.Dir(), patchName) }

func (p Profile) homePatchPath() string { return filepath.Join(p.Home, patchName) }
func (p Profile) manifestPath() string  { return filepath.Join(p.Dir(), manifestName) }

// Command returns a command line that runs a plugin's executable in this profile, whether or not it is on PATH.
func (p Profile) Command(program string, args ...string) string {
	return p.pluginCommand(append([]string{"exec", program}, args...)...)
}

func (p Profile) pluginCommand(args ...string) string {
	return terminal.Command(append([]string{"dsh", "plugin", "--profile", p.Name}, args...)...)
}

// InstallHint says how to install the plugin in this profile.
func (p Profile) InstallHint(program string) string {
	return "Install it with: " + p.pluginCommand("add", "./"+program+".tgz")
}

// PathHint says how to put the plugin's executable on PATH. It is empty if that is done.
func (p Profile) PathHint(program string) string {
	// pnpm exec lends its launchers to PATH for this one run, which says nothing about the user's shell.
	if found, err := exec.LookPath(program); err == nil && filepath.Base(filepath.Dir(found)) != ".bin" {
		return ""
	}
	executable, err := os.Executable()
	if err != nil {
		return ""
	}
	dir := filepath.Dir(executable)
	if installed, ok := p.findOwnBundle(program); ok {
		dir = filepath.Dir(executableIn(installed.dir, program)) // This path outlives upgrades.
	}
	line := `export PATH="$PATH":` + terminal.Command(dir)
	if runtime.GOOS == "windows" {
		line = "$env:Path += " + strings.TrimPrefix(terminal.Command(";"+dir), "& ")
	}
	return fmt.Sprintf("To run %s directly, add this line to your shell's start-up file:\n  %s", program, line)
}

// Row is a plugin's row as DSH composes it.
type Row struct {
	// Installed says whether a bundle or patch inserts the row.
	Installed bool
	Disabled  bool
	// Config is what the plugin gets, or will get once it is installed: "{}" if nothing.
	Config json.RawMessage
	// Source is the file that Config comes from.
	Source string
	// Unevaluated lists the keys that Config lacks because they are !!js expressions.
	Unevaluated []string
}

// Warnings says where the running plugin may behave otherwise than Config suggests.
func (r Row) Warnings() []string {
	var warnings []string
	if len(r.Unevaluated) > 0 {
		warnings = append(warnings, fmt.Sprintf("only DSH can evaluate !!js, so this command ignores %s in %s",
			strings.Join(r.Unevaluated, ", "), r.Source))
	}
	if r.Disabled {
		warnings = append(warnings, "the plugin's row has disabled: true, so DSH does not load it")
	}
	return warnings
}
