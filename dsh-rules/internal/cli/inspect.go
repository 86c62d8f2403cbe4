package cli

import (
	"io"

	"github.com/urfave/cli/v2"

	"dshgo/dsh-rules/internal/ledger"
	"dshgo/dsh-rules/internal/report"
	"dshgo/pkg/cliapp"
	"dshgo/pkg/terminal"
)

func listCommand() *cli.Command {
	return &cli.Command{
		Name:        "list",
		Usage:       "list every rule that was found, and its state",
		ArgsUsage:   "[DIR]",
		Description: cliapp.Describe("Rules are in order of priority.", "dsh-rules list", "dsh-rules list --json ~/src/shop"),
		Flags:       append(catalogFlags(), cliapp.JSONFlag()),
		Action: func(c *cli.Context) error {
			cat, err := loadCatalog(c, c.Args().First())
			if err != nil {
				return err
			}
			return show(c, report.List(cat), func() string { return report.Table(cat) })
		},
	}
}

func explainCommand() *cli.Command {
	return &cli.Command{
		Name:      "explain",
		Usage:     "say why a rule applies or not, or which rules concern a file",
		ArgsUsage: "NAME|PATH",
		Description: cliapp.Describe("PATH is a rule's file or any file of the project, and need not exist.\nA relative one starts at the project's folder.",
			"dsh-rules explain no-guessing", "dsh-rules explain .cursor/rules/style.mdc", "dsh-rules explain src/app.ts"),
		Flags: append(catalogFlags(), dirFlag(), cliapp.JSONFlag()),
		Action: func(c *cli.Context) error {
			cat, err := loadCatalog(c, c.String("dir"))
			if err != nil {
				return err
			}
			delivered, problem := ledger.Open(cat.Places.DSHHome, nil).Counts(cat.Dir)
			if problem != nil {
				cliapp.Printf(c.App.ErrWriter, "warning: %v\n", problem)
			}
			explanation, err := report.Explain(cat, c.Args().First(), delivered)
			if err != nil {
				return err
			}
			return show(c, explanation, explanation.String)
		},
	}
}

func promptCommand() *cli.Command {
	return &cli.Command{
		Name:        "prompt",
		Usage:       "print what the rules add to every request",
		ArgsUsage:   "[DIR]",
		Description: cliapp.Describe("Notices go to standard error.", "dsh-rules prompt", "dsh-rules prompt --agent sub | wc -c"),
		Flags:       append(catalogFlags(), cliapp.JSONFlag()),
		Action: func(c *cli.Context) error {
			cat, err := loadCatalog(c, c.Args().First())
			if err != nil {
				return err
			}
			return cliapp.Report(c, map[string]any{"prompt": cat.Prompt, "notices": append([]string{}, cat.Notices...)}, func(w io.Writer) {
				if cat.Prompt != "" {
					cliapp.Printf(w, "%s\n", cat.Prompt)
				}
				for _, notice := range cat.Notices {
					cliapp.Printf(c.App.ErrWriter, "notice: %s\n", terminal.Line(notice))
				}
			})
		},
	}
}

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "lint the rule files",
		ArgsUsage: "[DIR]",
		Description: cliapp.Describe("An error means that a rule does not do what it says, and makes the exit code 1.",
			"dsh-rules check", "dsh-rules check --strict --json"),
		Flags: append(catalogFlags(), cliapp.JSONFlag(), &cli.BoolFlag{Name: "strict", Usage: "fail on warnings too", DisableDefaultText: true}),
		Action: func(c *cli.Context) error {
			cat, err := loadCatalog(c, c.Args().First())
			if err != nil {
				return err
			}
			lint := report.Check(cat)
			if err := show(c, lint, lint.String); err != nil {
				return err
			}
			if lint.Errors > 0 || lint.Warnings > 0 && c.Bool("strict") {
				return cliapp.ErrFindings
			}
			return nil
		},
	}
}
