// Command recowork-dsh is the RecoWork plugin for DeepSeek Harness, and its command line.
package main

import (
	"dshgo/pkg/cliapp"
	"dshgo/recowork-dsh/internal/cli"
	"dshgo/recowork-dsh/internal/plugin"
)

func main() { cliapp.Main(cli.App(plugin.New(cliapp.Version))) }
