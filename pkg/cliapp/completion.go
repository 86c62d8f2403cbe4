package cliapp

import (
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// completeWord asks for the words that may follow those after it. The library's
// own completion is not used, because after "--" it runs the command itself.
const completeWord = "__complete"

// completionScript is a format for the program's name and a function name made from it.
// Each script falls back to file names when there is no candidate.
func completionScript(shell string) string {
	switch shell {
	case "bash":
		return `%[2]s() {
  local word=${COMP_WORDS[COMP_CWORD]}
  COMPREPLY=($(%[1]s __complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" "=$word" 2>/dev/null))
}
complete -o default -F %[2]s %[1]s
`
	case "zsh":
		return `#compdef %[1]s
%[2]s() {
  local -a found
  found=(${(f)"$(%[1]s __complete "${(@)words[2,CURRENT-1]}" "=${words[CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef %[2]s %[1]s
`
	case "fish":
		return `function %[2]s
  set -l word (commandline -ct)
  %[1]s __complete (commandline -opc)[2..] "=$word" 2>/dev/null
end
complete -c %[1]s -a '(%[2]s)'
`
	case "powershell":
		return `Register-ArgumentCompleter -Native -CommandName %[1]s -ScriptBlock {
  param($word, $line, $cursor)
  $before = @($line.CommandElements | Select-Object -Skip 1 | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { "$_" })
  %[1]s __complete @before "=$word"
}
`
	}
	return ""
}

func completionCommand(program string) *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a shell's completion script",
		ArgsUsage: "bash|zsh|fish|powershell",
		Description: Describe("Put the line for your shell in its start-up file.",
			"source <("+program+" completion bash)",
			"source <("+program+" completion zsh)",
			program+" completion fish | source",
			program+" completion powershell | Out-String | Invoke-Expression"),
		Action: func(c *cli.Context) error {
			script := completionScript(c.Args().First())
			if script == "" {
				return Usagef("unknown shell %q: choose bash, zsh, fish or powershell", c.Args().First())
			}
			Printf(c.App.Writer, script, program, "_"+strings.ReplaceAll(program, "-", "_"))
			return nil
		},
	}
}

// complete prints the candidates for the last word, which comes behind "=" because some shells drop an empty one.
func complete(w io.Writer, commands []*cli.Command, words []string) {
	if len(words) == 0 {
		return
	}
	typed, words := strings.TrimPrefix(words[len(words)-1], "="), words[:len(words)-1]
	_, command, rest := findCommand(commands, words)
	if command == nil {
		command = &cli.Command{Subcommands: commands, Flags: []cli.Flag{cli.VersionFlag}}
	}
	var candidates []string
	switch {
	case len(rest) > 0 && takesValue(command, rest[len(rest)-1]), slices.Contains(rest, "--"):
	case strings.HasPrefix(typed, "-"):
		for _, flag := range append(command.VisibleFlags(), cli.HelpFlag) {
			candidates = append(candidates, dashed(flag.Names()[0]))
		}
	case len(rest) == 0:
		for _, subcommand := range command.VisibleCommands() {
			candidates = append(candidates, subcommand.Name)
		}
		// Lower-case words in ArgsUsage are literal choices, not placeholders.
		if choices := command.ArgsUsage; strings.Contains(choices, "|") && choices == strings.ToLower(choices) {
			candidates = strings.Split(choices, "|")
		}
	}
	for _, candidate := range candidates {
		if strings.HasPrefix(candidate, typed) {
			Printf(w, "%s\n", candidate)
		}
	}
}
