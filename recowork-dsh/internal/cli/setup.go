package cli

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/cliapp"
	"dshgo/pkg/confine"
	"dshgo/pkg/profile"
	"dshgo/recowork-dsh/internal/config"
	"dshgo/recowork-dsh/internal/roots"
)

func setupCommand() *cli.Command {
	return cliapp.SetupCommand(cliapp.Setup{
		Row: config.Name,
		// RecoWork's own setup writes these markers, so its entry is taken over without asking.
		Marker: "RecoWork DSH setup",
		Usage:  "choose the folders in which the model and the cockpit may keep workspaces",
		Description: cliapp.Describe("The roots that you give replace the earlier ones. The profile's patch is backed up first.",
			"recowork-dsh setup --root ~/projects --root /srv/team",
			"recowork-dsh setup --recowork-package recowork@4.1.0",
			"recowork-dsh setup --unset recoworkPackage",
			"dsh plugin --profile web exec recowork-dsh setup --root ~/projects"),
		Flags: []cli.Flag{
			cliapp.ListFlag("root", "a `DIR` that holds projects, as an absolute path"),
			&cli.StringFlag{Name: "recowork-package", Usage: "have npx run this `PACKAGE` in place of the built-in templates"},
		},
		Settings: settings,
		After:    describeSetup,
	})
}

func settings(c *cli.Context) ([]profile.Setting, error) {
	var changed []profile.Setting
	if c.IsSet("root") {
		allowed, err := checkedRoots(c.StringSlice("root"))
		if err != nil {
			return nil, err
		}
		changed = append(changed, profile.Setting{Key: config.RootsKey, Value: allowed})
	}
	if spec := c.String("recowork-package"); c.IsSet("recowork-package") {
		err := config.CheckPackage(spec)
		if spec == "" {
			err = errors.New("to go back to the built-in templates, use --unset " + config.PackageKey)
		}
		if err != nil {
			return nil, cliapp.Usagef("--recowork-package: %w", err)
		}
		changed = append(changed, profile.Setting{Key: config.PackageKey, Value: spec})
	}
	if len(changed) == 0 && !c.IsSet("unset") {
		return nil, cliapp.Usagef("give the folder that holds your projects, as in: --root ~/projects")
	}
	return changed, nil
}

func checkedRoots(given []string) ([]string, error) {
	var allowed []string
	for _, root := range given {
		if expanded, _ := profile.ExpandHome(root); !filepath.IsAbs(expanded) {
			return nil, cliapp.Usagef("--root must be an absolute path, not %q", root)
		}
		path, err := cliapp.ProjectDir(root)
		if err == nil {
			path, err = confine.Real(path)
		}
		if err != nil {
			return nil, err
		}
		if !slices.Contains(allowed, path) {
			allowed = append(allowed, path)
		}
	}
	return allowed, nil
}

func describeSetup(_ *cli.Context, chosen profile.Profile, before, after profile.Row) ([]string, error) {
	now, err := config.Parse(after.Config)
	if err != nil {
		return nil, err
	}
	var lines []string
	for _, root := range now.Roots {
		lines = append(lines, "Allowed root: "+root)
	}
	if len(now.Roots) == 0 {
		lines = append(lines, "No root is allowed.")
	}
	earlier, _ := config.Parse(before.Config) // A config that was invalid allowed nothing.
	for _, root := range earlier.Roots {
		if path, _ := roots.Real(root); !slices.Contains(now.Roots, root) && !slices.Contains(now.Roots, path) {
			lines = append(lines, "Dropped root: "+root)
		}
	}
	for _, key := range before.Unevaluated {
		if strings.HasPrefix(key, config.RootsKey) && !slices.Contains(after.Unevaluated, key) {
			lines = append(lines, "Dropped root: the !!js expression at "+key)
		}
	}
	lines = append(lines, describeInitializer(now))
	if now.Package != "" {
		lines = append(lines, builtInAdvice(chosen))
	}
	return lines, nil
}

func describeInitializer(settings config.Config) string {
	if settings.Package == "" {
		return "Initializer: built-in templates (offline)"
	}
	return "Initializer: " + settings.Npx + " --yes " + settings.Package
}

func builtInAdvice(chosen profile.Profile) string {
	return "For the built-in templates, run: " + chosen.Command(config.Name, "setup", "--unset", config.PackageKey)
}
