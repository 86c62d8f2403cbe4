package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"dshgo/scripts/internal/bench"
)

func init() { register("labels", benchLabels) }

const labelsPlugin = "workspace-plus"

func benchLabels(b *bench.B) {
	usual, tenfold, crowded := labelsHome(b, 10, 5), labelsHome(b, 100, 50), labelsHome(b, 1000, 5)
	labelsInConversation(b, usual, 0)
	labelsInConversation(b, tenfold, 0)
	labelsInConversation(b, crowded, time.Millisecond)

	for _, home := range []labelledHome{usual, tenfold} {
		labelsAtTheCommandLine(b, home, 5, "list", "context", "add", "update", "remove", "import", "switch", "setup", "doctor")
	}
	labelsAtTheCommandLine(b, crowded, 0, "list", "add")
}

// A labelledHome is a user's home whose state file holds many workspaces. The one that is measured
// has the given number of labels, and each other has four.
type labelledHome struct {
	size, dir, workspace string
	workspaces           []string
	files                map[string]string
}

func labelsHome(b *bench.B, workspaces, labels int) labelledHome {
	home := labelledHome{size: fmt.Sprintf("%d labels, %s workspaces stored", labels, bench.Number(float64(workspaces))), dir: b.Dir(nil)}
	for i := range workspaces {
		path := filepath.Join(home.dir, "code", fmt.Sprint("team-", i%30), fmt.Sprint("service-", i))
		b.Check(os.MkdirAll(path, 0o755))
		b.Check(os.WriteFile(filepath.Join(path, []string{"AGENTS.md", "README.md"}[i%2]), nil, 0o644))
		home.workspaces = append(home.workspaces, path)
	}
	home.workspace = home.workspaces[0]
	entries := map[string]any{}
	for i, path := range home.workspaces {
		var dirs []map[string]string
		for j := range labels {
			dirs = append(dirs, map[string]string{
				"label": fmt.Sprint("part", j), "path": home.workspaces[(i+j+1)%workspaces], "note": "订单 service, and its migrations",
			})
		}
		entries[path] = map[string]any{"path": path, "dirs": dirs}
		labels = 4
	}
	state, err := json.MarshalIndent(map[string]any{"version": 1, "workspaces": entries}, "", "  ")
	b.Check(err)
	home.files = map[string]string{
		filepath.Join(home.dir, ".dsh", "workspaceplus", "directories.json"): string(state),
		filepath.Join(home.dir, "shop.code-workspace"):                       `{"folders": [{"path": "code"}, {"path": "code/team-1"}]}`,
	}
	home.reset(b)
	return home
}

func (h labelledHome) reset(b *bench.B) {
	for path, content := range h.files {
		b.Check(os.MkdirAll(filepath.Dir(path), 0o755))
		b.Check(os.WriteFile(path, []byte(content), 0o644))
	}
}

func labelsInConversation(b *bench.B, home labelledHome, tableLimit time.Duration) {
	var took struct{ First, Table, Guard, List, Command, Update time.Duration }
	b.Node("labels.ts", map[string]any{
		"Bundle": b.Bundle(labelsPlugin), "DSHHome": filepath.Join(home.dir, ".dsh"),
		"Workspace": home.workspace, "Label": "part0", "Listed": home.workspaces[:10],
	}, &took)
	if work := "a request's table through the bridge; " + home.size; tableLimit > 0 {
		b.Under(work, took.Table, tableLimit)
	} else {
		b.Note(work, bench.Duration(took.Table))
	}
	note := func(work string, took time.Duration) { b.Note(work+"; "+home.size, bench.Duration(took)) }
	note("the first table after a start", took.First)
	note("look-alike check of a write", took.Guard)
	note("tool: list", took.List)
	note("tool: update", took.Update)
	note("/dirs", took.Command)
}

func labelsAtTheCommandLine(b *bench.B, home labelledHome, factor float64, commands ...string) {
	b.Install(labelsPlugin, home.dir)
	arguments := map[string][]string{
		"add":    {"new", home.dir},
		"update": {"--note", "changed", "part0"},
		"remove": {"part0"},
		"import": {filepath.Join(home.dir, "shop.code-workspace")},
		"switch": {"off"},
		"setup":  {"--default-workspace", "on"},
	}
	for _, name := range commands {
		b.VersusNode(fmt.Sprintf("`%s %s`; %s", labelsPlugin, name, home.size), factor, func() *exec.Cmd {
			home.reset(b)
			cmd := exec.Command(b.Executable(labelsPlugin), append([]string{name}, arguments[name]...)...)
			cmd.Dir, cmd.Env = home.workspace, bench.Environ(home.dir)
			return cmd
		})
	}
}
