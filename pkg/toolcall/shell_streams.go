package toolcall

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// sink collects what goes into a file or a pipe, from all branches one after the other.
type sink struct {
	text strings.Builder
	// contents are the files as a whole, which a later cat or mv may pass on.
	contents []*sink
	// captures makes it a command substitution, where each branch gives a value of its own.
	captures bool
}

func (s *shell) print(printed string) { s.printTo(s.get(stdout).sink, printed) }

func (s *shell) printTo(out *sink, printed string) {
	if out == nil {
		return
	}
	if printed != unknown {
		s.printed++
	}
	if out.captures {
		s.set(captured, s.appended(s.get(captured), printed))
		return
	}
	out.text.WriteString(s.spend(printed))
	for _, content := range out.contents {
		content.text.WriteString(s.spend(printed))
	}
}

// divert reads statements in a subshell whose output goes to out.
func (s *shell) divert(out *sink, statements []*syntax.Stmt) {
	printed := s.printed
	s.now = s.settle(s.subshell(func() outcome {
		s.set(stdout, value{sink: out})
		return s.handling(false, func() outcome { return s.sequence(s.now, statements) })
	}))
	s.printed = printed
}

func (s *shell) outputOf(statements ...*syntax.Stmt) *sink {
	out := &sink{}
	s.divert(out, statements)
	return out
}

func (s *shell) substitute(statements []*syntax.Stmt) string {
	outer := s.valuesIn(s.now, captured)
	s.set(captured, text(""))
	s.divert(&sink{captures: true}, statements)
	printed := s.get(captured).Str
	s.set(captured, outer...)
	return s.spend(printed)
}

// namedPipe returns the path that stands for <(…) or >(…).
func (s *shell) namedPipe(process *syntax.ProcSubst) string {
	s.temporaries++
	path, pipe := "/dev/pipe"+strconv.Itoa(s.temporaries), &sink{}
	if process.Op == syntax.CmdOut {
		s.afterwards(func() outcome {
			s.set(stdin, text(pipe.text.String()))
			return s.sequence(s.now, process.Stmts)
		})
	} else {
		pipe = s.outputOf(process.Stmts...)
	}
	s.set(file(path), value{sink: pipe})
	return path
}

func (s *shell) input() string {
	if in := s.get(stdin); in.Set {
		return in.Str
	}
	return unknown
}

var standardStreams = map[string]key{"/dev/stdin": stdin, "/dev/stdout": stdout, "/dev/stderr": descriptor("2")}

// contentOf knows a file only if the command itself has written it.
func (s *shell) contentOf(name string) string {
	if name == "-" || standardStreams[name] == stdin {
		return s.input()
	}
	if content := s.get(file(s.resolve(name))).sink; content != nil {
		return content.text.String()
	}
	return unknown
}

// open returns nil for a device, such as /dev/null.
func (s *shell) open(name string, appends bool) *sink {
	if stream, ok := standardStreams[name]; ok {
		return s.get(stream).sink
	}
	path := s.resolve(name)
	if strings.HasPrefix(path, "/dev/") {
		return s.get(file(path)).sink
	}
	out := s.record(change{effect: Writes, path: path, fragment: appends})
	for _, earlier := range s.valuesIn(s.now, file(path)) {
		if appends && earlier.sink != nil {
			out.contents = append(out.contents, earlier.sink)
		}
	}
	if out.contents == nil {
		out.contents = []*sink{{}}
		if appends {
			out.contents[0].text.WriteString(unknown)
		}
		s.set(file(path), value{sink: out.contents[0]})
	}
	return out
}

func (s *shell) record(c change) *sink {
	c.sink = &sink{}
	if s.changes = append(s.changes, c); len(s.changes) > MaxParts {
		s.err = cmp.Or(s.err, ErrTooManyParts)
	}
	return c.sink
}

func (s *shell) redirected(statement *syntax.Stmt) outcome {
	start := s.now
	var changed []key
	for _, redirect := range statement.Redirs {
		numbers, target := s.redirection(redirect)
		if redirect.N != nil {
			numbers = []string{redirect.N.Value}
		}
		for _, number := range numbers {
			s.set(descriptor(number), target)
			changed = append(changed, descriptor(number))
		}
	}
	if statement.Cmd == nil && slices.Contains(changed, stdin) {
		s.print(s.input()) // as in $(<file)
	}
	// The redirections of a bare exec stay.
	if call, ok := statement.Cmd.(*syntax.CallExpr); ok && len(call.Args) == 1 && call.Args[0].Lit() == "exec" {
		changed = nil
	}
	return s.restore(s.command(statement.Cmd), start, changed)
}

// redirection returns the descriptors that are meant if none is named, and what they lead to.
func (s *shell) redirection(redirect *syntax.Redirect) (numbers []string, target value) {
	in, out, both := []string{"0"}, []string{"1"}, []string{"1", "2"}
	if redirect.Op == syntax.Hdoc || redirect.Op == syntax.DashHdoc {
		return in, text(s.hereDocument(redirect))
	}
	word := s.literal(redirect.Word)
	switch redirect.Op { //nolint:exhaustive // The others replace a file, or are not bash.
	case syntax.WordHdoc:
		return in, text(word + "\n")
	case syntax.RdrIn:
		return in, text(s.contentOf(word))
	case syntax.DplIn:
		return in, s.get(descriptor(word))
	case syntax.RdrInOut:
		return in, value{sink: s.open(word, true)}
	case syntax.DplOut:
		if strings.Trim(word, "0123456789-") == "" {
			return out, s.get(descriptor(word))
		}
		out = both
	case syntax.RdrAll, syntax.AppAll:
		out = both
	}
	return out, value{sink: s.open(word, redirect.Op == syntax.AppOut || redirect.Op == syntax.AppAll)}
}

func (s *shell) hereDocument(redirect *syntax.Redirect) string {
	if redirect.Hdoc == nil {
		return ""
	}
	var document string
	// A delimiter with quotes or a backslash switches expansion off.
	if delimiter := redirect.Word.Lit(); delimiter == "" || strings.Contains(delimiter, `\`) {
		document = s.spend(redirect.Hdoc.Lit())
	} else {
		document = s.expandWith(expand.Document, redirect.Hdoc)
	}
	if redirect.Op != syntax.DashHdoc {
		return document
	}
	var flush strings.Builder
	for line := range strings.Lines(document) {
		flush.WriteString(strings.TrimLeft(line, "\t"))
	}
	return flush.String()
}
