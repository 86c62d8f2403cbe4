// Package cli is the command line of recowork-dsh. Its user is a person, so the allowed roots do not bind it.
package cli

import (
	"github.com/urfave/cli/v2"

	"dshgo/pkg/cliapp"
	"dshgo/pkg/confine"
	"dshgo/pkg/dsh"
	"dshgo/recowork-dsh/internal/config"
)

// App returns the executable's commands.
func App(plugin dsh.Plugin) cliapp.App {
	return cliapp.App{
		Name:  config.Name,
		Usage: "RecoWork workspaces for DeepSeek Harness",
		Description: cliapp.Describe("A workspace keeps a project's brief, open questions, stage and working methods\nin plain documents, which an agent reads before it works.",
			"recowork-dsh setup --root ~/projects",
			"recowork-dsh init --template idea-to-project --locale en ~/projects/bakery",
			"recowork-dsh status ~/projects/bakery"),
		Commands: []*cli.Command{initCommand(), importCommand(), statusCommand(), setupCommand(), doctorCommand(), cliapp.ServeCommand(plugin)},
	}
}

// openProject opens the folder that the command's argument names.
func openProject(c *cli.Context) (*confine.Root, error) {
	dir, err := cliapp.ProjectDir(c.Args().First())
	if err != nil {
		return nil, err
	}
	return confine.Open(dir)
}
