package cliapp

import (
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/profile"
)

// Doctor describes a plugin's doctor command.
type Doctor struct {
	// Row is the plugin's row id, which is also its executable's name.
	Row string
	// Checks, if set, adds the plugin's own findings. It runs again after fixes.
	Checks func(c *cli.Context, p profile.Profile) []profile.Finding
}

type doctorReport struct {
	Profile  string            `json:"profile"`
	Dir      string            `json:"dir"`
	Healthy  bool              `json:"healthy"`
	Findings []profile.Finding `json:"findings"`
}

// DoctorCommand returns the command that finds, and can mend, what keeps DSH or the plugin from starting.
func DoctorCommand(doctor Doctor) *cli.Command {
	return &cli.Command{
		Name:  "doctor",
		Usage: "find what keeps DSH or " + doctor.Row + " from working",
		Description: Describe("Only reads files, so it works while DSH cannot start. Exits with 1 if a problem remains.",
			doctor.Row+" doctor",
			doctor.Row+" doctor --profile headless --fix",
			"dsh plugin --profile web exec "+doctor.Row+" doctor"),
		Flags: slices.Concat(
			[]cli.Flag{&cli.BoolFlag{Name: "fix", Usage: "mend what can be mended, after a backup", DisableDefaultText: true}},
			ProfileFlags(), []cli.Flag{JSONFlag()}),
		Action: doctor.run,
	}
}

func (d Doctor) run(c *cli.Context) error {
	chosen, err := Profile(c)
	if err != nil {
		return err
	}
	examine := func() []profile.Finding {
		findings := chosen.Diagnose(d.Row)
		if d.Checks != nil {
			findings = append(findings, d.Checks(c, chosen)...)
		}
		return findings
	}
	report := doctorReport{Profile: chosen.Name, Dir: chosen.Dir()}
	if c.Bool("fix") {
		report.Findings = profile.Mend(examine)
	} else {
		report.Findings = examine()
	}
	report.Healthy = !slices.ContainsFunc(report.Findings, func(found profile.Finding) bool { return found.Level == profile.Problem })
	err = Report(c, report, func(w io.Writer) {
		Printf(w, "Profile %s: %s\n", report.Profile, report.Dir)
		for _, found := range report.Findings {
			text := strings.TrimSpace(found.Message + "\n" + found.Advice)
			Printf(w, "%-8s %s\n", found.Level, strings.ReplaceAll(text, "\n", "\n         "))
		}
		if slices.ContainsFunc(report.Findings, func(found profile.Finding) bool { return found.Fix != nil }) {
			Printf(w, "Run again with --fix to mend what can be mended. Each file is backed up first.\n")
		}
	})
	if err == nil && !report.Healthy {
		return ErrFindings
	}
	return err
}
