package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/cliapp"
	"dshgo/pkg/confine"
	"dshgo/recowork-dsh/internal/initializer"
	"dshgo/recowork-dsh/internal/scaffold"
	"dshgo/recowork-dsh/internal/template"
)

func initCommand() *cli.Command {
	return &cli.Command{
		Name:      "init",
		Usage:     "create a workspace in a missing or empty folder",
		ArgsUsage: "DIR",
		Description: cliapp.Describe(templatesHelp,
			"recowork-dsh init --template idea-to-project --locale en ~/projects/bakery",
			"recowork-dsh init --template learning-engineering --locale zh ."),
		Flags:  generateFlags(),
		Action: generating(runInit),
	}
}

func runInit(ctx context.Context, c *cli.Context, choice template.Choice, source initializer.Initializer) error {
	dir, err := cliapp.AbsPath(c.Args().First())
	if err != nil {
		return err
	}
	root, rel, err := openAbove(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	result, err := scaffold.Create(ctx, root, rel, choice, source)
	if err != nil {
		return err
	}
	return cliapp.Report(c, result, func(w io.Writer) {
		cliapp.Printf(w, "Initialized %s (%s, %s)\n%s\n", result.Destination, result.Template, result.Locale, result.Output)
	})
}

// openAbove opens the deepest folder above dir that exists, and returns dir from there.
func openAbove(dir string) (root *confine.Root, rel string, err error) {
	if dir, err = confine.Real(dir); err != nil {
		return nil, "", err
	}
	for above := filepath.Dir(dir); ; above = filepath.Dir(above) {
		if root, err = confine.Open(above); !errors.Is(err, fs.ErrNotExist) || above == filepath.Dir(above) {
			rel, _ = confine.Rel(above, dir)
			return root, rel, err
		}
	}
}
