package toolcall

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// maxIdleRounds is how many rounds in a row may print nothing and change no file before a nest
// of loops is left. Each round takes every branch, so further ones would do the same.
const maxIdleRounds = 1000

// loop reads rounds for as long as round says that another is due.
func (s *shell) loop(round func() (more bool)) outcome {
	if s.loops == 0 {
		s.idleRounds = 0
	}
	s.loops++
	defer func() { s.loops-- }()
	return s.catch("break", func() outcome {
		for more := true; more && s.now != nil && s.afford(statementWork); {
			done := s.printed + len(s.changes)
			more = round()
			if s.idleRounds++; s.printed+len(s.changes) > done {
				s.idleRounds = 0
			}
			more = more && s.idleRounds < maxIdleRounds
		}
		return undecided(s.now)
	})
}

func (s *shell) loopBody(start *state, body []*syntax.Stmt) {
	s.now = s.settle(s.catch("continue", func() outcome {
		return s.handling(false, func() outcome { return s.sequence(start, body) })
	}))
}

func (s *shell) forClause(clause *syntax.ForClause) outcome {
	var name string
	var items []string
	switch loop := clause.Loop.(type) {
	case *syntax.CStyleLoop:
		s.arithmetic(loop.Init)
	case *syntax.WordIter:
		if name, items = loop.Name.Value, s.fields(loop.Items); !loop.InPos.IsValid() {
			items = s.get(arguments).List
		}
	}
	if len(items) == 0 {
		items = []string{unknown}
	}
	return s.loop(func() bool {
		s.set(variable(name), text(items[0]))
		items = items[1:]
		s.loopBody(s.now, clause.Do)
		return len(items) > 0
	})
}

// whileClause reads one round, and more for as long as they use up input.
func (s *shell) whileClause(clause *syntax.WhileClause) outcome {
	var ended *state
	result := s.loop(func() bool {
		input := s.valuesIn(s.now, stdin)
		tested := s.condition(s.now, clause.Cond...)
		if clause.Until {
			tested = tested.negated()
		}
		ended = s.join(ended, tested.failed)
		s.loopBody(tested.ok, clause.Do)
		return s.now != nil && !slices.EqualFunc(input, s.valuesIn(s.now, stdin), value.equals)
	})
	return s.either(result, undecided(ended))
}
