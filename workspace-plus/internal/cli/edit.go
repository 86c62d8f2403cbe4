package cli

import (
	"strings"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/cliapp"
	"dshgo/workspace-plus/internal/folders"
	"dshgo/workspace-plus/internal/report"
)

func noteFlag() cli.Flag {
	return &cli.StringFlag{Name: "note", Usage: "one line of `TEXT` that tells the model what the folder holds"}
}

func addCommand() *cli.Command {
	return inWorkspace(&cli.Command{
		Name:      "add",
		Usage:     "give a folder a label",
		ArgsUsage: "LABEL PATH",
		Description: cliapp.Describe(`A label has up to 32 letters of any script, digits, ".", "_" or "-". Letter case is ignored.`,
			`workspace-plus add --note "Go API" backend ../api`,
			"workspace-plus add --workspace ~/shop/web 文档 ~/shop/docs"),
		Flags: []cli.Flag{noteFlag()},
	}, func(t target) error {
		path, err := t.folder(t.Args().Get(1))
		if err != nil {
			return err
		}
		result, err := t.store.Add(t.workspace, folders.Change{Label: new(t.Args().First()), Path: &path, Note: t.given("note")})
		return t.edited("Added", result, err)
	})
}

func updateCommand() *cli.Command {
	return inWorkspace(&cli.Command{
		Name:      "update",
		Usage:     "change a label's path, note or name",
		ArgsUsage: "LABEL",
		Description: cliapp.Describe("What is not given stays as it is. A new path clears the writable mark.",
			"workspace-plus update backend --path ../api-v2",
			`workspace-plus update backend --label api --note ""`),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "path", Usage: "point the label to `DIR`"},
			noteFlag(),
			&cli.StringFlag{Name: "label", Usage: "rename the label to `NEW`"},
			&cli.StringFlag{Name: "writable", Usage: "`on` lets the agent write there without asking, on a DSH that can grant folders; off ends that"},
		},
	}, func(t target) error {
		change, err := t.change()
		if err != nil {
			return err
		}
		result, err := t.store.Update(t.workspace, t.Args().First(), change)
		if err == nil && change.Writable != nil && *change.Writable {
			t.warn([]string{"The mark counts on a DSH that can grant extra folders. Any other still asks for approval at each write."})
		}
		return t.edited("Updated", result, err)
	})
}

func removeCommand() *cli.Command {
	return inWorkspace(&cli.Command{
		Name:        "remove",
		Usage:       "take a label away",
		ArgsUsage:   "LABEL",
		Description: cliapp.Describe("The folder stays as it is.", "workspace-plus remove backend"),
	}, func(t target) error {
		result, err := t.store.Remove(t.workspace, t.Args().First())
		return t.edited("Removed", result, err)
	})
}

func importCommand() *cli.Command {
	return inWorkspace(&cli.Command{
		Name:      "import",
		Usage:     "label the folders of a VS Code workspace",
		ArgsUsage: "FILE.code-workspace",
		Description: cliapp.Describe("Each label is made from the folder's name in the file, or else on disk. Folders that already have a label are skipped.",
			"workspace-plus import ../shop.code-workspace"),
	}, func(t target) error {
		source, err := cliapp.AbsPath(t.Args().First())
		if err != nil {
			return err
		}
		imported, err := t.store.Import(t.workspace, source)
		if err != nil {
			return err
		}
		t.warnIfOff(imported.Switch)
		return t.report(imported, report.Imported(imported))
	})
}

func switchCommand() *cli.Command {
	return inWorkspace(&cli.Command{
		Name:        "switch",
		Usage:       "switch a workspace's labels on or off",
		ArgsUsage:   "on|off",
		Description: cliapp.Describe("While they are off the labels are kept, but the model and @ do not see them.", "workspace-plus switch off"),
	}, func(t target) error {
		on, err := parseOnOff("switch", t.Args().First())
		if err != nil {
			return err
		}
		result, err := t.store.SetEnabled(t.workspace, folders.Default{}, on)
		if err != nil {
			return err
		}
		return t.report(result, report.Switched(t.workspace, on, result))
	})
}

func (t target) change() (folders.Change, error) {
	change := folders.Change{Label: t.given("label"), Note: t.given("note")}
	if t.IsSet("path") {
		path, err := t.folder(t.String("path"))
		if err != nil {
			return change, err
		}
		change.Path = &path
	}
	if t.IsSet("writable") {
		on, err := parseOnOff("--writable", t.String("writable"))
		if err != nil {
			return change, err
		}
		change.Writable = &on
	}
	if change == (folders.Change{}) {
		return change, cliapp.Usagef("update needs --path, --note, --label or --writable")
	}
	return change, nil
}

// folder refuses an empty path, which is an unset shell variable rather than the current directory.
func (t target) folder(typed string) (string, error) {
	if strings.TrimSpace(typed) == "" {
		return "", cliapp.Usagef("the folder's path is empty")
	}
	return cliapp.AbsPath(typed)
}

func (t target) given(flag string) *string {
	if !t.IsSet(flag) {
		return nil
	}
	return new(t.String(flag))
}

func (t target) edited(verb string, result folders.Result, err error) error {
	if err != nil {
		return err
	}
	t.warnIfOff(result.Switch)
	return t.report(result, report.Edited(verb, result))
}
