package cli

import (
	"cmp"

	"github.com/urfave/cli/v2"

	"dshgo/dsh-rules/internal/author"
	"dshgo/dsh-rules/internal/report"
	"dshgo/pkg/cliapp"
)

func migrateCommand() *cli.Command {
	return &cli.Command{
		Name:  "migrate",
		Usage: "move rules between the OMP and dsh folders, or between project and user",
		Description: cliapp.Describe("No file is replaced: a rule whose name is taken stays where it is, and the exit code is 1.",
			"dsh-rules migrate --to-convention dsh", "dsh-rules migrate --to-scope global --dry-run"),
		Flags: append(cliapp.ProfileFlags(), dirFlag(), cliapp.JSONFlag(),
			&cli.StringFlag{Name: "scope", Value: author.Project, Usage: "`WHERE` the rules are: project or global"},
			&cli.StringFlag{Name: "from-convention", Usage: "the `FOLDER` that they are in: omp or dsh", DefaultText: "the one that holds rules"},
			&cli.StringFlag{Name: "to-scope", Usage: "`WHERE` they go: project or global", DefaultText: "unchanged"},
			&cli.StringFlag{Name: "to-convention", Usage: "the `FOLDER` that they go to: omp or dsh", DefaultText: "unchanged"},
			&cli.BoolFlag{Name: "dry-run", Usage: "only say what would move", DisableDefaultText: true},
		),
		Action: migrate,
	}
}

func migrate(c *cli.Context) error {
	if err := cmp.Or(
		checkChoice(c, "scope", author.Project, author.Global), checkChoice(c, "to-scope", author.Project, author.Global),
		checkChoice(c, "from-convention", author.OMP, author.DSH), checkChoice(c, "to-convention", author.OMP, author.DSH),
	); err != nil {
		return err
	}
	if !c.IsSet("to-scope") && !c.IsSet("to-convention") {
		return cliapp.Usagef("say where the rules go, with --to-scope or --to-convention")
	}
	cat, err := loadCatalog(c, c.String("dir"))
	if err != nil {
		return err
	}
	migration, err := author.PlanMigration(cat, author.Route{
		Scope: c.String("scope"), FromConvention: c.String("from-convention"),
		ToScope: c.String("to-scope"), ToConvention: c.String("to-convention"),
	})
	if err != nil {
		return err
	}
	verb := "Would move"
	if !c.Bool("dry-run") {
		if err := migration.Run(); err != nil {
			return err
		}
		verb = "Moved"
	}
	if err := show(c, migration, func() string { return report.Migration(migration, verb) }); err != nil {
		return err
	}
	if migration.Movable() < len(migration.Moves) {
		return cliapp.ErrFindings
	}
	return nil
}
