// Command release builds, assembles and publishes the tarballs that hold
// every platform's executable. docs/releasing.md describes the steps.
package main

import (
	"flag"
	"fmt"
	"os"

	"dshgo/pkg/bundle"
	"dshgo/pkg/toolchain"
	"dshgo/scripts/internal/script"
)

const usage = `Usage: scripts/release [OPTION...] STEP

  build [PLATFORM...]  compile into dist/parts; by default, darwin-* on macOS and the rest elsewhere
  assemble             pack dist/parts into dist/release/PLUGIN.tgz, with checksums
  publish              publish those tarballs whose version is not on npm yet

Platforms: darwin-arm64 darwin-x64 linux-arm64 linux-x64 win32-x64
`

var platforms = []bundle.Platform{
	{OS: "darwin", Arch: "arm64"}, {OS: "darwin", Arch: "amd64"},
	{OS: "linux", Arch: "arm64"}, {OS: "linux", Arch: "amd64"},
	{OS: "windows", Arch: "amd64"},
}

// A release is some plugins on their way through the folder dist.
type release struct {
	plugins []bundle.Plugin
	dist    string
}

func main() {
	if len(os.Args) > 2 && os.Args[1] == asDarwinCompiler {
		if err := runDarwinCompiler(os.Args[2:]); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		return
	}
	partial := flag.Bool("partial", false, "assemble: accept that platforms are missing; such tarballs cannot be published")
	repository := flag.String("repository", "", "assemble: the repository's `URL`, which npm compares with the publisher's")
	script.Main(usage, func(args []string) error {
		r := release{plugins: bundle.Plugins(), dist: toolchain.Root("dist")}
		switch step := flag.Arg(0); {
		case step == "build":
			return r.build(choosePlatforms(args[1:]))
		case step == "assemble" && len(args) == 1:
			return r.assemble(*repository, *partial)
		case step == "publish" && len(args) == 1:
			return r.publish()
		}
		script.Misuse("name one step")
		return nil
	})
}
