// Command dsh-rules gives DeepSeek Harness a project's rules, and enforces them.
package main

import (
	"dshgo/dsh-rules/internal/cli"
	"dshgo/dsh-rules/internal/plugin"
	"dshgo/pkg/cliapp"
)

func main() {
	app := cli.App()
	app.Commands = append(app.Commands, cliapp.ServeCommand(plugin.New()))
	cliapp.Main(app)
}
