package main

import (
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"

	"dshgo/pkg/bundle"
	"dshgo/pkg/toolchain"
	"dshgo/scripts/internal/script"
)

func choosePlatforms(names []string) []bundle.Platform {
	if len(names) == 0 {
		return slices.DeleteFunc(slices.Clone(platforms), func(p bundle.Platform) bool {
			return (p.OS == "darwin") != (runtime.GOOS == "darwin")
		})
	}
	return script.Choose(platforms, names, bundle.Platform.String)
}

// part returns the folder for one platform's executable and its licences.
// Its path has the version, so that an older build is never assembled.
func (r release) part(plugin bundle.Plugin, platform bundle.Platform) string {
	return filepath.Join(r.dist, "parts", bundle.Version, platform.String(), plugin.Name)
}

func (r release) build(targets []bundle.Platform) error {
	for _, platform := range targets {
		for _, plugin := range r.plugins {
			files, err := buildPart(plugin, platform)
			if err != nil {
				return err
			}
			if err := files.WriteDir(r.part(plugin, platform)); err != nil {
				return err
			}
			fmt.Println(r.part(plugin, platform))
		}
	}
	return nil
}

func buildPart(plugin bundle.Plugin, platform bundle.Platform) (bundle.Files, error) {
	files, err := goLicenses(plugin, platform)
	if err != nil {
		return nil, err
	}
	var env []string
	if plugin.Cgo {
		if env, err = cCompiler(platform, files); err != nil {
			return nil, err
		}
	}
	executable, err := plugin.Executable(platform, env...)
	maps.Copy(files, executable)
	return files, err
}

// oldestMacOS is the oldest that Go supports.
const oldestMacOS = "12.0"

// zigTargets maps a platform to zig's name for it and the licence of the C
// library that zig links in. musl is static, so one file runs on every Linux.
// macOS brings its own.
var zigTargets = map[string]struct{ triple, license string }{
	"darwin-x64":   {triple: "x86_64-macos." + oldestMacOS},
	"darwin-arm64": {triple: "aarch64-macos." + oldestMacOS},
	"linux-x64":    {"x86_64-linux-musl", "musl/COPYRIGHT"},
	"linux-arm64":  {"aarch64-linux-musl", "musl/COPYRIGHT"},
	"win32-x64":    {"x86_64-windows-gnu", "mingw/COPYING"},
}

// cCompiler returns the settings that compile C for a platform, and adds the
// licence of its C library to licenses.
func cCompiler(platform bundle.Platform, licenses bundle.Files) ([]string, error) {
	if platform.OS == "darwin" && runtime.GOOS == "darwin" {
		// Else the executable would demand the macOS version that built it.
		return []string{"MACOSX_DEPLOYMENT_TARGET=" + oldestMacOS}, nil
	}
	zig, err := toolchain.Zig()
	if err != nil {
		return nil, err
	}
	target := zigTargets[platform.String()]
	compiler := fmt.Sprintf("'%s' cc -target %s", zig, target.triple)
	if platform.OS == "darwin" {
		compiler, err = darwinCompiler(compiler)
	} else {
		licenses["licenses/"+target.license], err = zigLibcFile(zig, target.license)
	}
	return []string{
		"CC=" + compiler,
		// Go's own -s does not reach zig's linker.
		"CGO_LDFLAGS=-s",
		"ZIG_GLOBAL_CACHE_DIR=" + toolchain.Cache("zig-objects"),
	}, err
}
