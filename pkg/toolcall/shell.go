package toolcall

import (
	"cmp"
	"os"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// shell reads a command for the files that it changes and the literal text that goes into them.
// Nothing is run and no file is opened, so no test is decided: every branch is a possibility.
type shell struct {
	// now is nil where no run of the command can get.
	now     *state
	slots   map[key]int
	choices *choices
	// handled says that the script has a branch for the failure of the present command.
	handled bool
	// jumps holds the states that break, continue, return and exit have left in.
	jumps     map[string]*outcome
	functions map[string]*function
	locals    []key
	// later holds what can be read only once the rest has been.
	later []func()
	// defaulted holds the variables for which the script has a default, as in ${dir:-src}.
	defaulted map[string]bool
	usesPWD   bool

	changes []change
	// printed and idleRounds tell whether a loop is worth going on with.
	printed, idleRounds, loops int

	temporaries int
	work, depth int
	err         error
	syntaxErr   error
}

// change is a part whose text may still grow.
type change struct {
	effect   Effect
	path     string
	fragment bool
	sink     *sink
}

// unknown stands for text that only a program or the environment could give. Unicode reserves
// the code point for such private use.
const unknown = "\uFFFF"

// Loops and calls multiply the work of reading a command, which is counted in bytes handled.
const (
	maxWork       = 8 * MaxBytes
	statementWork = 256
	itemWork      = 16
	maxDepth      = 10_000
)

func shellChanges(command, workdir string) ([]Part, error) {
	s := &shell{
		now: &state{}, slots: map[key]int{}, jumps: map[string]*outcome{},
		functions: map[string]*function{}, defaulted: map[string]bool{},
	}
	s.set(directory, text(workdir))
	s.set(variable("0"), text("bash"))
	if home, err := os.UserHomeDir(); err == nil {
		s.set(variable("HOME"), text(home))
	}
	s.catch("exit", func() outcome { return s.script(command) })
	for len(s.later) > 0 {
		read := s.later[0]
		s.later = s.later[1:]
		read()
	}
	if s.err != nil {
		return nil, s.err
	}
	return s.parts()
}

func (s *shell) parts() ([]Part, error) {
	var parts []Part
	seen, size := map[Part]bool{}, 0
	for _, c := range s.changes {
		part := Part{Effect: c.effect, Fragment: c.fragment, Text: strings.ReplaceAll(c.sink.text.String(), unknown, "")}
		if strings.Trim(c.path, unknown) != "" {
			part.Path = strings.ReplaceAll(c.path, unknown, "*")
		}
		if seen[part] || part.Path == "" && part.Text == "" {
			continue
		}
		if size += len(part.Text); size > MaxBytes {
			return nil, ErrTooLarge
		}
		seen[part] = true
		parts = append(parts, part)
	}
	return parts, s.syntaxErr
}

// afterwards reads something at the end, in the state of now.
func (s *shell) afterwards(read func() outcome) {
	start := s.now
	s.later = append(s.later, func() {
		s.now, s.handled = start, false
		s.explore(func() outcome { return s.subshell(read) })
	})
}

// afford reports whether the reading may go on after this much more work.
func (s *shell) afford(work int) bool {
	if s.work += work; s.work > maxWork {
		s.err = cmp.Or(s.err, ErrTooComplex)
	}
	return s.err == nil
}

func (s *shell) spend(text string) string {
	if len(text) > MaxBytes {
		s.err = cmp.Or(s.err, ErrTooLarge)
	}
	if !s.afford(len(text)) {
		return ""
	}
	return text
}

func (s *shell) statement(statement *syntax.Stmt) outcome {
	if s.now == nil {
		return outcome{}
	}
	s.depth++
	defer func() { s.depth-- }()
	if s.depth > maxDepth {
		s.err = cmp.Or(s.err, ErrTooComplex)
	}
	run := func() outcome { return s.explore(func() outcome { return s.redirected(statement) }) }
	switch {
	case statement.Background:
		return succeeded(s.settle(s.subshell(func() outcome { return s.handling(false, run) })))
	case statement.Negated:
		return s.handling(true, run).negated()
	}
	return run()
}
