// Package bundle turns a Go main package into a DSH bundle: an npm package
// that holds the executable, the shared bridge and the plugin's pages.
package bundle

import (
	"fmt"
	"strings"

	"dshgo/pkg/cliapp"
	"dshgo/pkg/toolchain"
)

// Scope is the npm scope of every bundle. After changing it or the version,
// run scripts/pack, which rewrites the plugins' manifests.
const Scope = "@dsh-go"

// Version is the version of every bundle: that of its executable.
const Version = cliapp.Version

// A Plugin says what to bundle.
type Plugin struct {
	// Name names the executable and the profile row, and the package within Scope.
	Name        string
	Description string
	// Dir is the folder of the main package, and of web/index.tsx if there are pages.
	Dir string
	// Cgo is set if the executable needs a C compiler.
	Cgo bool
	// WhenDown, if set, is what the bridge tells every conversation while the
	// executable cannot start.
	WhenDown string
}

// Plugins returns the plugins of this repository.
func Plugins() []Plugin {
	plugins := []Plugin{
		{
			Name: "dsh-rules", Cgo: true, WhenDown: "rules are not enforced",
			Description: "Loads project rules into DeepSeek Harness and stops output that breaks them before it is shown",
		},
		{Name: "recowork-dsh", Description: "RecoWork workspaces for DeepSeek Harness, with their tools and cockpit"},
		{Name: "workspace-plus", Description: "Gives a DeepSeek Harness workspace more folders, each with a note for the model"},
	}
	for i := range plugins {
		plugins[i].Dir = toolchain.Root(plugins[i].Name)
	}
	return plugins
}

// Names returns the names of Plugins.
func Names() []string {
	var names []string
	for _, plugin := range Plugins() {
		names = append(names, plugin.Name)
	}
	return names
}

// Named returns one of Plugins.
func Named(name string) (Plugin, error) {
	for _, plugin := range Plugins() {
		if plugin.Name == name {
			return plugin, nil
		}
	}
	return Plugin{}, fmt.Errorf("no plugin is named %q; there are %s", name, strings.Join(Names(), ", "))
}

// PackageName returns the npm name of the plugin with this name.
func PackageName(plugin string) string { return Scope + "/" + plugin }
