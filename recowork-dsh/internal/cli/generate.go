package cli

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/cliapp"
	"dshgo/recowork-dsh/internal/config"
	"dshgo/recowork-dsh/internal/initializer"
	"dshgo/recowork-dsh/internal/template"
)

const templatesHelp = `Templates:
  idea-to-project        explore an idea, confirm a direction, deliver it
  learning-engineering   a personal course, one agreed unit at a time
  web-design-standard    tokens, layout rules and a checklist for web pages`

func generateFlags(own ...cli.Flag) []cli.Flag {
	return slices.Concat([]cli.Flag{
		&cli.StringFlag{Name: "template", Usage: "the template's `NAME` (required)"},
		&cli.StringFlag{Name: "locale", Usage: "the documents' `LANGUAGE`: zh or en (required)"},
	}, own, cliapp.ProfileFlags(), []cli.Flag{cliapp.JSONFlag()})
}

// generating gives init and import what they share.
func generating(run func(context.Context, *cli.Context, template.Choice, initializer.Initializer) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		if !c.IsSet("template") || !c.IsSet("locale") {
			return cliapp.Usagef("give both --template and --locale, as in: --template %s --locale en", template.IdeaToProject)
		}
		if c.Args().First() == "" {
			// An unset shell variable must not mean the working directory.
			return cliapp.Usagef("DIR is empty; write . for the working directory")
		}
		choice, err := template.Choose(c.String("template"), c.String("locale"))
		if err != nil {
			return cliapp.Usagef("%w", err)
		}
		settings, err := configInForce(c)
		if err != nil {
			return err
		}
		// Ctrl-C then ends a delegated initializer, and lets the few writes that follow finish.
		ctx, stop := signal.NotifyContext(c.Context, os.Interrupt, syscall.SIGTERM)
		defer stop()
		return run(ctx, c, choice, settings.Initializer(cliapp.Version))
	}
}

// configInForce does not let a broken profile stop a command that can do without DSH.
func configInForce(c *cli.Context) (config.Config, error) {
	chosen, err := cliapp.Profile(c)
	if err != nil {
		return config.Config{}, err
	}
	var settings config.Config
	row, err := chosen.Row(config.Name)
	if err == nil {
		settings, err = config.Parse(row.Config)
	}
	switch {
	case err != nil:
		cliapp.Printf(c.App.ErrWriter, "Warning: using the built-in templates, since the profile %q cannot be read: %v\n", chosen.Name, err)
	case slices.Contains(row.Unevaluated, config.PackageKey) || slices.Contains(row.Unevaluated, config.NpxKey):
		cliapp.Printf(c.App.ErrWriter, "Warning: %s\n", row.Warnings()[0])
	}
	return settings, nil
}
