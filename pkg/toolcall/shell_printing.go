package toolcall

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/expand"
)

func (s *shell) echo(args []string) {
	escapes, ending := false, "\n"
	for len(args) > 0 && isOption(args[0]) && strings.Trim(args[0][1:], "neE") == "" {
		escapes = escapes || strings.Contains(args[0], "e")
		if strings.Contains(args[0], "n") {
			ending = ""
		}
		args = args[1:]
	}
	line := strings.Join(args, " ")
	if escapes {
		line = unescape(line)
	}
	s.print(line + ending)
}

func unescape(escaped string) string {
	if decoded, _, err := expand.Format(nil, "%b", []string{escaped}); err == nil {
		return decoded
	}
	return escaped
}

func (s *shell) printf(args []string) {
	options, operands := leadingOptions(args, "v")
	switch {
	case len(operands) == 0:
	case options.has("v"):
		s.set(variable(options.last("v")), text(s.format(operands[0], operands[1:])))
	default:
		s.print(s.format(operands[0], operands[1:]))
	}
}

var directive = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%[-+ #.\d]*[%a-zA-Z]`) })

func (s *shell) format(format string, values []string) string {
	// Package expand lacks precisions and some directives, such as %f and %q.
	format = directive().ReplaceAllStringFunc(format, func(d string) string {
		if strings.ContainsAny(d, ".#") || !strings.ContainsAny(d[len(d)-1:], "%sbcdiuox") {
			return "%s"
		}
		return d
	})
	var out strings.Builder
	for s.afford(itemWork + len(format)) {
		formatted, used, err := expand.Format(nil, format, values)
		if err != nil {
			return unescape(format) + strings.Join(values, "\n")
		}
		out.WriteString(s.spend(formatted))
		if values = values[min(used, len(values)):]; used == 0 || len(values) == 0 {
			break
		}
	}
	return out.String()
}

func (s *shell) cat(args []string) {
	_, names := mixedOptions(args, "")
	s.printFiles(names)
}

func (s *shell) printFiles(names []string) {
	if len(names) == 0 {
		names = []string{"-"}
	}
	for _, name := range names {
		s.print(s.contentOf(name))
	}
}

// filter is a program that keeps most of its input, which therefore counts as it was given.
func (s *shell) filter(args []string) {
	s.print(unknown)
	s.printFiles(slices.DeleteFunc(slices.Clone(args), isOption))
}
