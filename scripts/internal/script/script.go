// Package script holds what the commands in scripts/cmd share.
package script

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Main parses the command line, runs work on its arguments, and exits 1 if
// that fails. usage is the first part of the help text.
func Main(usage string, work func(args []string) error) {
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	for _, arg := range flag.Args() {
		if strings.HasPrefix(arg, "-") {
			Misuse("put the option " + arg + " before the arguments")
		}
	}
	if err := work(flag.Args()); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", filepath.Base(os.Args[0]), err)
		os.Exit(1)
	}
}

// Misuse explains a wrong command line and exits 2.
func Misuse(problem string) {
	fmt.Fprintln(os.Stderr, problem)
	flag.Usage()
	os.Exit(2)
}

// Choose returns the items that the arguments name, or all if there are none.
func Choose[T any](items []T, args []string, nameOf func(T) string) []T {
	if len(args) == 0 {
		return items
	}
	var names []string
	for _, item := range items {
		names = append(names, nameOf(item))
	}
	var chosen []T
	for _, arg := range args {
		// The shell completes a plugin's name as a folder.
		i := slices.Index(names, filepath.Clean(arg))
		if i < 0 {
			Misuse(fmt.Sprintf("%q is none of: %s", arg, strings.Join(names, ", ")))
		}
		chosen = append(chosen, items[i])
	}
	return chosen
}
