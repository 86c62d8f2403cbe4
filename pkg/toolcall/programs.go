package toolcall

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
)

// program models the commands that put literal text into files.
func (s *shell) program(words []string, stdin string) string {
	if len(words) == 0 {
		return ""
	}
	args := words[1:]
	if body := s.functions[words[0]]; body != nil {
		// Both branches of an "if" are taken, so a function that calls itself would never end.
		delete(s.functions, words[0])
		defer func() { s.functions[words[0]] = body }()
		return s.nested(func() string { return s.callFunction(body, args, stdin) })
	}
	switch path.Base(words[0]) {
	case "echo":
		return echo(args)
	case "printf":
		return s.printf(args)
	case "tee":
		for _, file := range operands(args) {
			s.write(s.resolve(file), stdin)
		}
	case "dd":
		for _, arg := range args {
			if file, ok := strings.CutPrefix(arg, "of="); ok {
				s.write(s.resolve(file), stdin)
			}
		}
	case "cat":
	case "cd", "pushd":
		s.changeDir(operands(args))
		return ""
	case "popd":
		s.changeDir([]string{"-"})
		return ""
	case "pwd":
		return s.pwd() + "\n"
	case "git":
		// The workspace is nearly always the repository's root.
		if slices.Equal(args, []string{"rev-parse", "--show-toplevel"}) {
			return startDir + "\n"
		}
		return ""
	case "read":
		if len(args) > 0 {
			s.variables[args[len(args)-1]] = strings.TrimSuffix(stdin, "\n")
		}
		return ""
	case "sudo", "env", "command", "builtin", "exec", "nohup", "timeout":
		return s.nested(func() string { return s.program(wrappedCommand(args), stdin) })
	case "eval":
		return s.nested(func() string { return s.script(strings.Join(args, " "), stdin) })
	case "sh", "bash", "dash", "zsh":
		return s.nested(func() string { return s.childShell(args, stdin) })
	case "apply_patch":
		for _, part := range parsePatch(s.spend(strings.Join(args, "\n") + stdin)) {
			part.Path = s.resolve(part.Path)
			s.parts = append(s.parts, part)
		}
		return ""
	default:
		return ""
	}
	return stdin
}

func (s *shell) changeDir(dirs []string) {
	last := len(s.earlierDirs) - 1
	switch {
	case len(dirs) == 0:
	case dirs[0] != "-":
		s.dir, s.earlierDirs = s.resolve(dirs[0]), append(s.earlierDirs, s.dir)
	case last >= 0:
		s.dir, s.earlierDirs = s.earlierDirs[last], s.earlierDirs[:last]
	}
}

// wrappedCommand skips the options and assignments of a program such as sudo or env.
func wrappedCommand(args []string) []string {
	for i, arg := range args {
		isValue := i > 0 && (args[i-1] == "-u" || args[i-1] == "-g")
		isDuration := strings.IndexAny(arg, "0123456789") == 0
		if !isValue && !isDuration && !isOption(arg) && !strings.Contains(arg, "=") {
			return args[i:]
		}
	}
	return nil
}

// nested runs a command inside a command. One that calls itself would give text without end.
func (s *shell) nested(run func() string) string {
	const maxDepth = 100
	s.depth++
	defer func() { s.depth-- }()
	if s.depth > maxDepth {
		s.budget = -1
	}
	if s.budget < 0 {
		return ""
	}
	return run()
}

func (s *shell) childShell(args []string, stdin string) string {
	defer s.isolate()()
	given := operands(args)
	if len(given) == 0 {
		return s.script(stdin, "")
	}
	for i, arg := range args[:len(args)-1] {
		if isOption(arg) && !strings.HasPrefix(arg, "--") && strings.Contains(arg, "c") {
			return s.script(args[i+1], stdin)
		}
	}
	return ""
}

func echo(args []string) string {
	escapes, ending := false, "\n"
	for len(args) > 0 && isOption(args[0]) && strings.Trim(args[0][1:], "neE") == "" {
		escapes = escapes || strings.Contains(args[0], "e")
		if strings.Contains(args[0], "n") {
			ending = ""
		}
		args = args[1:]
	}
	text := strings.Join(args, " ")
	if escapes {
		if decoded, _, err := expand.Format(nil, "%b", []string{text}); err == nil {
			text = decoded
		}
	}
	return text + ending
}

func (s *shell) printf(args []string) string {
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	}
	if len(args) == 0 {
		return ""
	}
	format, values := args[0], args[1:]
	var out strings.Builder
	for s.budget >= 0 {
		text, used, err := expand.Format(nil, format, values)
		if err != nil {
			return strings.Join(args, "\n")
		}
		out.WriteString(s.spend(text))
		if values = values[min(used, len(values)):]; used == 0 || len(values) == 0 {
			break
		}
	}
	return out.String()
}

func isOption(arg string) bool { return len(arg) > 1 && arg[0] == '-' }

func operands(args []string) []string { return slices.DeleteFunc(slices.Clone(args), isOption) }
