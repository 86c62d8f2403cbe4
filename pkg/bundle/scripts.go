package bundle

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"dshgo/pkg/toolchain"
)

const (
	hostScript     = "lib/index.js"
	clientScript   = "lib/client.js"
	launcherScript = "lib/cli.js"
)

// scripts bundles the JavaScript of a plugin, which needs no Node.js.
func (p Plugin) scripts() (Files, error) {
	files := Files{}
	for path, options := range map[string]api.BuildOptions{
		hostScript:     nodeOptions(toolchain.Root("pkg", "dsh", "bridge", "index.ts")),
		launcherScript: nodeOptions(toolchain.Root("pkg", "bundle", "launcher.ts")),
		clientScript:   p.browserOptions(),
	} {
		script, err := esbuild(p.Name, options)
		if err != nil {
			return nil, fmt.Errorf("bundle %s of %s: %w", path, p.Name, err)
		}
		files[path] = script
	}
	return files, nil
}

// TestScript bundles a TypeScript test for Node.js, so that it can import
// whatever a plugin's source can.
func TestScript(entry string) ([]byte, error) {
	options := nodeOptions(entry)
	options.Packages = api.PackagesExternal
	options.Sourcemap = api.SourceMapInline
	return esbuild("test-plugin", options)
}

func esbuild(plugin string, options api.BuildOptions) ([]byte, error) {
	options.Bundle = true
	options.Charset = api.CharsetUTF8
	options.JSX = api.JSXAutomatic
	options.AbsWorkingDir = toolchain.Root()
	options.Loader = map[string]api.Loader{".css": api.LoaderText}
	options.Alias = map[string]string{"@dsh-go/web": "./pkg/web/index.ts"}
	options.Define = map[string]string{"PLUGIN_NAME": strconv.Quote(plugin), "PACKAGE_NAME": strconv.Quote(PackageName(plugin))}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}

func nodeOptions(entry string) api.BuildOptions {
	return api.BuildOptions{
		EntryPoints: []string{entry},
		Platform:    api.PlatformNode,
		Format:      api.FormatESModule,
		Engines:     []api.Engine{{Name: api.EngineNode, Version: "26"}},
	}
}

// browserOptions wraps the pages in the call by which DSH Web loads a module.
func (p Plugin) browserOptions() api.BuildOptions {
	options := api.BuildOptions{
		Platform: api.PlatformBrowser,
		Format:   api.FormatCommonJS,
		Target:   api.ES2022,
		External: []string{"react", "react/*", "react-dom", "react-dom/*", "@deepseek-ai/*"},
		Banner: map[string]string{"js": fmt.Sprintf(
			"window.__ModuleLoader__.load({ id: %q, factory(require) {\nconst module = { exports: {} }, exports = module.exports;",
			PackageName(p.Name))},
		Footer: map[string]string{"js": "return module.exports;\n} });"},
	}
	entry := filepath.Join(p.Dir, "web", "index.tsx")
	if _, err := os.Stat(entry); errors.Is(err, os.ErrNotExist) {
		options.Stdin = &api.StdinOptions{Contents: "export const inject = []; export function apply() {}"}
	} else {
		options.EntryPoints = []string{entry}
	}
	return options
}
