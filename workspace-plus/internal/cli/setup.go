package cli

import (
	"github.com/urfave/cli/v2"

	"dshgo/pkg/cliapp"
	"dshgo/pkg/profile"
	"dshgo/workspace-plus/internal/folders"
	"dshgo/workspace-plus/internal/plugin"
	"dshgo/workspace-plus/internal/report"
)

const defaultWorkspaceFlag = "default-workspace"

func setupCommand() *cli.Command {
	return cliapp.SetupCommand(cliapp.Setup{
		Row:   plugin.Name,
		Usage: "check the installation, and opt in for DSH's default workspace",
		Description: cliapp.Describe("The plugin needs no set-up. Labels are on in every workspace but the default one that newer DSH creates.",
			"workspace-plus setup --default-workspace on"),
		Flags: []cli.Flag{&cli.StringFlag{Name: defaultWorkspaceFlag, Usage: "`on` or off: whether labels apply in DSH's default workspace"}},
		After: setDefaultWorkspace,
	})
}

func setDefaultWorkspace(c *cli.Context, p profile.Profile, _, _ profile.Row) ([]string, error) {
	const where = "DSH's default workspace, on a DSH that has one"
	store := folders.Open(p.Home)
	if !c.IsSet(defaultWorkspaceFlag) {
		return report.Switched(where, store.DefaultEnabled(), folders.Result{}), nil
	}
	on, err := parseOnOff("--"+defaultWorkspaceFlag, c.String(defaultWorkspaceFlag))
	if err != nil {
		return nil, err
	}
	result, err := store.SetDefaultEnabled(on)
	return report.Switched(where, on, result), err
}
