package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"slices"
)

// Diagnose looks for what keeps DSH from starting with this profile, or the
// plugin with this row id from running in it. It changes nothing.
func (p Profile) Diagnose(row string) []Finding {
	exam := examination{Profile: p, row: row}
	read, err := readManifest(p.Dir())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		exam.add(Problem, fmt.Sprintf("the profile %q does not exist: there is no %s", p.Name, p.manifestPath()),
			"Choose another with --profile or --dsh-home, or create it by installing "+row+". "+p.InstallHint(row), nil)
	case err != nil:
		exam.add(Problem, err.Error(), "DSH cannot start until this file is mended.", nil)
	default:
		exam.checkManifestSyntax()
		exam.checkBundles(read)
	}
	patches := []*patch{exam.checkPatch(p.PatchPath()), exam.checkPatch(p.homePatchPath())}
	if !slices.Contains(patches, nil) && err == nil {
		exam.checkInserts(patches)
		exam.checkPlugin(patches)
	}
	return exam.findings
}

type examination struct {
	Profile
	row      string
	findings []Finding
	// providers are the working bundles that insert the row.
	providers []bundle
}

func (e *examination) add(level Level, message, advice string, fix func() (string, error)) {
	e.findings = append(e.findings, Finding{Level: level, Message: message, Advice: advice, Fix: fix})
}

// rewriting returns a fix that changes one file after a backup.
func (e *examination) rewriting(path, done string, change func(raw []byte) ([]byte, error)) func() (string, error) {
	return func() (string, error) {
		backup, err := rewriteFile(path, e.row, change)
		return done + "\nBackup: " + backup, err
	}
}

func (e *examination) checkPlugin(patches []*patch) {
	row, err := compose(e.row, append(e.bundlePatches(e.row), patches...)...).row()
	if err != nil {
		e.add(Problem, err.Error(), "", nil)
	}
	for _, warning := range row.Warnings() {
		e.add(Warning, warning, "", nil)
	}
	own, found := e.findOwnBundle(e.row)
	switch {
	case found:
		e.checkExecutable(own)
	case len(e.providers) > 0:
		other := e.providers[0].name
		e.add(Problem, fmt.Sprintf("the row %s belongs to another plugin, the package %s", e.row, other),
			"To switch, run: "+e.pluginCommand("remove", other)+"\n"+e.InstallHint(e.row), nil)
	case !row.Installed:
		e.add(Problem, e.row+" is not installed in this profile", e.InstallHint(e.row), nil)
	}
}

func (e *examination) checkExecutable(own bundle) {
	path := executableIn(own.dir, e.row)
	switch info, err := os.Stat(path); {
	case err != nil || !info.Mode().IsRegular() || info.Size() == 0:
		e.add(Problem, fmt.Sprintf("%s has no executable for this system at %s", own.name, path),
			"Install a tarball that was built for this system. In a linked checkout, run scripts/pack.", nil)
	case runtime.GOOS != "windows" && info.Mode()&0o100 == 0:
		e.add(Problem, path+" is not executable", "", func() (string, error) {
			return "Made it executable.", os.Chmod(path, info.Mode()|0o111)
		})
	default:
		e.add(OK, own.name+" is installed, with its executable", "", nil)
	}
}
