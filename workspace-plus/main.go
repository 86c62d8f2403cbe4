// Command workspace-plus gives the folders of a project short labels that DeepSeek Harness understands.
package main

import (
	"dshgo/pkg/cliapp"
	"dshgo/workspace-plus/internal/cli"
)

func main() { cliapp.Main(cli.App()) }
