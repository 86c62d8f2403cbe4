package cliapp_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/urfave/cli/v2"

	"dshgo/pkg/cliapp"
	"dshgo/pkg/cliapp/clitest"
	"dshgo/pkg/dsh"
	"dshgo/pkg/profile"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"demo": func() { cliapp.Main(demo()) }})
}

func TestScripts(t *testing.T) { clitest.Run(t) }

func demo() cliapp.App {
	echo := &cli.Command{
		Name: "echo", ArgsUsage: "FIRST [SECOND]", Description: cliapp.Describe("Repeats.", "demo echo hello"),
		Flags: []cli.Flag{cliapp.JSONFlag(), cliapp.ListFlag("tag", "a `TAG`"), &cli.IntFlag{Name: "count"}},
		Action: func(c *cli.Context) error {
			words := append(c.Args().Slice(), c.StringSlice("tag")...)
			return cliapp.Report(c, words, func(w io.Writer) { cliapp.Printf(w, "%q\n", words) })
		},
	}
	escape := &cli.Command{Name: "escape", Action: func(c *cli.Context) error {
		for _, b := range []byte("后\x1b[2J\u009b\r\n") {
			cliapp.Printf(c.App.Writer, "%s", []byte{b})
		}
		return errors.New("bad \x1b]0;title\a")
	}}
	where := &cli.Command{Name: "where", ArgsUsage: "[DIR]", Flags: cliapp.ProfileFlags(), Action: func(c *cli.Context) error {
		chosen, profileErr := cliapp.Profile(c)
		dir, dirErr := cliapp.ProjectDir(c.Args().First())
		cliapp.Printf(c.App.Writer, "profile %s\nproject %s\n", chosen.Dir(), dir)
		return errors.Join(profileErr, dirErr)
	}}
	strict := &cli.Command{
		Name: "strict", Flags: []cli.Flag{&cli.StringFlag{Name: "must", Required: true}},
		Action: func(*cli.Context) error { return cliapp.ErrFindings },
	}
	setup := cliapp.SetupCommand(cliapp.Setup{
		Row: "demo", Flags: []cli.Flag{cliapp.ListFlag("root", "a `DIR`")},
		Settings: func(c *cli.Context) ([]profile.Setting, error) {
			if !c.IsSet("root") {
				return nil, nil
			}
			return []profile.Setting{{Key: "roots", Value: c.StringSlice("root")}}, nil
		},
		After: func(_ *cli.Context, _ profile.Profile, before, after profile.Row) ([]string, error) {
			return []string{"from " + string(before.Config) + " to " + string(after.Config)}, nil
		},
	})
	serve := cliapp.ServeCommand(dsh.Plugin{Name: "demo", Start: func(context.Context, dsh.Host, json.RawMessage) (dsh.Features, error) {
		return dsh.Features{}, nil
	}})
	return cliapp.App{Name: "demo", Usage: "shows the shared command line", Commands: []*cli.Command{
		echo, escape, where, strict, setup, cliapp.DoctorCommand(cliapp.Doctor{Row: "demo"}), serve,
	}}
}
