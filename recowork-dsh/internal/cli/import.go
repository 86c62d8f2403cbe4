package cli

import (
	"context"
	"io"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/cliapp"
	"dshgo/recowork-dsh/internal/agentsmd"
	"dshgo/recowork-dsh/internal/initializer"
	"dshgo/recowork-dsh/internal/scaffold"
	"dshgo/recowork-dsh/internal/template"
)

func importCommand() *cli.Command {
	return &cli.Command{
		Name:      "import",
		Usage:     "add a workspace's missing files to an existing project",
		ArgsUsage: "DIR",
		Description: cliapp.Describe("Keeps every existing file. An existing AGENTS.md gains one marked block at its end.\n\n"+templatesHelp,
			"recowork-dsh import --template idea-to-project --locale en --dry-run .",
			"recowork-dsh import --template web-design-standard --locale zh ~/projects/shop"),
		Flags:  generateFlags(&cli.BoolFlag{Name: "dry-run", Usage: "show what would be added and kept, and write nothing", DisableDefaultText: true}),
		Action: generating(runImport),
	}
}

func runImport(ctx context.Context, c *cli.Context, choice template.Choice, source initializer.Initializer) error {
	project, err := openProject(c)
	if err != nil {
		return err
	}
	defer func() { _ = project.Close() }()
	run, headline := scaffold.Import, "Imported"
	if c.Bool("dry-run") {
		run, headline = scaffold.Preview, "Would import"
	}
	result, err := run(ctx, project, choice, source)
	if err != nil {
		return err
	}
	return cliapp.Report(c, result, func(w io.Writer) {
		cliapp.Printf(w, "%s %s (%s, %s)\n", headline, result.Destination, result.Template, result.Locale)
		for _, path := range result.Preserved {
			if path == agentsmd.FileName && result.AgentsFile == scaffold.AgentsBlockAppended {
				cliapp.Printf(w, "  append  %s (one marked block)\n", path)
			} else {
				cliapp.Printf(w, "  keep    %s\n", path)
			}
		}
		for _, path := range result.Added {
			cliapp.Printf(w, "  add     %s\n", path)
		}
		cliapp.Printf(w, "%s\n", result.Output)
	})
}
