package bundle

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"dshgo/pkg/profile"
	"dshgo/pkg/toolchain"
)

// BuildTags leaves out the CLI library's man page writer, which slows every start.
const BuildTags = "urfave_cli_no_docs"

// A Platform is a GOOS and a GOARCH.
type Platform struct{ OS, Arch string }

// Host returns the platform that this program runs on.
func Host() Platform { return Platform{runtime.GOOS, runtime.GOARCH} }

// String returns the platform as Node.js spells it, such as win32-x64.
func (p Platform) String() string { return profile.PlatformName(p.OS, p.Arch) }

// ExecutablePath returns where a bundle keeps the plugin's executable for a platform.
func ExecutablePath(plugin string, platform Platform) string {
	return profile.ExecutablePath(plugin, platform.OS, platform.Arch)
}

// Executable compiles the plugin. env holds further settings for `go build`,
// such as the C compiler for another platform.
func (p Plugin) Executable(platform Platform, env ...string) (Files, error) {
	name := ExecutablePath(p.Name, platform)
	// With its last output still in place, `go build` skips a needless link.
	output := toolchain.Cache("build", toolchain.Digest([]byte(p.Dir), []byte(strings.Join(env, " "))), filepath.FromSlash(name))
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-tags", BuildTags, "-ldflags=-s -w", "-o", output, ".")
	cmd.Dir = p.Dir
	cmd.Env = append(p.GoEnv(platform), env...)
	files := Files{}
	err := toolchain.Locked(output, func() (err error) {
		if err = toolchain.Run(cmd); err == nil {
			files[name], err = os.ReadFile(output)
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("build %s for %s: %w", p.Name, platform, err)
	}
	return files, nil
}

// GoEnv returns the environment in which the go command builds the plugin for a platform.
func (p Plugin) GoEnv(platform Platform) []string {
	cgo := "CGO_ENABLED=0"
	if p.Cgo {
		cgo = "CGO_ENABLED=1"
	}
	return append(os.Environ(), "GOOS="+platform.OS, "GOARCH="+platform.Arch, cgo)
}
