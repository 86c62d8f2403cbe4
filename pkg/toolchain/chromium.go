package toolchain

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Chromium returns the path of a Chromium or Chrome: the one that $CHROMIUM
// names, else an installed one, else Debian's package unpacked in the cache.
func Chromium() (string, error) {
	if chosen := os.Getenv("CHROMIUM"); chosen != "" {
		return exec.LookPath(chosen)
	}
	if path := firstOnPath("chromium", "google-chrome", "chromium-browser", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	); path != "" {
		return path, nil
	}
	dir := Cache("chromium")
	launcher := filepath.Join(dir, "chromium")
	if err := fetch("Chromium from Debian", dir, func() error { return unpackChromium(dir, launcher) }); err != nil {
		return "", fmt.Errorf("install Chromium or Chrome, and put it on PATH or name it in $CHROMIUM: %w", err)
	}
	return launcher, nil
}

const chromiumLauncher = `#!/bin/sh
root=$(dirname "$0")/root
for dir in "$root"/usr/lib/*-linux-gnu* "$root"/usr/lib/*-linux-gnu*/pulseaudio "$root"/lib/*-linux-gnu*; do
	LD_LIBRARY_PATH=$dir${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
done
export LD_LIBRARY_PATH XDG_DATA_HOME="$root/usr/share"
[ -d /etc/fonts ] || export FONTCONFIG_PATH="$root/etc/fonts"
exec "$root/usr/lib/chromium/chromium" "$@"
`

// unpackChromium downloads Chromium and the libraries that this system lacks.
// apt keeps its lists and downloads in dir, so none of this needs root.
func unpackChromium(dir, launcher string) error {
	if firstOnPath("apt-get") == "" {
		return errors.New("apt-get is not there to fetch it")
	}
	state := filepath.Join(dir, "apt")
	for _, sub := range []string{"lists", "archives"} {
		if err := os.MkdirAll(filepath.Join(state, sub, "partial"), 0o755); err != nil {
			return err
		}
	}
	apt := func(args ...string) error {
		return Run(exec.Command("apt-get", append([]string{
			"-o", "Dir::State::Lists=" + filepath.Join(state, "lists"), "-o", "Dir::Cache=" + state, "-o", "Debug::NoLocking=true",
		}, args...)...))
	}
	if err := apt("update"); err != nil {
		return err
	}
	if err := apt("install", "--yes", "--download-only", "--reinstall", "--no-install-recommends", "chromium", "chromium-common"); err != nil {
		return err
	}
	archives, _ := filepath.Glob(filepath.Join(state, "archives", "*.deb"))
	for _, archive := range archives {
		if err := Run(exec.Command("dpkg-deb", "--extract", archive, filepath.Join(dir, "root"))); err != nil {
			return err
		}
	}
	if err := os.WriteFile(launcher, []byte(chromiumLauncher), 0o755); err != nil {
		return err
	}
	if err := Run(exec.Command(launcher, "--version")); err != nil {
		return err
	}
	return os.RemoveAll(state)
}
