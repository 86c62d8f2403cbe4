package toolcall

import (
	"io"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

func (s *shell) literal(word *syntax.Word) string { return s.expandWith(expand.Literal, word) }

// expandWith takes a word apart if it must, so that one odd expansion hides nothing around it.
func (s *shell) expandWith(how func(*expand.Config, *syntax.Word) (string, error), word *syntax.Word) string {
	if s.err != nil {
		return ""
	}
	expanded, err := how(s.expansion(), word)
	if err == nil {
		return s.spend(expanded)
	}
	if len(word.Parts) == 1 {
		quoted, ok := word.Parts[0].(*syntax.DblQuoted)
		if !ok {
			return unknown
		}
		how, word = expand.Document, &syntax.Word{Parts: quoted.Parts}
	}
	var whole strings.Builder
	for i := range word.Parts {
		whole.WriteString(s.expandWith(how, &syntax.Word{Parts: word.Parts[i : i+1]}))
	}
	return s.spend(whole.String())
}

func (s *shell) fields(words []*syntax.Word) []string {
	var all []string
	config := s.expansion()
	for _, word := range words {
		start := len(all)
		for field, err := range expand.FieldsSeq(config, word) {
			if !s.afford(itemWork+len(field)) || err != nil {
				all = append(all[:start], s.literal(word))
				break
			}
			all = append(all, field)
		}
	}
	return all
}

func (s *shell) arithmetic(expression syntax.ArithmExpr) (result int, ok bool) {
	if expression == nil {
		return 0, false
	}
	result, err := expand.Arithm(s.expansion(), expression)
	return result, err == nil
}

func (s *shell) expansion() *expand.Config {
	return &expand.Config{
		Env: environment{s},
		CmdSubst: func(out io.Writer, substitution *syntax.CmdSubst) error {
			_, err := io.WriteString(out, s.substitute(substitution.Stmts))
			return err
		},
		ProcSubst: func(process *syntax.ProcSubst) (string, error) { return s.namedPipe(process), nil },
	}
}

// environment shows the shell's variables to package expand.
type environment struct{ s *shell }

func (e environment) Get(name string) expand.Variable {
	v := e.s.lookUp(name)
	if !e.s.afford(1 + len(v.Str) + len(v.List) + len(v.Map)) {
		return expand.Variable{}
	}
	return v.Variable
}

func (e environment) Set(name string, v expand.Variable) error {
	e.s.set(variable(name), value{Variable: v})
	return nil
}

func (environment) Each(func(string, expand.Variable) bool) {}

func (s *shell) lookUp(name string) value {
	switch name {
	case "@", "*":
		return list(s.get(arguments).List)
	case "#":
		return text(strconv.Itoa(len(s.get(arguments).List)))
	case "PWD":
		// Package expand asks for every word, which would have it read once for each directory.
		if !s.usesPWD {
			return value{}
		}
		return text(s.pwd())
	}
	if position, err := strconv.Atoi(name); err == nil && position > 0 {
		if args := s.get(arguments).List; position <= len(args) {
			return text(args[position-1])
		}
		return value{}
	}
	v := s.get(variable(name))
	if v.Declared() || s.defaulted[name] || name == "IFS" {
		return v
	}
	return text(unknown)
}
