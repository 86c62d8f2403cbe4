package cliapp

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/profile"
)

// Setup describes a plugin's setup command.
type Setup struct {
	// Row is the plugin's row id, which is also its executable's name.
	Row string
	// Marker names the comment lines around the entry. It defaults to "<Row> setup".
	Marker      string
	Usage       string
	Description string
	Flags       []cli.Flag
	// Settings returns the config keys to change. Without it the profile is only read.
	Settings func(c *cli.Context) ([]profile.Setting, error)
	// After, if set, does the plugin's further work and returns lines to print.
	After func(c *cli.Context, p profile.Profile, before, after profile.Row) (lines []string, err error)
}

type setupReport struct {
	Profile  string          `json:"profile"`
	Patch    string          `json:"patch"`
	Changed  bool            `json:"changed"`
	Backup   string          `json:"backup,omitempty"`
	Config   json.RawMessage `json:"config"`
	Notes    []string        `json:"notes"`
	Warnings []string        `json:"warnings"`
	PathHint string          `json:"pathHint,omitempty"`
}

// SetupCommand returns the command that configures the plugin in a profile.
func SetupCommand(setup Setup) *cli.Command {
	var editFlags []cli.Flag
	if setup.Settings != nil {
		editFlags = []cli.Flag{
			ListFlag("unset", "remove this config `KEY`, so that its default applies"),
			&cli.BoolFlag{Name: "adopt-existing", Usage: "take over a hand-written entry, keeping its other keys", DisableDefaultText: true},
		}
	}
	return &cli.Command{
		Name:        "setup",
		Usage:       cmp.Or(setup.Usage, "configure "+setup.Row+" in a DSH profile"),
		Description: setup.Description,
		Flags:       slices.Concat(setup.Flags, editFlags, ProfileFlags(), []cli.Flag{JSONFlag()}),
		Action:      setup.run,
	}
}

func (s Setup) run(c *cli.Context) error {
	chosen, err := Profile(c)
	if err != nil {
		return err
	}
	outcome, err := s.configure(c, chosen)
	if err != nil {
		return err
	}
	report := setupReport{
		Profile: chosen.Name, Patch: chosen.PatchPath(), Changed: outcome.Changed, Backup: outcome.Backup,
		Config: outcome.After.Config, Notes: []string{}, Warnings: append([]string{}, outcome.After.Warnings()...),
		PathHint: chosen.PathHint(s.Row),
	}
	if !outcome.After.Installed {
		report.Warnings = append(report.Warnings, fmt.Sprintf("%s is not installed in the profile %q. %s", s.Row, chosen.Name, chosen.InstallHint(s.Row)))
	}
	if s.After != nil {
		notes, err := s.After(c, chosen, outcome.Before, outcome.After)
		if err != nil {
			return err
		}
		report.Notes = append(report.Notes, notes...)
	}
	return Report(c, report, func(w io.Writer) { s.print(w, report) })
}

func (s Setup) configure(c *cli.Context, chosen profile.Profile) (profile.Outcome, error) {
	if s.Settings == nil {
		row, err := chosen.Row(s.Row)
		return profile.Outcome{Before: row, After: row}, err
	}
	settings, err := s.Settings(c)
	if err != nil {
		return profile.Outcome{}, err
	}
	for _, key := range c.StringSlice("unset") {
		if slices.ContainsFunc(settings, func(set profile.Setting) bool { return set.Key == key && set.Value != nil }) {
			return profile.Outcome{}, Usagef("%s is both set and unset", key)
		}
		settings = append(settings, profile.Setting{Key: key})
	}
	outcome, err := chosen.Configure(profile.Edit{
		Row: s.Row, Marker: cmp.Or(s.Marker, s.Row+" setup"), Settings: settings, Adopt: c.Bool("adopt-existing"),
	})
	switch {
	case errors.Is(err, profile.ErrHandWritten):
		err = fmt.Errorf("%w; add --adopt-existing to let setup take it over (its other keys stay)", err)
	case errors.Is(err, profile.ErrBadPatch):
		err = fmt.Errorf("%w\nNothing was changed. See: %s", err, chosen.Command(s.Row, "doctor"))
	}
	return outcome, err
}

func (s Setup) print(w io.Writer, report setupReport) {
	switch {
	case report.Changed:
		Printf(w, "Updated %s\n", report.Patch)
	case s.Settings != nil:
		Printf(w, "No change to %s\n", report.Patch)
	}
	if report.Backup != "" {
		Printf(w, "Backup: %s\n", report.Backup)
	}
	for _, note := range report.Notes {
		Printf(w, "%s\n", note)
	}
	for _, warning := range report.Warnings {
		Printf(w, "Warning: %s\n", warning)
	}
	if report.PathHint != "" {
		Printf(w, "%s\n", report.PathHint)
	}
}
