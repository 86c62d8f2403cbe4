package toolcall

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

func (s *shell) sed(args []string) {
	options, names := mixedOptions(args, "e f l i? expression file line-length")
	// BSD sed wants a backup suffix after -i, which is nearly always empty.
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	scripts := slices.Concat(options["e"], options["expression"])
	if len(scripts) == 0 && !options.has("f", "file") && len(names) > 0 {
		scripts, names = names[:1], names[1:]
	}
	added := addedBy(strings.Join(scripts, "\n"), "saicdDgGhHnNpPqx=")
	switch {
	case options.has("i", "in-place"):
		s.editInPlace(names, added)
	case options.has("n", "quiet", "silent"):
		s.print(unknown)
	default:
		s.filter(names)
		// A substitution's words would be taken for names of files.
		if out := s.get(stdout).sink; out != nil && !out.captures {
			s.printTo(out, added)
		}
	}
}

func (s *shell) perl(args []string) {
	options, names := leadingOptions(args, "e E I i? m? M? F? x? d? D? C?")
	scripts := slices.Concat(options["e"], options["E"])
	if len(scripts) == 0 && len(names) > 0 {
		names = names[1:]
	}
	if !options.has("i") {
		s.print(unknown)
		return
	}
	// Of Perl, only a script that starts like one for sed is understood.
	script := strings.Join(scripts, "\n")
	if len(script) < 2 || script[0] != 's' || !strings.ContainsAny(script[1:2], "/|#!,@:~") {
		script = ""
	}
	s.editInPlace(names, addedBy(script, "s"))
}

func (s *shell) editInPlace(names []string, added string) {
	for _, name := range names {
		s.printTo(s.open(name, true), added)
	}
}

// sedCommand finds the letter of the next command, after its addresses.
var sedCommand = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:[\s;{}!,$~+\d]|/(?:\\.|[^\\/])*/I?)*([a-z=DGHNP])`)
})

// addedBy returns the replacements and the inserted lines of a sed script, up to the first
// command that is not among the known ones.
func addedBy(script, known string) string {
	var added strings.Builder
	for {
		match := sedCommand().FindStringSubmatch(script)
		if match == nil || !strings.Contains(known, match[1]) {
			return added.String()
		}
		script = script[len(match[0]):]
		var piece string
		switch command := match[1]; {
		case command == "s" && script != "":
			delimiter := script[0]
			_, script = sedText(script[1:], delimiter)
			piece, script = sedText(script, delimiter)
			script = strings.TrimLeft(script, "gpiImMsx0123456789")
		case strings.ContainsAny(command, "aic"):
			script = strings.TrimPrefix(strings.TrimPrefix(strings.TrimLeft(script, " "), `\`), "\n")
			piece, script = sedText(script, '\n')
		}
		if piece != "" {
			added.WriteString(piece + "\n")
		}
	}
}

// sedText decodes up to a delimiter. What a replacement takes from the match is not known.
func sedText(script string, delimiter byte) (decoded, rest string) {
	var out strings.Builder
	for i := 0; i < len(script); i++ {
		switch c := script[i]; {
		case c == delimiter:
			return out.String(), script[i+1:]
		case c == '&' && delimiter != '\n':
			out.WriteString(unknown)
		case c != '\\' || i+1 == len(script):
			out.WriteByte(c)
		default:
			i++
			switch c = script[i]; {
			case c == 'n' || c == 't':
				out.WriteString(unescape(script[i-1 : i+1]))
			case c >= '0' && c <= '9':
				out.WriteString(unknown)
			default:
				out.WriteByte(c)
			}
		}
	}
	return out.String(), ""
}
