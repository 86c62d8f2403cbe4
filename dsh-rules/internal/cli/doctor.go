package cli

import (
	"fmt"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/ledger"
	"dshgo/pkg/cliapp"
	"dshgo/pkg/profile"
)

func doctorCommand() *cli.Command {
	return cliapp.DoctorCommand(cliapp.Doctor{Row: rowID, Checks: func(c *cli.Context, p profile.Profile) []profile.Finding {
		return append(checkConfig(p), checkState(c, p)...)
	}})
}

func checkConfig(p profile.Profile) []profile.Finding {
	row, err := p.Row(rowID)
	if err != nil {
		return nil // The shared checks report a patch that cannot be read.
	}
	config, err := catalog.ParseConfig(row.Config)
	if err != nil {
		return []profile.Finding{{Level: profile.Problem, Message: fmt.Sprintf("%s: %v", row.Source, err)}}
	}
	warnings := config.Warnings
	if !config.Enabled {
		warnings = append(warnings, "config: enabled is false, so no rule applies")
	} else if !config.TTSR.Enabled {
		warnings = append(warnings, "config: ttsr.enabled is false, so no output or tool call is checked")
	}
	for _, dir := range slices.Concat(config.PluginRoots, config.CopilotInstructionDirs) {
		expanded, _ := profile.ExpandHome(dir)
		if info, err := os.Stat(expanded); err != nil || !info.IsDir() {
			warnings = append(warnings, fmt.Sprintf("config: %s is not a folder, so no rules come from it", dir))
		}
	}
	if len(warnings) == 0 {
		return []profile.Finding{{Level: profile.OK, Message: "the config is valid"}}
	}
	var findings []profile.Finding
	for _, warning := range warnings {
		findings = append(findings, profile.Finding{Level: profile.Warning, Message: warning, Advice: "See " + row.Source})
	}
	return findings
}

func checkState(c *cli.Context, p profile.Profile) []profile.Finding {
	var findings []profile.Finding
	// The default config and no project leave only the problems of the user's own files.
	rules, err := catalog.NewStore(catalog.Options{Config: catalog.DefaultConfig(), DSHHome: p.Home}).Load(c.Context, "", catalog.Main)
	if err != nil {
		return []profile.Finding{{Level: profile.Problem, Message: err.Error()}}
	}
	for _, problem := range rules.Problems {
		findings = append(findings, profile.Finding{Level: profile.Problem, Message: problem.EN})
	}
	// Lost counts change no verdict, so they are only a warning.
	if _, err := ledger.Open(p.Home, nil).Counts(""); err != nil {
		findings = append(findings, profile.Finding{Level: profile.Warning, Message: err.Error(), Advice: "Mend it by hand, or delete it to count afresh."})
	}
	if len(findings) == 0 {
		return []profile.Finding{{Level: profile.OK, Message: "the switches and delivery counts are readable"}}
	}
	return findings
}
