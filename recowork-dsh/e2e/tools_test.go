package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

const plugin = "recowork-dsh"

func mustContain(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if part == "" || !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func read(t *testing.T, dir, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	dshtest.Check(t, err)
	return string(data)
}

func mustBeAbsent(t *testing.T, path string) {
	t.Helper()
	if _, err := os.Lstat(path); !os.IsNotExist(err) {
		t.Errorf("%s exists (%v)", path, err)
	}
}

func TestSetupThenTools(t *testing.T) {
	h := dshtest.New(t, dshtest.Options{Plugins: []string{plugin}})
	// Template syntax in a root must reach the model as it is.
	root := filepath.Join(h.Root, "my {{projects}}")
	dshtest.Write(t, root, map[string]string{"shop/AGENTS.md": "Use tabs.\r\n"})
	write := func(tool, destination string) model.Reply {
		return model.Call(tool, map[string]string{"root": root, "destination": destination, "template": "idea-to-project", "locale": "zh"})
	}
	status := model.Call("recowork_status", map[string]string{"root": root, "destination": "面包店"})
	run := func(replies ...model.Reply) []string {
		t.Helper()
		h.Model.Script(append(replies, model.Text("done"))...)
		h.Run("Start a RecoWork workspace.").OK(t)
		return h.Model.Last().ToolResults()
	}

	t.Log("before setup, the model is told the command")
	mustContain(t, run(write("recowork_init", "面包店"))[0], "Error", "dsh plugin --profile headless exec recowork-dsh setup --root")

	t.Log("after setup, it creates, imports and reads")
	setup := h.Plugin(dshtest.Headless, "exec", plugin, "setup", "--root", root)
	setup.OK(t)
	mustContain(t, setup.Stdout, "Allowed root: "+root, "Backup: ")
	results := run(write("recowork_init", "面包店"), status, write("recowork_import", "shop"), write("recowork_init", "../outside"),
		model.Call("recowork_init", map[string]string{"root": root, "destination": "x", "template": "novel", "locale": "zh"}))
	mustContain(t, h.Model.Last().System, "only when the user explicitly asks", "call recowork_status", "my {{projects}}")
	mustContain(t, results[0], `"operation": "initialized"`)
	mustContain(t, results[2], `"operation": "imported"`, `"agentsFile": "block-appended"`)
	mustContain(t, read(t, root, "shop/AGENTS.md"), "Use tabs.\r\n\r\n<!-- recowork:start")
	mustContain(t, results[3], "Error", "below the root")
	mustContain(t, results[4], "Error", "template")
	mustBeAbsent(t, filepath.Join(h.Root, "outside"))

	t.Log("status --json prints what the tool returned")
	var fromTool, fromCLI map[string]any
	dshtest.Check(t, json.Unmarshal([]byte(results[1]), &fromTool))
	dshtest.Check(t, json.Unmarshal([]byte(h.CLI(dshtest.Headless, plugin, "status", "--json", filepath.Join(root, "面包店")).Stdout), &fromCLI))
	if diff := cmp.Diff(fromTool, fromCLI); diff != "" {
		t.Error(diff)
	}
	mustContain(t, results[1], "工作空间/项目简报.md", `"recognizedDocuments": 3`)
	h.Plugin(dshtest.Headless, "exec", plugin, "doctor").OK(t)

	t.Log("neither a link nor another root leads out, and the third template is made too")
	elsewhere := dshtest.Dir(t, nil)
	dshtest.Check(t, os.Symlink(elsewhere, filepath.Join(root, "link")))
	standard := func(root string) model.Reply {
		return model.Call("recowork_init", map[string]string{"root": root, "destination": "site", "template": "web-design-standard", "locale": "en"})
	}
	results = run(write("recowork_init", "link/site"), standard(elsewhere), standard(root))
	mustContain(t, results[0], "Error")
	mustContain(t, results[1], "Error", "allowed root")
	mustBeAbsent(t, filepath.Join(elsewhere, "site"))
	mustContain(t, read(t, root, "site/rw-manifest.json"), "web-design-standard.md")

	t.Log("read-only mode stops the writes, and not the status")
	h.Env = append(h.Env, dshtest.ReadOnly)
	dshtest.Write(t, root, map[string]string{"other/main.go": ""})
	results = run(write("recowork_init", "new"), write("recowork_import", "other"), status)
	mustContain(t, results[0], "read-only")
	mustContain(t, results[1], "read-only")
	mustContain(t, results[2], "read-only-status")
	mustBeAbsent(t, filepath.Join(root, "new"))
	mustBeAbsent(t, filepath.Join(root, "other", "AGENTS.md"))
}
