package toolcall

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// outcome holds the states in which a command succeeds and fails. Each is nil if it cannot.
type outcome struct{ ok, failed *state }

func succeeded(st *state) outcome { return outcome{ok: st} }
func undecided(st *state) outcome { return outcome{st, st} }

func (o outcome) negated() outcome { return outcome{o.failed, o.ok} }

func (s *shell) either(a, b outcome) outcome {
	return outcome{s.join(a.ok, b.ok), s.join(a.failed, b.failed)}
}

func (s *shell) settle(o outcome) *state { return s.join(o.ok, o.failed) }

// restore gives the keys the values that they had at the start.
func (s *shell) restore(o outcome, start *state, keys []key) outcome {
	for _, k := range keys {
		values := s.valuesIn(start, k)
		o = outcome{s.with(o.ok, k, values), s.with(o.failed, k, values)}
	}
	return o
}

func (s *shell) handling(handled bool, read func() outcome) outcome {
	defer func(outer bool) { s.handled = outer }(s.handled)
	s.handled = handled
	return read()
}

func (s *shell) command(command syntax.Command) outcome {
	switch command := command.(type) {
	case nil:
		return undecided(s.now)
	case *syntax.CallExpr:
		return s.call(command)
	case *syntax.DeclClause:
		return s.attempt(func() { s.declare(command) })
	case *syntax.FuncDecl:
		s.define(command)
	case *syntax.Block:
		return s.sequence(s.now, command.Stmts)
	case *syntax.Subshell:
		return s.subshell(func() outcome { return s.sequence(s.now, command.Stmts) })
	case *syntax.BinaryCmd:
		return s.binary(command)
	case *syntax.IfClause:
		return s.ifClause(command)
	case *syntax.CaseClause:
		return s.caseClause(command)
	case *syntax.ForClause:
		return s.forClause(command)
	case *syntax.WhileClause:
		return s.whileClause(command)
	case *syntax.ArithmCmd:
		s.arithmetic(command.X)
	default:
		syntax.Walk(command, func(node syntax.Node) bool {
			statement, ok := node.(*syntax.Stmt)
			if ok {
				s.now = s.settle(s.subshell(func() outcome { return s.statement(statement) }))
			}
			return !ok
		})
	}
	return undecided(s.now)
}

func (s *shell) sequence(start *state, statements []*syntax.Stmt) outcome {
	result := succeeded(start)
	for i, statement := range statements {
		s.now = s.settle(result)
		result = s.handling(s.handled && i == len(statements)-1, func() outcome { return s.statement(statement) })
	}
	return result
}

func (s *shell) condition(start *state, statements ...*syntax.Stmt) outcome {
	return s.handling(true, func() outcome { return s.sequence(start, statements) })
}

func (s *shell) binary(command *syntax.BinaryCmd) outcome {
	start := s.now
	switch command.Op { //nolint:exhaustive // The others are pipes.
	case syntax.AndStmt:
		first := s.statement(command.X)
		s.now = first.ok
		result := s.either(outcome{failed: first.failed}, s.statement(command.Y))
		if result == (outcome{}) && first.ok != nil {
			// What follows "cd a && exit" is there for the failure of cd.
			result.failed = start
		}
		return result
	case syntax.OrStmt:
		first := s.condition(start, command.X)
		s.now = first.failed
		return s.either(succeeded(first.ok), s.statement(command.Y))
	}
	piped := s.outputOf(command.X)
	return s.subshell(func() outcome {
		s.set(stdin, text(piped.text.String()))
		return s.statement(command.Y)
	})
}

func (s *shell) ifClause(clause *syntax.IfClause) (result outcome) {
	untaken := s.now
	for ; clause != nil; clause = clause.Else {
		tested := s.condition(untaken, clause.Cond...)
		result, untaken = s.either(result, s.sequence(tested.ok, clause.Then)), tested.failed
	}
	return s.either(result, succeeded(untaken))
}

func (s *shell) caseClause(clause *syntax.CaseClause) (result outcome) {
	s.literal(clause.Word)
	untaken := s.now
	var fallen *state
	for _, item := range clause.Items {
		arm := s.sequence(s.join(untaken, fallen), item.Stmts)
		result, fallen = s.either(result, arm), nil
		if item.Op != syntax.Break {
			fallen = s.settle(arm)
		} else if slices.ContainsFunc(item.Patterns, func(pattern *syntax.Word) bool { return pattern.Lit() == "*" }) {
			untaken = nil
		}
	}
	return s.either(result, succeeded(untaken))
}

// catch ends the jumps of one kind that are made inside read.
func (s *shell) catch(jump string, read func() outcome) outcome {
	outer, jumped := s.jumps[jump], &outcome{}
	s.jumps[jump] = jumped
	result := read()
	s.jumps[jump] = outer
	return s.either(result, *jumped)
}

// jump does nothing where bash would refuse it, as it does a break outside a loop.
func (s *shell) jump(kind string) outcome {
	jumped := s.jumps[kind]
	if jumped == nil {
		return undecided(s.now)
	}
	*jumped = s.either(*jumped, undecided(s.now))
	return outcome{}
}

// subshell always leaves some state, so that a caller in the middle of a word can go on.
func (s *shell) subshell(read func() outcome) outcome {
	start, jumps, locals := s.now, s.jumps, s.locals
	s.jumps = map[string]*outcome{}
	result := s.catch("exit", read)
	s.jumps, s.locals = jumps, locals
	if result == (outcome{}) {
		return undecided(start)
	}
	leave := func(end *state) *state {
		if end == nil {
			return nil
		}
		return &state{start.own, end.shared}
	}
	return outcome{leave(result.ok), leave(result.failed)}
}

type function struct {
	body            *syntax.Stmt
	called, running bool
}

// define has a function read even if no call of it is seen, since xargs or find may make one.
func (s *shell) define(declaration *syntax.FuncDecl) {
	if declaration.Name == nil {
		return
	}
	name := declaration.Name.Value
	if known := s.functions[name]; known != nil && known.body == declaration.Body {
		return
	}
	f := &function{body: declaration.Body}
	s.functions[name] = f
	s.afterwards(func() outcome {
		if f.called {
			return outcome{}
		}
		s.set(stdout, value{})
		return s.callFunction(f, slices.Repeat([]string{unknown}, 9))
	})
}

func (s *shell) callFunction(f *function, args []string) outcome {
	start, outer := s.now, s.locals
	f.called, f.running, s.locals = true, true, []key{arguments}
	s.set(arguments, list(args))
	result := s.catch("return", func() outcome { return s.statement(f.body) })
	result = s.restore(result, start, s.locals)
	f.running, s.locals = false, outer
	return result
}
