package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
)

// asDarwinCompiler is the first argument with which the go command runs this program as its C compiler.
const asDarwinCompiler = "darwin-cc"

// darwinCompiler returns the value of CC that passes compiler's arguments through runDarwinCompiler.
func darwinCompiler(compiler string) (string, error) {
	self, err := os.Executable()
	return fmt.Sprintf("'%s' %s %s", self, asDarwinCompiler, compiler), err
}

func runDarwinCompiler(command []string) error {
	cmd := exec.Command(command[0], withoutAppleLibraries(command[1:])...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	return cmd.Run()
}

// withoutAppleLibraries drops two libraries that Go always asks for and only Apple's SDK has.
// They serve DNS and iOS. If a plugin ever uses a symbol of theirs, the link fails and names it.
func withoutAppleLibraries(args []string) []string {
	var kept []string
	for ; len(args) > 0; args = args[1:] {
		switch {
		case args[0] == "-lresolv":
		case len(args) > 1 && slices.Equal(args[:2], []string{"-framework", "CoreFoundation"}):
			args = args[1:]
		default:
			kept = append(kept, args[0])
		}
	}
	return kept
}
