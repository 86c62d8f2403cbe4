// Package cliapp gives the three executables one command-line manner: help,
// completion, exit codes, output, and the serve, setup and doctor commands.
package cliapp

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// Version is the version of every executable.
const Version = "0.1.0"

const (
	exitFine    = 0
	exitRefused = 1
	exitUsage   = 2
)

// ErrFindings ends a command that has already printed what it found with exit code 1.
var ErrFindings = errors.New("there are findings")

type usageError struct{ error }

// Usagef returns an error that ends the command with exit code 2.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// App is one executable.
type App struct {
	Name        string
	Usage       string
	Description string
	// Each command's ArgsUsage is enforced: "NAME [FILE...]" takes one argument or more.
	Commands []*cli.Command
}

// Describe returns the Description of an app or command, ending in its examples.
func Describe(text string, examples ...string) string {
	if len(examples) > 0 {
		text += "\n\nExamples:\n  " + strings.Join(examples, "\n  ")
	}
	return strings.TrimSpace(text)
}

// Main runs the app as this process.
func Main(app App) {
	if len(os.Args) < 2 || os.Args[1] != serveName {
		postponeFirstCollection()
	}
	os.Exit(Run(app, os.Args, os.Stdin, os.Stdout, os.Stderr))
}

// postponeFirstCollection lets the heap reach 32 MB instead of 4, which most commands never do.
func postponeFirstCollection() {
	usual := debug.SetGCPercent(800)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

// Run runs the app and returns its exit code. args[0] is the program's name.
func Run(app App, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	buffered := bufio.NewWriterSize(stdout, 32<<10)
	out, errOut := &safeWriter{out: buffered}, &safeWriter{out: stderr, first: buffered}
	run := invocation{}
	program := &cli.App{
		Name:                      app.Name,
		HelpName:                  app.Name,
		Usage:                     app.Usage,
		Description:               app.Description,
		Version:                   Version,
		Commands:                  run.guard(slices.Concat(app.Commands, []*cli.Command{completionCommand(app.Name)})),
		Action:                    chooseCommand,
		OnUsageError:              keepUsageError,
		ExitErrHandler:            func(*cli.Context, error) {},
		DisableSliceFlagSeparator: true,
		Reader:                    stdin,
		Writer:                    out,
		ErrWriter:                 errOut,
		Metadata:                  map[string]any{rawStdoutKey: stdout},
	}
	var err error
	path, command, rest := findCommand(program.Commands, args[1:])
	if len(rest) > 0 && len(path) == 0 && rest[0] == completeWord {
		complete(out, program.Commands, rest[1:])
	} else if rest, err = flagsFirst(command, rest); err == nil {
		err = program.Run(slices.Concat(args[:1], path, rest))
	}
	_, misused := errors.AsType[usageError](err)
	if err != nil && !run.reachedAction {
		misused = true
		buffered.Reset(stdout) // The library has printed the whole help, which would bury the message.
	}
	if writeErr := errors.Join(out.finish(), buffered.Flush()); err == nil {
		err = writeErr
	}
	switch {
	case err == nil:
		return exitFine
	case misused:
		Printf(errOut, "%s: %v\nRun '%s --help' for usage.\n", app.Name, err, strings.Join(append([]string{app.Name}, path...), " "))
		return exitUsage
	case !errors.Is(err, ErrFindings):
		Printf(errOut, "%s: %v\n", app.Name, err)
	}
	return exitRefused
}

// invocation tells the library's errors, which are all about usage, from a command's own.
type invocation struct{ reachedAction bool }

// guard returns copies of the commands that check their arguments before they act.
func (run *invocation) guard(commands []*cli.Command) []*cli.Command {
	guarded := make([]*cli.Command, len(commands))
	for i, original := range commands {
		command := *original
		command.OnUsageError = keepUsageError
		if len(command.Subcommands) > 0 {
			command.Subcommands = run.guard(command.Subcommands)
			command.Action = chooseCommand
		} else {
			command.HideHelpCommand = true // "help" and "h" may be somebody's label or file.
			command.Action = func(c *cli.Context) error {
				run.reachedAction = true
				if err := checkArity(original.ArgsUsage, c.Args().Slice()); err != nil {
					return err
				}
				return original.Action(c)
			}
		}
		guarded[i] = &command
	}
	return guarded
}

func keepUsageError(_ *cli.Context, err error, _ bool) error {
	if name, ok := strings.CutPrefix(err.Error(), "flag provided but not defined: -"); ok {
		return Usagef("unknown flag %s", dashed(name))
	}
	return usageError{err}
}

// chooseCommand runs when the arguments name no command.
func chooseCommand(c *cli.Context) error {
	if c.Args().Present() {
		return Usagef("unknown command %q", c.Args().First())
	}
	if c.Command.Name == c.App.Name {
		return cli.ShowAppHelp(c)
	}
	return cli.ShowSubcommandHelp(c)
}
