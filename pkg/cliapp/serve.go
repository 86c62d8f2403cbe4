package cliapp

import (
	"cmp"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/dsh"
)

const serveName = "serve"

// rawStdoutKey finds standard output without buffer or escaping in App.Metadata.
const rawStdoutKey = "stdout"

// ServeCommand returns the command by which DSH runs the plugin.
func ServeCommand(plugin dsh.Plugin) *cli.Command {
	plugin.Version = cmp.Or(plugin.Version, Version)
	return &cli.Command{
		Name:  serveName,
		Usage: "speak the plugin protocol on standard input and output (DSH starts this itself)",
		Description: Describe("Reads and writes JSON-RPC 2.0, one message a line, until input ends.",
			plugin.Name+" serve < requests.jsonl"),
		Action: func(c *cli.Context) error {
			ctx, stop := signal.NotifyContext(c.Context, os.Interrupt, syscall.SIGTERM)
			defer stop()
			stdout, _ := c.App.Metadata[rawStdoutKey].(io.Writer)
			err := dsh.Serve(ctx, plugin, c.App.Reader, stdout)
			if ctx.Err() != nil {
				return nil //nolint:nilerr // Being asked to stop is no failure.
			}
			return err
		},
	}
}
