package toolcall

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

func (s *shell) call(call *syntax.CallExpr) outcome {
	words := s.fields(call.Args)
	start := s.now
	var assigned []key
	for _, assignment := range call.Assigns {
		s.assign(assignment)
		assigned = append(assigned, variable(assignment.Name.Value))
	}
	if len(words) == 0 {
		return s.attempt(func() {})
	}
	// Every branch is taken, so a function that calls itself would never end.
	if f := s.functions[words[0]]; f != nil && !f.running {
		return s.restore(s.callFunction(f, words[1:]), start, assigned)
	}
	return s.restore(s.program(words), start, assigned)
}

// attempt takes a command to succeed, unless the script is prepared for it to fail and do nothing.
func (s *shell) attempt(act func()) outcome {
	before := s.now
	act()
	if s.handled {
		return outcome{s.now, before}
	}
	return succeeded(s.now)
}

// helpers are the commands that change no file, but bear on the paths and texts of those that do.
var helpers = map[string]func(*shell, []string){
	"cd": (*shell).changeDir, "pushd": (*shell).pushDir, "popd": (*shell).popDir, "pwd": (*shell).printDir,
	"dirname": (*shell).dirname, "basename": (*shell).basename, "realpath": (*shell).realpath, "readlink": (*shell).realpath,
	"mkdir": (*shell).makeDir, "mktemp": (*shell).makeTemporary,
	"set": (*shell).setArguments, "shift": (*shell).shift, "unset": (*shell).unset,
	"mapfile": (*shell).readLines, "readarray": (*shell).readLines,
	"echo": (*shell).echo, "printf": (*shell).printf, "cat": (*shell).cat,
	"sort": (*shell).filter, "uniq": (*shell).filter, "envsubst": (*shell).filter, "expand": (*shell).filter,
}

// wrappers run the command in their arguments. With each are its options that take a value.
var wrappers = map[string]string{
	"sudo": "u g p user group", "env": "u unset", "timeout": "k s kill-after signal", "nice": "n adjustment",
	"stdbuf": "i o e", "exec": "a", "command": "", "builtin": "", "nohup": "", "time": "f o",
}

func (s *shell) program(words []string) outcome {
	name, args := path.Base(words[0]), words[1:]
	if act := helpers[name]; act != nil {
		return s.attempt(func() { act(s, args) })
	}
	if act := changers[name]; act != nil {
		return s.attempt(func() { act(s, args) })
	}
	if inner := unwrap(name, args); len(inner) > 0 && s.afford(itemWork*len(inner)) {
		return s.program(inner)
	}
	switch name {
	case "break", "continue", "return", "exit":
		return s.jump(name)
	case "trap":
		s.afterwards(func() outcome { return s.script(first(args)) })
		return succeeded(s.now)
	case "true", ":", "exec":
		return succeeded(s.now)
	case "false":
		return outcome{failed: s.now}
	case "[", "test":
		return undecided(s.now)
	case "read":
		return s.read(args)
	case "eval":
		return s.script(strings.Join(args, " "))
	case "source", ".":
		return s.catch("return", func() outcome { return s.script(s.contentOf(first(args))) })
	case "sh", "bash", "dash", "zsh":
		return s.subshell(func() outcome { return s.childShell(args) })
	case "git":
		// The workspace is nearly always the repository's root.
		if slices.Equal(args, []string{"rev-parse", "--show-toplevel"}) {
			return s.attempt(func() { s.print(startDir + "\n") })
		}
		s.git(args)
	}
	result := s.attempt(func() { s.print(unknown) })
	if s.handled {
		return result
	}
	return undecided(result.ok)
}

func unwrap(name string, args []string) []string {
	valued, ok := wrappers[name]
	if !ok {
		return nil
	}
	options, words := leadingOptions(args, valued)
	if name == "command" && options.has("v", "V") {
		return nil
	}
	if name == "timeout" && len(words) > 0 {
		words = words[1:]
	}
	for len(words) > 0 && strings.Contains(words[0], "=") {
		words = words[1:]
	}
	return words
}

func (s *shell) childShell(args []string) outcome {
	options, operands := leadingOptions(withMinus(args), "o O rcfile init-file")
	operands = args[len(args)-len(operands):]
	var source string
	switch {
	case options.has("n"): // checks the syntax only
	case len(operands) == 0 || options.has("s"):
		source = s.input()
		s.set(stdin, value{})
	case options.has("c"):
		source, operands = operands[0], operands[1:]
		if len(operands) > 0 {
			s.set(variable("0"), text(operands[0]))
			operands = operands[1:]
		}
	default:
		source = s.contentOf(operands[0])
		s.set(variable("0"), text(operands[0]))
		operands = operands[1:]
	}
	s.set(arguments, list(operands))
	return s.script(source)
}
