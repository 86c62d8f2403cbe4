// Command bench measures the plugins beside their peers. Each other file holds one group of
// cases, and registers it.
package main

import (
	"fmt"
	"os"
	"strings"

	"dshgo/scripts/internal/bench"
	"dshgo/scripts/internal/script"
)

const usage = `Usage: scripts/bench [GROUP...]

Measures each group (by default, all) beside its peer and prints one Markdown table.
Exits 1 if a target is missed. The first run fetches the peer, about 700 MB.

Groups: %s
`

var groups []bench.Group

func register(name string, run func(*bench.B)) {
	groups = append(groups, bench.Group{Name: name, Run: run})
}

func main() {
	var names []string
	for _, group := range groups {
		names = append(names, group.Name)
	}
	script.Main(fmt.Sprintf(usage, strings.Join(names, ", ")), func(args []string) error {
		return bench.Run(script.Choose(groups, args, func(g bench.Group) string { return g.Name }), os.Stdout)
	})
}
