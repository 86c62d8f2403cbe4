package cliapp

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// ListFlag returns a flag that may be repeated, and whose values keep their
// commas and spaces. Read it with Context.StringSlice.
func ListFlag(name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, KeepSpace: true}
}

// findCommand splits args into the words that name a command and the rest.
func findCommand(commands []*cli.Command, args []string) (path []string, command *cli.Command, rest []string) {
	for len(args) > 0 {
		i := slices.IndexFunc(commands, func(candidate *cli.Command) bool { return candidate.HasName(args[0]) })
		if i < 0 {
			break
		}
		command = commands[i]
		path, commands, args = append(path, args[0]), command.Subcommands, args[1:]
	}
	return path, command, args
}

// flagsFirst moves flags ahead of arguments: the library stops looking for them at the first argument.
func flagsFirst(command *cli.Command, args []string) ([]string, error) {
	if command == nil || len(command.Subcommands) > 0 {
		return args, nil
	}
	var flags, positional []string
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			positional, i = append(positional, args[i+1:]...), len(args)
		case arg == "--help" || arg == "-h":
			return []string{arg}, nil
		case len(arg) < 2 || arg[0] != '-':
			positional = append(positional, arg)
		case !takesValue(command, arg):
			flags = append(flags, arg)
		case i+1 == len(args):
			return nil, Usagef("%s needs a value", arg)
		default:
			flags = append(flags, arg, args[i+1])
			i++
		}
	}
	return slices.Concat(flags, []string{"--"}, positional), nil
}

func takesValue(command *cli.Command, arg string) bool {
	return strings.HasPrefix(arg, "-") && slices.ContainsFunc(command.Flags, func(flag cli.Flag) bool {
		described, ok := flag.(cli.DocGenerationFlag)
		return ok && described.TakesValue() && slices.Contains(flag.Names(), strings.TrimLeft(arg, "-"))
	})
}

func checkArity(usage string, args []string) error {
	expected := strings.Fields(usage)
	if len(args) < len(expected) && !strings.HasPrefix(expected[len(args)], "[") {
		return Usagef("missing %s", strings.TrimRight(expected[len(args)], ".…"))
	}
	if len(args) > len(expected) && !strings.Contains(usage, "...") && !strings.Contains(usage, "…") {
		return Usagef("unexpected argument %q", args[len(expected)])
	}
	return nil
}

func dashed(flagName string) string {
	if len(flagName) == 1 {
		return "-" + flagName
	}
	return "--" + flagName
}
