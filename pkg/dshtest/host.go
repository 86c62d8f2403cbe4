package dshtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"dshgo/pkg/bundle"
	"dshgo/pkg/dshtest/model"
	"dshgo/pkg/toolchain"
)

// The profiles that DSH ships with.
const (
	Headless   = "headless"
	WebProfile = "web"
)

// Settings for Options.Env.
const (
	ReadOnly   = "DSH_PERMISSION_MODE=read-only"
	FullAccess = "DSH_PERMISSION_MODE=danger-full-access"
	CodeMode   = "DSH_TOOLS_MODE=code"
)

// Options describes a DSH. Its zero value is one without plugins.
type Options struct {
	// Plugins names the plugins of this repository to install.
	Plugins []string
	// Fixtures are further Go main packages to bundle and install.
	Fixtures []bundle.Plugin
	// Tarballs are the paths of bundles that are packed already.
	Tarballs []string
	// Files fill the project folder, and HomeFiles the user's home folder.
	Files, HomeFiles map[string]string
	// Config maps a row id to its config, for the profile's cordis.patch.yml.
	Config map[string]any
	// Patch holds further rows for that file, as YAML.
	Patch string
	// Scripts maps a name to the source of a JavaScript plugin.
	Scripts map[string]string
	// Env holds KEY=value settings for DSH.
	Env []string
	// Stock leaves out DSH's invariant checkers and the uncompressed logs,
	// to time it as users run it. Sessions are then unreadable.
	Stock bool
}

// A Host is one installation of DSH. Its processes share its homes and its model.
type Host struct {
	Model *model.Server
	// Root holds the other three folders, and has room for more.
	Root string
	// Project is DSH's working directory, Home is $HOME and DSHHome is $DSH_HOME.
	Project, Home, DSHHome string
	// Env starts as Options.Env. A change applies to later processes.
	Env []string
	// RealModel makes later processes use the user's API key, not Model.
	RealModel bool

	t        T
	options  Options
	profiles map[string]bool
}

// New sets up a DSH, and starts its model. All of it goes when t ends, and t
// fails then if the model got a request that its script did not answer.
func New(t T, options Options) *Host {
	t.Helper()
	root := Dir(t, nil)
	h := &Host{
		Model: model.Start(), Root: root, Env: slices.Clone(options.Env),
		Project: filepath.Join(root, "project"), Home: filepath.Join(root, "home"), DSHHome: filepath.Join(root, "home", ".dsh"),
		t: t, options: options, profiles: map[string]bool{},
	}
	t.Cleanup(func() { Check(t, h.Model.Close()) })
	Write(t, h.Project, options.Files)
	Write(t, h.DSHHome, map[string]string{"settings.yaml": "ui-onboarding:\n  welcomeNoticeVersion: \"2026-08-13.1\"\n"})
	Write(t, h.Home, options.HomeFiles)
	h.writeOverlay()
	return h
}

// inherited names all that DSH sees of our environment, so that none of the
// user's keys, homes or displays can reach a test.
var inherited = []string{"PATH", "LANG", "TMPDIR", "TEMP", "TMP", "SystemRoot", "SystemDrive", "ComSpec", "PATHEXT", "ProgramFiles"}

// Environ returns the environment of this DSH.
func (h *Host) Environ() []string {
	h.t.Helper()
	nodeEnv, err := toolchain.NodeEnv()
	Check(h.t, err)
	modelEnv := []string{"DEEPSEEK_API_KEY=scripted", "DEEPSEEK_BASE_URL=" + h.Model.URL(), "DEEPSEEK_SEARCH_BASE_URL=" + h.Model.URL()}
	if h.RealModel {
		modelEnv = settings("DEEPSEEK_API_KEY", "DEEPSEEK_BASE_URL", "DEEPSEEK_SEARCH_BASE_URL")
	}
	return slices.Concat(settings(inherited...), nodeEnv, modelEnv, []string{
		"HOME=" + h.Home, "USERPROFILE=" + h.Home, "DSH_HOME=" + h.DSHHome, "DSH_TELEMETRY_DISABLED=1",
		// Makes DSH Web offer its own folder dialog, not the desktop's, on every system.
		"SSH_CONNECTION=127.0.0.1 0 127.0.0.1 0",
	}, h.Env)
}

// settings returns KEY=value for those of the names that our environment sets.
func settings(names ...string) []string {
	var env []string
	for _, name := range names {
		if value, ok := os.LookupEnv(name); ok {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// Command returns `dsh ARGS…`, ready to run in the project folder.
func (h *Host) Command(args ...string) *exec.Cmd {
	h.t.Helper()
	script, err := toolchain.DSH()
	Check(h.t, err)
	cmd, err := toolchain.NodeCommand(append([]string{script}, args...)...)
	Check(h.t, err)
	cmd.Dir, cmd.Env = h.Project, h.Environ()
	return cmd
}

// boot returns the command that starts a profile.
func (h *Host) boot(profile string, args ...string) *exec.Cmd {
	h.t.Helper()
	h.ProfileDir(profile)
	return h.Command(append([]string{"--profile", profile, "--patch", h.overlayPath()}, args...)...)
}

// Start starts the headless profile on a task.
func (h *Host) Start(task string) *Process {
	h.t.Helper()
	return h.start(h.boot(Headless, task))
}

// Run runs the headless profile on a task, to its end.
func (h *Host) Run(task string) Result {
	h.t.Helper()
	return h.Start(task).Wait()
}

// Plugin runs `dsh plugin --profile PROFILE ARGS…`.
func (h *Host) Plugin(profile string, args ...string) Result {
	h.t.Helper()
	h.ProfileDir(profile)
	return h.start(h.Command(append([]string{"plugin", "--profile", profile}, args...)...)).Wait()
}

// CLI runs a plugin's installed executable in the project folder, in DSH's environment.
func (h *Host) CLI(profile, plugin string, args ...string) Result {
	h.t.Helper()
	cmd := exec.Command(h.Executable(profile, plugin), args...)
	cmd.Dir, cmd.Env = h.Project, h.Environ()
	return h.start(cmd).Wait()
}
