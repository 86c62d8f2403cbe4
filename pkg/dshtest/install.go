package dshtest

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"dshgo/pkg/bundle"
	"dshgo/pkg/toolchain"
)

// ProfileDir returns the folder of a profile. Its first use installs the plugins.
func (h *Host) ProfileDir(profile string) string {
	h.t.Helper()
	dir := filepath.Join(h.DSHHome, "profiles", profile)
	if h.profiles[profile] {
		return dir
	}
	h.profiles[profile] = true
	Check(h.t, os.CopyFS(dir, os.DirFS(h.installed(profile))))
	if rows := h.userRows(); rows != "" {
		Write(h.t, dir, map[string]string{"cordis.patch.yml": rows})
	}
	return dir
}

// Executable returns the path of a plugin's executable in a profile. It is
// this host's own copy, so a test may remove or replace it.
func (h *Host) Executable(profile, plugin string) string {
	h.t.Helper()
	return filepath.Join(h.ProfileDir(profile), "node_modules", bundle.PackageName(plugin), bundle.ExecutablePath(plugin, bundle.Host()))
}

// installed returns a profile folder in the cache, into which `dsh plugin add`
// has put these very tarballs. Copying it is far quicker than installing.
func (h *Host) installed(profile string) string {
	h.t.Helper()
	verb, tarballs := "add", h.tarballs()
	if len(tarballs) == 0 {
		verb = "install"
	}
	cmd := h.Command(append([]string{"plugin", "--profile", profile, verb, "--offline"}, tarballs...)...)
	home, err := cached(toolchain.Digest([]byte(strings.Join(cmd.Args, "\n"))), func(home string) error {
		cmd.Env = append(cmd.Env, "DSH_HOME="+home)
		return toolchain.Run(cmd)
	})
	Check(h.t, err)
	return filepath.Join(home, "profiles", profile)
}

// tarballs returns what to install, at paths that change with the content.
func (h *Host) tarballs() []string {
	h.t.Helper()
	var paths []string
	for _, name := range h.options.Plugins {
		plugin, err := bundle.Named(name)
		Check(h.t, err)
		paths = append(paths, Tarball(h.t, plugin))
	}
	for _, plugin := range h.options.Fixtures {
		paths = append(paths, Tarball(h.t, plugin))
	}
	for _, path := range h.options.Tarballs {
		data, err := os.ReadFile(path)
		Check(h.t, err)
		files := bundle.Files{"bundle.tgz": data}
		dir, err := cached(files.Digest(), files.WriteDir)
		Check(h.t, err)
		paths = append(paths, filepath.Join(dir, "bundle.tgz"))
	}
	return paths
}

// packers holds a function for each plugin that packs it once per process.
var packers sync.Map

// Tarball returns the path of a tarball of the plugin as its source now stands.
func Tarball(t T, plugin bundle.Plugin) string {
	t.Helper()
	packer, _ := packers.LoadOrStore(plugin, sync.OnceValues(func() (string, error) { return pack(plugin) }))
	path, err := packer.(func() (string, error))()
	Check(t, err)
	return path
}

func pack(plugin bundle.Plugin) (string, error) {
	dir, err := filepath.Abs(plugin.Dir)
	if err != nil {
		return "", err
	}
	plugin.Dir = dir
	files, err := plugin.Package()
	if err != nil {
		return "", err
	}
	name := plugin.Name + ".tgz"
	dir, err = cached(files.Digest(), func(dir string) error { return files.WriteTarball(filepath.Join(dir, name)) })
	return filepath.Join(dir, name), err
}

// cached returns a folder that is shared between processes, filled once for each key.
func cached(key string, fill func(dir string) error) (string, error) {
	dir := toolchain.Cache("installs", key)
	now := time.Now()
	// Marks the folder as in use; it may not exist yet.
	_ = os.Chtimes(dir, now, now)
	return dir, toolchain.Once(dir, func() error {
		pruneInstalls()
		return fill(dir)
	})
}

// pruneInstalls removes what no test has used for an hour, since every edit
// to a plugin leaves a tarball and a profile behind. A failure only costs space.
func pruneInstalls() {
	entries, _ := os.ReadDir(toolchain.Cache("installs"))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.IsDir() && time.Since(info.ModTime()) > time.Hour {
			_ = os.RemoveAll(toolchain.Cache("installs", entry.Name()))
		}
	}
}
