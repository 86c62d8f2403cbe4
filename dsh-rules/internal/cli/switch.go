package cli

import (
	"strings"

	"github.com/urfave/cli/v2"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/report"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/cliapp"
)

const switchHelp = "It applies to every workspace, from the next step."

func enableCommand() *cli.Command {
	modes := strings.Join(rule.ModeNames(), ", ") + " or inherit"
	return &cli.Command{
		Name:        "enable",
		Usage:       "turn built-in rules on, or change their interrupt mode",
		ArgsUsage:   "NAME...",
		Description: cliapp.Describe(switchHelp, "dsh-rules enable ts-no-any", "dsh-rules enable --mode always go-ioutil go-rand-v2"),
		Flags:       append(cliapp.ProfileFlags(), cliapp.JSONFlag(), &cli.StringFlag{Name: "mode", Usage: "also set the interrupt `MODE`: " + modes}),
		Action: func(c *cli.Context) error {
			mode, known := rule.ParseMode(c.String("mode"))
			if c.IsSet("mode") && !known && c.String("mode") != "inherit" {
				return cliapp.Usagef("--mode takes %s, not %q", modes, c.String("mode"))
			}
			return flipSwitches(c, func(store *catalog.Store, names []string) error {
				if err := store.SetEnabled(names, true); err != nil || !c.IsSet("mode") {
					return err
				}
				return store.SetMode(names, mode)
			})
		},
	}
}

func disableCommand() *cli.Command {
	return &cli.Command{
		Name:        "disable",
		Usage:       "turn built-in rules off",
		ArgsUsage:   "NAME...",
		Description: cliapp.Describe(switchHelp, "dsh-rules disable ts-set-map ts-no-tiny-functions"),
		Flags:       append(cliapp.ProfileFlags(), cliapp.JSONFlag()),
		Action: func(c *cli.Context) error {
			return flipSwitches(c, func(store *catalog.Store, names []string) error { return store.SetEnabled(names, false) })
		},
	}
}

func flipSwitches(c *cli.Context, flip func(store *catalog.Store, names []string) error) error {
	store, err := openStore(c)
	if err != nil {
		return err
	}
	names := c.Args().Slice()
	if err := flip(store, names); err != nil {
		return err
	}
	cat, err := store.Load(c.Context, "", catalog.Main)
	if err != nil {
		return err
	}
	outcome := report.After(cat, names...)
	return show(c, outcome, outcome.String)
}
