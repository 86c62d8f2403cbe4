package cli

import (
	"fmt"
	"os/exec"
	"slices"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/cliapp"
	"dshgo/pkg/profile"
	"dshgo/recowork-dsh/internal/config"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/roots"
)

func doctorCommand() *cli.Command {
	return cliapp.DoctorCommand(cliapp.Doctor{Row: config.Name, Checks: examine})
}

func examine(_ *cli.Context, chosen profile.Profile) []profile.Finding {
	row, err := chosen.Row(config.Name)
	if err != nil {
		return nil // The checks of the profile have reported it.
	}
	settings, err := config.Parse(row.Config)
	if err != nil {
		return []profile.Finding{{Level: profile.Problem, Message: err.Error(), Advice: "Correct it in " + row.Source}}
	}
	var findings []profile.Finding
	for _, key := range settings.UnknownKeys {
		findings = append(findings, profile.Finding{
			Level:   profile.Warning,
			Message: fmt.Sprintf("the config key %q has no effect", key),
			Advice:  fmt.Sprintf("The keys are %s, %s and %s.", config.RootsKey, config.PackageKey, config.NpxKey),
		})
	}
	setup := "Choose the roots with: " + chosen.Command(config.Name, "setup", "--root", "/absolute/path/to/projects")
	if len(settings.Roots) == 0 && !slices.Contains(row.Unevaluated, config.RootsKey) {
		findings = append(findings, profile.Finding{Level: profile.Problem, Message: "no root is allowed, so the tools refuse every call", Advice: setup})
	}
	for _, root := range settings.Roots {
		found := examineRoot(root)
		if found.Level != profile.OK {
			found.Advice = setup
		}
		findings = append(findings, found)
	}
	return append(findings, examineInitializer(settings, chosen))
}

func examineRoot(configured string) profile.Finding {
	root, err := roots.OpenConfigured(configured)
	if err != nil {
		return profile.Finding{Level: profile.Problem, Message: err.Error()}
	}
	defer func() { _ = root.Close() }()
	if is, _ := manifest.ExistsIn(root, "."); is {
		return profile.Finding{Level: profile.Warning, Message: "the root " + root.Path() + " is itself a workspace, but the tools reach only below a root: allow its parent"}
	}
	listing, err := roots.Workspaces(root)
	if err != nil {
		return profile.Finding{Level: profile.Problem, Message: err.Error()}
	}
	count := fmt.Sprint(len(listing.Names))
	if listing.Truncated {
		count = "over " + count
	}
	return profile.Finding{Level: profile.OK, Message: fmt.Sprintf("root %s (workspaces: %s)", root.Path(), count)}
}

func examineInitializer(settings config.Config, chosen profile.Profile) profile.Finding {
	found := profile.Finding{Level: profile.OK, Message: describeInitializer(settings)}
	if settings.Package == "" {
		return found
	}
	found.Advice = builtInAdvice(chosen)
	if _, err := exec.LookPath(settings.Npx); err != nil {
		found.Level, found.Message = profile.Problem, found.Message+", but "+settings.Npx+" cannot be found"
	}
	return found
}
