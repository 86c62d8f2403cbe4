// Command test runs every check of the repository.
package main

import (
	"fmt"
	"strings"
	"time"

	"dshgo/scripts/internal/script"
)

type suite struct {
	name, about string
	run         func() error
}

var suites = []suite{
	{"lint", "golangci-lint, on all Go code", lintGo},
	{"oxlint", "oxlint, on all TypeScript and JavaScript", lintTypeScript},
	{"types", "tsc, on the TypeScript source", checkTypes},
	{"workflows", "actionlint, on the GitHub workflows", lintWorkflows},
	{"ts", "the TypeScript unit tests", testTypeScript},
	{"go", "the Go tests: unit, testscript, real DSH and browser", testGo},
}

func main() {
	var usage strings.Builder
	usage.WriteString("Usage: scripts/test [SUITE...]\n\nRuns these suites (by default, all), and fetches the tools that they lack:\n")
	for _, s := range suites {
		fmt.Fprintf(&usage, "\n  %-10s %s", s.name, s.about)
	}
	script.Main(usage.String(), func(names []string) error {
		return runAll(script.Choose(suites, names, func(s suite) string { return s.name }))
	})
}

// runAll goes on after a failure, so that one run shows all there is to fix.
// A suite whose tools cannot be had fails; none is skipped.
func runAll(chosen []suite) error {
	var summary strings.Builder
	var failed []string
	for _, s := range chosen {
		fmt.Printf("\n== %s\n", s.about)
		started, verdict := time.Now(), "ok"
		if err := s.run(); err != nil {
			fmt.Println(err)
			verdict, failed = "FAIL", append(failed, s.name)
		}
		fmt.Fprintf(&summary, "%-4s  %-10s %4.0f s\n", verdict, s.name, time.Since(started).Seconds())
	}
	fmt.Print("\n", summary.String())
	if len(failed) > 0 {
		return fmt.Errorf("failed; to run again: scripts/test %s", strings.Join(failed, " "))
	}
	return nil
}
