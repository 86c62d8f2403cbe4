// Command pack builds the plugins' bundles for this platform.
package main

import (
	"flag"
	"fmt"
	"maps"

	"dshgo/pkg/bundle"
	"dshgo/pkg/toolchain"
	"dshgo/scripts/internal/script"
)

const usage = `Usage: scripts/pack [--no-tarball] [PLUGIN...]

Builds each plugin (by default, all) in its folder and writes dist/PLUGIN.tgz.
Either can be given to ` + "`dsh plugin --profile PROFILE add`" + `.
`

func main() {
	noTarball := flag.Bool("no-tarball", false, "only build in the plugin's folder")
	script.Main(usage, func(names []string) error {
		for _, plugin := range script.Choose(bundle.Plugins(), names, func(p bundle.Plugin) string { return p.Name }) {
			if err := buildInPlace(plugin); err != nil {
				return err
			}
			if *noTarball {
				continue
			}
			if err := pack(plugin); err != nil {
				return err
			}
		}
		return nil
	})
}

func buildInPlace(plugin bundle.Plugin) error {
	files, err := plugin.SourceManifests()
	if err != nil {
		return err
	}
	built, err := plugin.Build()
	if err != nil {
		return err
	}
	maps.Copy(files, built)
	return files.WriteDir(plugin.Dir)
}

func pack(plugin bundle.Plugin) error {
	files, err := plugin.Package()
	if err != nil {
		return err
	}
	path := toolchain.Root("dist", plugin.Name+".tgz")
	if err := files.WriteTarball(path); err != nil {
		return err
	}
	fmt.Println(path)
	return nil
}
