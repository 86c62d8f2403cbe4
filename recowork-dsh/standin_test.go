package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// standInNpx takes the place of `npx --yes recowork`. It copies the folder $STAND_IN to its
// destination, and gives an AGENTS.md that is already there a block, as RecoWork does.
func standInNpx() {
	args := os.Args[1:]
	destination := args[len(args)-1]
	entries, err := os.ReadDir(destination)
	check(err)
	fmt.Printf("called with \"%s\"; found %d\n", strings.Join(args, " "), len(entries))

	agents := filepath.Join(destination, "AGENTS.md")
	existing, _ := os.ReadFile(agents)
	_ = os.Remove(agents)
	check(os.CopyFS(destination, os.DirFS(os.Getenv("STAND_IN"))))
	if existing != nil {
		block := fmt.Sprintf("\n<!-- recowork:start template=%s target=%s locale=%s -->\nTheir block\n<!-- recowork:end -->\n", args[3], args[5], args[7])
		check(os.WriteFile(agents, append(existing, block...), 0o644))
	}
	if message := os.Getenv("STAND_IN_FAILS"); message != "" {
		check(errors.New(message))
	}
}
