package toolcall

import (
	"slices"
	"strings"
)

// options holds the values of each option, under its name without dashes.
type options map[string][]string

func (o options) has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return o[name] != nil })
}

func (o options) last(names ...string) string {
	for _, name := range names {
		if values := o[name]; values != nil {
			return values[len(values)-1]
		}
	}
	return ""
}

// leadingOptions stops at the first operand. valued names the options that take a value; one that
// ends in "?" takes it only from the same word.
func leadingOptions(args []string, valued string) (options, []string) {
	found := options{}
	return found, found.take(args, strings.Fields(valued))
}

// mixedOptions also finds the options that follow an operand, as GNU programs do.
func mixedOptions(args []string, valued string) (found options, operands []string) {
	found, names := options{}, strings.Fields(valued)
	for {
		if args = found.take(args, names); len(args) == 0 || found.has("--") {
			return found, append(operands, args...)
		}
		operands, args = append(operands, args[0]), args[1:]
	}
}

func (o options) take(args, valued []string) (rest []string) {
	add := func(name, attached string, isAttached bool) {
		if !isAttached && len(args) > 0 && slices.Contains(valued, name) {
			attached, args = args[0], args[1:]
		}
		o[name] = append(o[name], attached)
	}
	for len(args) > 0 && isOption(args[0]) && !o.has("--") {
		word := args[0]
		args = args[1:]
		if word == "--" {
			add(word, "", true)
			continue
		}
		if long, ok := strings.CutPrefix(word, "--"); ok {
			add(strings.Cut(long, "="))
			continue
		}
		for i := 1; i < len(word); i++ {
			name := word[i : i+1]
			if slices.Contains(valued, name) || slices.Contains(valued, name+"?") {
				add(name, word[i+1:], i+1 < len(word))
				break
			}
			o[name] = []string{""}
		}
	}
	return args
}

func isOption(arg string) bool { return len(arg) > 1 && arg[0] == '-' }

// withMinus spells the shell's own +e and +o like other options.
func withMinus(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if flags, ok := strings.CutPrefix(arg, "+"); ok {
			args[i] = "-" + flags
		}
	}
	return args
}

func first(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}
