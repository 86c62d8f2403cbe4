// Package cli is the command line of workspace-plus.
package cli

import (
	"io"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/cliapp"
	"dshgo/pkg/terminal"
	"dshgo/workspace-plus/internal/folders"
	"dshgo/workspace-plus/internal/plugin"
	"dshgo/workspace-plus/internal/report"
)

// App returns the commands.
func App() cliapp.App {
	return cliapp.App{
		Name:  plugin.Name,
		Usage: "short labels for the folders of a project, in DeepSeek Harness",
		Description: cliapp.Describe(
			`Label a folder once, then tell the agent "change the login endpoint in backend". A running DSH sees each change at its next request.`,
			`workspace-plus add --note "Go API" backend ../api`,
			"workspace-plus import shop.code-workspace",
			"workspace-plus context",
		),
		Commands: []*cli.Command{
			addCommand(), listCommand(), updateCommand(), removeCommand(), importCommand(), switchCommand(), contextCommand(),
			setupCommand(), doctorCommand(), cliapp.ServeCommand(plugin.New(cliapp.Version)),
		},
	}
}

// target is the store and the workspace that a command is about.
type target struct {
	*cli.Context
	store     *folders.Store
	workspace string
}

// inWorkspace gives a command --workspace and --json, and runs action on that workspace.
func inWorkspace(command *cli.Command, action func(target) error) *cli.Command {
	command.Flags = append(command.Flags,
		&cli.StringFlag{Name: "workspace", Aliases: []string{"w"}, Usage: "the `DIR` that DSH runs in", DefaultText: "the current directory"},
		cliapp.JSONFlag())
	command.Action = func(c *cli.Context) error {
		store, err := openStore(c)
		if err != nil {
			return err
		}
		// The folder need not exist: the labels of a deleted workspace can be listed and removed.
		workspace, err := cliapp.AbsPath(c.String("workspace"))
		if err != nil {
			return err
		}
		return action(target{Context: c, store: store, workspace: workspace})
	}
	return command
}

func openStore(c *cli.Context) (*folders.Store, error) {
	p, err := cliapp.Profile(c)
	if err != nil {
		return nil, err
	}
	return folders.Open(p.Home), nil
}

func (t target) labels() folders.Workspace { return t.store.Workspace(t.workspace, folders.Default{}) }

// report prints value for --json, and lines otherwise.
func (t target) report(value any, lines []string) error {
	return cliapp.Report(t.Context, value, func(w io.Writer) { printLines(w, lines) })
}

// warn prints what is not the command's result.
func (t target) warn(lines []string) { printLines(t.App.ErrWriter, lines) }

func (t target) warnIfOff(s folders.Switch) {
	t.warn(report.Off(s, terminal.Command(plugin.Name, "switch", "--workspace", s.Path, "on")))
}

func printLines(w io.Writer, lines []string) {
	for _, line := range lines {
		cliapp.Printf(w, "%s\n", line)
	}
}

func parseOnOff(what, value string) (bool, error) {
	if value != "on" && value != "off" {
		return false, cliapp.Usagef("%s takes on or off, not %q", what, value)
	}
	return value == "on", nil
}
