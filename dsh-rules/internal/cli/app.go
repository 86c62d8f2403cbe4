// Package cli holds the commands of the dsh-rules executable.
package cli

import (
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/pkg/cliapp"
)

// rowID names the plugin's row in a DSH profile.
const rowID = "dsh-rules"

// App is the command line.
func App() cliapp.App {
	return cliapp.App{
		Name:  "dsh-rules",
		Usage: "give DeepSeek Harness your project's rules, and enforce them",
		Description: cliapp.Describe(
			"Reads the rules written for OMP, Cursor, Windsurf, Cline, Copilot and Claude Code.\nCommands see the same configuration as the plugin does in the chosen profile.",
			"dsh-rules list", "dsh-rules explain src/app.ts", "dsh-rules check"),
		Commands: []*cli.Command{
			listCommand(),
			explainCommand(),
			promptCommand(),
			checkCommand(),
			testCommand(),
			scanCommand(),
			createCommand(),
			enableCommand(),
			disableCommand(),
			migrateCommand(),
			setupCommand(),
			doctorCommand(),
		},
	}
}

// catalogFlags are those that loadCatalog reads.
func catalogFlags() []cli.Flag {
	return append(cliapp.ProfileFlags(), &cli.StringFlag{Name: "agent", Value: string(catalog.Main), Usage: "see the rules of this `KIND` of agent: main or sub"})
}

func dirFlag() cli.Flag {
	return &cli.StringFlag{Name: "dir", Usage: "the project's `DIR`", DefaultText: "the working directory"}
}

// openStore returns a store with the configuration of the chosen profile. It holds no watches,
// so it needs no closing.
func openStore(c *cli.Context) (*catalog.Store, error) {
	profile, err := cliapp.Profile(c)
	if err != nil {
		return nil, err
	}
	row, err := profile.Row(rowID)
	if err != nil {
		return nil, err
	}
	for _, warning := range row.Warnings() {
		cliapp.Printf(c.App.ErrWriter, "warning: %s\n", warning)
	}
	config, err := catalog.ParseConfig(row.Config)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", row.Source, err)
	}
	return catalog.NewStore(catalog.Options{Config: config, DSHHome: profile.Home}), nil
}

// loadCatalog returns the rules of the project that dirArg names; "" is the working directory.
func loadCatalog(c *cli.Context, dirArg string) (*catalog.Catalog, error) {
	agent := catalog.Agent(c.String("agent"))
	if agent == "" {
		agent = catalog.Main
	} else if agent != catalog.Main && agent != catalog.Sub {
		return nil, cliapp.Usagef("--agent takes main or sub, not %q", agent)
	}
	dir, err := cliapp.ProjectDir(dirArg)
	if err != nil {
		return nil, err
	}
	store, err := openStore(c)
	if err != nil {
		return nil, err
	}
	return store.Load(c.Context, dir, agent)
}

// show prints value as JSON under --json, and otherwise what text returns.
func show(c *cli.Context, value any, text func() string) error {
	return cliapp.Report(c, value, func(w io.Writer) { cliapp.Printf(w, "%s", text()) })
}
