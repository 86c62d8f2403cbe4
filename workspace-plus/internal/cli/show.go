package cli

import (
	"path/filepath"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/cliapp"
	"dshgo/pkg/terminal"
	"dshgo/workspace-plus/internal/folders"
	"dshgo/workspace-plus/internal/report"
	"dshgo/workspace-plus/internal/table"
)

func listCommand() *cli.Command {
	return inWorkspace(&cli.Command{
		Name:        "list",
		Usage:       "show the labels",
		Description: cliapp.Describe("", "workspace-plus list", "workspace-plus list --all --json"),
		Flags:       []cli.Flag{&cli.BoolFlag{Name: "all", Usage: "of every workspace"}},
	}, func(t target) error {
		if t.Bool("all") {
			return t.listAll()
		}
		w := t.labels().Inspect()
		if err := w.Check(); err != nil {
			return err
		}
		t.explain(w)
		return t.report(w, report.Labels(w))
	})
}

func (t target) listAll() error {
	if t.IsSet("workspace") {
		return cliapp.Usagef("--all and --workspace exclude each other")
	}
	stored, warnings := t.store.Stored(folders.Default{})
	whole := folders.Workspace{Warnings: warnings}
	if problem := t.store.Problem(); problem != nil {
		whole.FileProblem = problem.Error()
	}
	t.warn(report.Warnings(whole))

	workspaces := folders.InspectAll(stored)
	var lines []string
	for _, w := range workspaces {
		t.warn(report.Warnings(w))
		lines = append(lines, report.Labels(w)...)
	}
	if len(workspaces) == 0 {
		lines = []string{"No workspace has labels"}
	}
	return t.report(map[string]any{"workspaces": workspaces}, lines)
}

func contextCommand() *cli.Command {
	return inWorkspace(&cli.Command{
		Name:  "context",
		Usage: "print what the model sees",
		Description: cliapp.Describe("This is the text in each request of a conversation in DSH's default mode, workspace-write. With no labels, or switched off, there is none.",
			"workspace-plus context"),
		Flags: []cli.Flag{&cli.BoolFlag{Name: "full-access", Usage: "as for a conversation with full access"}},
	}, func(t target) error {
		w := t.labels()
		if err := w.Check(); err != nil {
			return err
		}
		t.explain(w)
		text := table.Context(w, table.Reader{Sandboxed: !t.Bool("full-access")})
		var lines []string
		if text != "" {
			lines = []string{text}
		}
		return t.report(map[string]string{"context": text}, lines)
	})
}

// explain says why the model may see less than the user expects.
func (t target) explain(w folders.Workspace) {
	t.warn(report.Warnings(w))
	if len(w.Dirs) > 0 {
		t.warnIfOff(w.Switch)
		return
	}
	for dir := w.Path; dir != filepath.Dir(dir); {
		dir = filepath.Dir(dir)
		if len(t.store.Workspace(dir, folders.Default{}).Dirs) > 0 {
			t.warn([]string{terminal.Line(dir) + " has labels, but they apply only when DSH runs in that very folder."})
			return
		}
	}
}
