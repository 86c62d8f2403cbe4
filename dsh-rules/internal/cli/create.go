package cli

import (
	"io"

	"github.com/urfave/cli/v2"

	"dshgo/dsh-rules/internal/author"
	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/discover"
	"dshgo/dsh-rules/internal/report"
	"dshgo/pkg/cliapp"
	"dshgo/pkg/textfile"
)

func createCommand() *cli.Command {
	return &cli.Command{
		Name:      "create",
		Usage:     "write a new rule",
		ArgsUsage: "NAME",
		Description: cliapp.Describe("The rule goes to the OMP folder if that holds rules already, else to the dsh one.\nA taken name and a rule that would not compile are refused.",
			`dsh-rules create no-guessing --condition '(?i)probably works' --body 'Run it and quote the result.'`,
			`dsh-rules create sql --description 'Query style' --globs '*.sql' --body - < sql.md`,
			`dsh-rules create tone --scope global --frontmatter 'alwaysApply: true' --body 'Be brief.'`),
		Flags: append(cliapp.ProfileFlags(), dirFlag(), cliapp.JSONFlag(),
			&cli.StringFlag{Name: "body", Required: true, Usage: "the `TEXT` that the model is given, or - to read it from standard input"},
			&cli.StringFlag{Name: "description", Usage: "what the rule is for, as `TEXT`"},
			cliapp.ListFlag("condition", "a `REGEX` that the model's output must not match; may be repeated"),
			cliapp.ListFlag("globs", "the `FILES` that the rule is for; may be repeated"),
			&cli.StringFlag{Name: "frontmatter", Usage: "any keys, as `YAML`"},
			&cli.StringFlag{Name: "scope", Value: author.Project, Usage: "`WHERE` the rule applies: project or global"},
		),
		Action: create,
	}
}

func create(c *cli.Context) error {
	draft := author.Draft{
		Name: c.Args().First(), Scope: c.String("scope"), Frontmatter: c.String("frontmatter"), Body: c.String("body"),
		Fields: map[string][]string{},
	}
	if err := checkChoice(c, "scope", author.Project, author.Global); err != nil {
		return err
	}
	if c.IsSet("description") {
		draft.Fields["description"] = []string{c.String("description")}
	}
	for _, key := range []string{"condition", "globs"} {
		if c.IsSet(key) {
			draft.Fields[key] = c.StringSlice(key)
		}
	}
	if draft.Body == "-" {
		// More than fits even as UTF-16, so that a longer text is refused and not cut.
		raw, err := io.ReadAll(io.LimitReader(c.App.Reader, 3*discover.MaxFileBytes))
		if err != nil {
			return err
		}
		draft.Body = textfile.Decode(raw)
	}
	dir, err := cliapp.ProjectDir(c.String("dir"))
	if err != nil {
		return err
	}
	store, err := openStore(c)
	if err != nil {
		return err
	}
	cat, err := store.Load(c.Context, dir, catalog.Main)
	if err != nil {
		return err
	}
	planned, err := author.Plan(cat, draft)
	if err != nil {
		return err
	}
	if err := planned.Write(); err != nil {
		return err
	}
	if cat, err = store.Load(c.Context, dir, catalog.Main); err != nil {
		return err
	}
	outcome := report.After(cat, planned.Rule.Name)
	return show(c, outcome, outcome.String)
}

func checkChoice(c *cli.Context, flag, one, other string) error {
	if given := c.String(flag); c.IsSet(flag) && given != one && given != other {
		return cliapp.Usagef("--%s takes %s or %s, not %q", flag, one, other, given)
	}
	return nil
}
