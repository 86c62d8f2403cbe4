package bundle_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgo/pkg/bundle"
	"dshgo/pkg/dshtest"
	"dshgo/pkg/toolchain"
)

// loadPage runs a browser module as DSH Web does, and prints what it exports.
const loadPage = `
globalThis.window = { __ModuleLoader__: { load({ id, factory }) {
  const page = factory((name) => ({ jsx: (tag, props) => name + " drew " + props.children }));
  console.log(id, page.inject, page.apply());
} } };
require("node:vm").runInThisContext(require("node:fs").readFileSync(0, "utf8"));`

func TestBrowserModule(t *testing.T) {
	for name, c := range map[string]struct {
		files map[string]string
		want  string
	}{
		"without pages": {nil, "[] undefined"},
		"with pages": {map[string]string{
			"web/index.tsx": `import css from "./a.css"; export const inject = ["slots"]; export const apply = () => <b>{PLUGIN_NAME + css}</b>;`,
			"web/a.css":     "{}",
		}, "[ 'slots' ] react/jsx-runtime drew sample{}"},
	} {
		t.Run(name, func(t *testing.T) {
			files, err := bundle.Plugin{Name: "sample", Dir: dshtest.Dir(t, c.files)}.PackageWith(nil, bundle.Publication{})
			dshtest.Check(t, err)
			node, err := toolchain.NodeCommand("--eval", loadPage)
			dshtest.Check(t, err)
			node.Stdin = strings.NewReader(string(files["lib/client.js"]))
			node.Env = append(node.Env, "FORCE_COLOR=0")
			got, err := toolchain.Output(node)
			dshtest.Check(t, err)
			if want := bundle.PackageName("sample") + " " + c.want; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestABrokenPageIsLocated(t *testing.T) {
	plugin := bundle.Plugin{Name: "sample", Dir: dshtest.Dir(t, map[string]string{"web/index.tsx": "\nconst = 1"})}
	if _, err := plugin.PackageWith(nil, bundle.Publication{}); err == nil || !strings.Contains(err.Error(), "index.tsx:2:") {
		t.Errorf("got %v", err)
	}
}

func TestLauncher(t *testing.T) {
	files, err := bundle.Plugin{Name: "echo", Dir: filepath.Join("testdata", "echo")}.Package()
	dshtest.Check(t, err)
	dir := t.TempDir()
	dshtest.Check(t, files.WriteDir(dir))
	launch := func() (string, int) {
		node, err := toolchain.NodeCommand(filepath.Join(dir, "lib", "cli.js"), "--flag", "two words")
		dshtest.Check(t, err)
		out, _ := node.CombinedOutput()
		return string(out), node.ProcessState.ExitCode()
	}

	if out, code := launch(); out != `["--flag" "two words"]` || code != 2 {
		t.Errorf("printed %q and exited %d", out, code)
	}
	dshtest.Check(t, os.RemoveAll(filepath.Join(dir, "bin")))
	if out, code := launch(); !strings.Contains(out, "built for "+bundle.Host().String()) || code != 1 {
		t.Errorf("without an executable: printed %q and exited %d", out, code)
	}
}
