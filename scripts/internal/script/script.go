// Package script holds what the commands in scripts/cmd share.
package script

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"dshgo/pkg/bundle"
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

// Plugins returns the plugins that the arguments name, or all if there are none.
func Plugins(names []string) []bundle.Plugin {
	if len(names) == 0 {
		return bundle.Plugins()
	}
	plugins := make([]bundle.Plugin, len(names))
	for i, name := range names {
		var err error
		// The shell completes a plugin's name as a folder.
		if plugins[i], err = bundle.Named(filepath.Clean(name)); err != nil {
			Misuse(err.Error())
		}
	}
	return plugins
}
