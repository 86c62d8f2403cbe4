package toolcall

import (
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// shell reads a command for the files that it writes and the literal text that goes into them.
// Nothing is run. Every branch counts as taken once, and what only a program could produce is
// left out.
type shell struct {
	parts []Part
	dir   string
	// earlierDirs is where popd and "cd -" lead back to.
	earlierDirs []string
	variables   map[string]string
	functions   map[string]*syntax.Stmt
	// budget is how much more text may be produced. A few assignments can double it each.
	budget int
	depth  int
}

func shellWrites(command, workdir string) ([]Part, error) {
	s := &shell{dir: workdir, variables: map[string]string{}, functions: map[string]*syntax.Stmt{}, budget: MaxBytes}
	if home, err := os.UserHomeDir(); err == nil {
		s.variables["HOME"] = home
	}
	s.script(command, "")
	if s.budget < 0 {
		return nil, ErrTooLarge
	}
	return s.parts, nil
}

// script and the methods like it return what they would print.
func (s *shell) script(source, stdin string) string {
	statements, err := parse(s.spend(source))
	if err != nil {
		// Bash finds a bad expansion in a here-document, such as a stray backtick, only when it gets
		// there, and carries on. With its delimiter quoted, such a text parses.
		statements, _ = parse(bareDelimiter().ReplaceAllString(source, "$1'$2'"))
	}
	var out strings.Builder
	for _, statement := range statements {
		out.WriteString(s.statement(statement, stdin))
	}
	return out.String()
}

var bareDelimiter = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(<<-? *)([A-Za-z_]\w*)`) })

// parse also returns what stands before a syntax error, since bash runs that.
func parse(source string) (statements []*syntax.Stmt, err error) {
	for statement, err := range syntax.NewParser().StmtsSeq(strings.NewReader(source)) {
		if err != nil {
			return statements, err
		}
		statements = append(statements, statement)
	}
	return statements, nil
}

func (s *shell) statement(statement *syntax.Stmt, stdin string) string {
	var targets []string
	diverted := false
	for _, redirect := range statement.Redirs {
		switch redirect.Op { //nolint:exhaustive // The others neither feed nor write text.
		case syntax.Hdoc, syntax.DashHdoc:
			stdin = s.hereDocument(redirect)
		case syntax.WordHdoc:
			stdin = s.literal(redirect.Word) + "\n"
		case syntax.DplOut:
			diverted = diverted || redirect.N == nil && redirect.Word.Lit() == "2"
		case syntax.RdrOut, syntax.AppOut, syntax.RdrClob, syntax.RdrAll, syntax.AppAll:
			target := s.resolve(s.literal(redirect.Word))
			if redirect.N == nil || redirect.N.Value == "1" {
				targets = append(targets, target)
			} else {
				s.write(target, "")
			}
		}
	}
	out := s.spend(s.command(statement.Cmd, stdin))
	for _, target := range targets {
		s.write(target, out)
	}
	if len(targets) > 0 || diverted {
		return ""
	}
	return out
}

func (s *shell) command(command syntax.Command, stdin string) string {
	switch command := command.(type) {
	case nil:
		return ""
	case *syntax.CallExpr:
		s.assign(command.Assigns)
		return s.program(s.fields(command.Args), stdin)
	case *syntax.DeclClause:
		s.assign(command.Args)
		return ""
	case *syntax.FuncDecl:
		// Its body is read below as well, since it may be called in a way that is not followed.
		if command.Name != nil {
			s.functions[command.Name.Value] = command.Body
		}
	case *syntax.Subshell:
		defer s.isolate()()
	case *syntax.ForClause:
		if loop, ok := command.Loop.(*syntax.WordIter); ok {
			return s.forEach(loop, command.Do, stdin)
		}
	case *syntax.BinaryCmd:
		if command.Op == syntax.Pipe || command.Op == syntax.PipeAll {
			return s.statement(command.Y, s.statement(command.X, stdin))
		}
	}
	var out strings.Builder
	syntax.Walk(command, func(node syntax.Node) bool {
		statement, ok := node.(*syntax.Stmt)
		if ok {
			out.WriteString(s.statement(statement, stdin))
		}
		return !ok
	})
	return out.String()
}

func (s *shell) forEach(loop *syntax.WordIter, body []*syntax.Stmt, stdin string) string {
	values := s.fields(loop.Items)
	if len(values) == 0 {
		values = []string{""}
	}
	var out strings.Builder
	for _, value := range values {
		s.variables[loop.Name.Value] = value
		for _, statement := range body {
			out.WriteString(s.again(statement, stdin))
		}
	}
	return out.String()
}

func (s *shell) callFunction(body *syntax.Stmt, args []string, stdin string) string {
	defer s.isolate()()
	for i, arg := range args {
		s.variables[strconv.Itoa(i+1)] = arg
	}
	return s.again(body, stdin)
}

// again makes each round pay for the source that it reads, since loops and calls multiply.
func (s *shell) again(statement *syntax.Stmt, stdin string) string {
	if s.budget -= int(statement.End().Offset() - statement.Pos().Offset()); s.budget < 0 { //nolint:gosec // At most MaxBytes.
		return ""
	}
	return s.statement(statement, stdin)
}

// isolate returns the function that undoes a subshell's changes.
func (s *shell) isolate() (restore func()) {
	dir, earlierDirs, variables := s.dir, slices.Clone(s.earlierDirs), maps.Clone(s.variables)
	s.budget -= len(earlierDirs) + len(variables)
	return func() { s.dir, s.earlierDirs, s.variables = dir, earlierDirs, variables }
}

func (s *shell) assign(assignments []*syntax.Assign) {
	for _, assignment := range assignments {
		if assignment.Name == nil || assignment.Value == nil {
			continue
		}
		value := s.literal(assignment.Value)
		if assignment.Append {
			value = s.spend(s.variables[assignment.Name.Value]) + value
		}
		s.variables[assignment.Name.Value] = value
	}
}

func (s *shell) hereDocument(redirect *syntax.Redirect) string {
	if redirect.Hdoc == nil {
		return ""
	}
	text := redirect.Hdoc.Lit()
	// A delimiter with quotes or a backslash switches expansion off.
	if delimiter := redirect.Word.Lit(); delimiter != "" && !strings.Contains(delimiter, `\`) {
		text = s.expandWith(expand.Document, redirect.Hdoc)
	}
	if redirect.Op != syntax.DashHdoc {
		return text
	}
	var flush strings.Builder
	for line := range strings.Lines(text) {
		flush.WriteString(strings.TrimLeft(line, "\t"))
	}
	return flush.String()
}

func (s *shell) literal(word *syntax.Word) string { return s.expandWith(expand.Literal, word) }

// expandWith falls back on the word as written, so that one odd expansion hides nothing around it.
func (s *shell) expandWith(how func(*expand.Config, *syntax.Word) (string, error), word *syntax.Word) string {
	text, err := how(s.expansion(), word)
	if err == nil {
		return text
	}
	var source strings.Builder
	_ = syntax.NewPrinter().Print(&source, word) // A Builder takes every write.
	return source.String()
}

func (s *shell) fields(words []*syntax.Word) []string {
	var all []string
	for _, word := range words {
		start := len(all)
		for field, err := range expand.FieldsSeq(s.expansion(), word) {
			if s.budget--; err != nil || s.budget < 0 {
				all = append(all[:start], s.literal(word))
				break
			}
			all = append(all, s.spend(field))
		}
	}
	return all
}

func (s *shell) expansion() *expand.Config {
	return &expand.Config{
		Env: expand.FuncEnviron(func(name string) string {
			if name == "PWD" {
				return s.pwd()
			}
			return s.spend(s.variables[name])
		}),
		CmdSubst: func(out io.Writer, substitution *syntax.CmdSubst) error {
			_, err := io.WriteString(out, s.command(&syntax.Subshell{Stmts: substitution.Stmts}, ""))
			return err
		},
		ProcSubst: func(*syntax.ProcSubst) (string, error) { return "/dev/fd/63", nil },
	}
}

func (s *shell) spend(text string) string {
	if s.budget -= len(text); s.budget < 0 {
		return ""
	}
	return text
}

// startDir stands for the directory in which the command starts, so that a path made from $PWD
// keeps its meaning after a cd.
const startDir = "/$PWD"

func (s *shell) pwd() string {
	if path.IsAbs(s.dir) || filepath.IsAbs(s.dir) {
		return s.dir
	}
	return startDir + "/" + s.dir
}

func (s *shell) resolve(name string) string {
	if below, ok := strings.CutPrefix(name, startDir); ok {
		return path.Clean("./" + below)
	}
	if name == "" || path.IsAbs(name) || filepath.IsAbs(name) {
		return name
	}
	return s.spend(path.Join(s.dir, name))
}

func (s *shell) write(target, text string) {
	if target != "" && !strings.HasPrefix(target, "/dev/") && len(s.parts) <= MaxParts {
		s.parts = append(s.parts, Part{Effect: Writes, Path: target, Text: s.spend(text)})
	}
}
