package toolcall

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"
)

var withDefault = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{(\w+):?[-=+]`) })

func (s *shell) script(source string) outcome {
	parsed := s.parse(source)
	for parsed.err != nil {
		repaired, ok := s.repair(parsed)
		if !ok {
			break
		}
		parsed = repaired
	}
	// Bash too gives up at a syntax error, but it may see none here.
	if parsed.err != nil && mayChangeFiles(parsed.unread()) {
		s.syntaxErr = cmp.Or(s.syntaxErr, fmt.Errorf("%w (%w)", ErrSyntax, parsed.err))
	}
	for _, match := range withDefault().FindAllStringSubmatch(source, -1) {
		s.defaulted[match[1]] = true
	}
	s.usesPWD = s.usesPWD || strings.Contains(source, "PWD")
	return s.sequence(s.now, parsed.statements)
}

var toNoFile = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`>(?:&[\d-]|>? *(?:/dev/null|/dev/std\w+))`) })

func mayChangeFiles(source string) bool {
	source = toNoFile().ReplaceAllString(source, " ")
	words := strings.FieldsFunc(source, func(r rune) bool { return strings.ContainsRune(" \t\n;&|(`'\"", r) })
	return strings.Contains(source, ">") || slices.ContainsFunc(words, func(word string) bool { return changers[word] != nil })
}

// parsed holds the statements before the first error, if there is one.
type parsed struct {
	source     string
	statements []*syntax.Stmt
	err        error
}

func (s *shell) parse(source string) parsed {
	p := parsed{source: source}
	if !s.afford(statementWork + 3*len(source)) {
		return p
	}
	for statement, err := range syntax.NewParser().StmtsSeq(strings.NewReader(source)) {
		if p.err = err; err != nil {
			break
		}
		p.statements = append(p.statements, statement)
	}
	return p
}

func (p parsed) unread() string {
	if len(p.statements) == 0 {
		return p.source
	}
	return p.source[min(p.statements[len(p.statements)-1].End().Offset(), uint(len(p.source))):]
}

// fault says where and what the error is.
func (p parsed) fault() (offset int, message string) {
	if err, ok := errors.AsType[syntax.ParseError](p.err); ok {
		return int(err.Pos.Offset()), err.Text //nolint:gosec // At most the length of the source.
	}
	if err, ok := errors.AsType[syntax.LangError](p.err); ok {
		return int(err.Pos.Offset()), err.Feature //nolint:gosec // As above.
	}
	return 0, ""
}

// repair gets past what bash accepts and the parser does not. Bash finds a bad expansion, such as
// ${user.name} or a stray backtick in a here-document, only when it gets there, and carries on.
// So the nearest opening that is to blame for the error is made plain text.
func (s *shell) repair(p parsed) (repaired parsed, ok bool) {
	const maxSuspects = 8
	offset, message := p.fault()
	suspects := 0
	for at := min(offset, len(p.source)-1); at >= 0 && suspects < maxSuspects; at-- {
		source, isOpening := defuse(p.source, at)
		if !isOpening {
			continue
		}
		suspects++
		repaired = s.parse(source)
		if newOffset, newMessage := repaired.fault(); newOffset != offset+len(source)-len(p.source) || newMessage != message {
			return repaired, true
		}
	}
	return p, false
}

var arrayKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\[(?:[\w/$-]*\.[\w/$.-]*\]|[^\s\]["'][^\n\]["']+\](?:\+?=|[:}]))`)
})

// defuse breaks up the opening at an offset, if there is one.
func defuse(source string, at int) (defused string, ok bool) {
	before, after := source[:at], source[at:]
	switch {
	case strings.HasSuffix(before, `\`):
		return "", false
	case strings.HasPrefix(after, "(("), strings.HasPrefix(after, "$(("):
		// Where this is no arithmetic, bash reads it as a subshell.
		return before + strings.Replace(after, "((", "( (", 1), true
	case after[0] == '`':
		return before + `\` + after, true
	case strings.HasPrefix(after, "${"), strings.HasPrefix(after, "$("), strings.HasPrefix(after, "$["):
		// A backslash would not do between backticks.
		return before + "$" + unknown + after[1:], true
	case after[0] == '[' && arrayKey().MatchString(after):
		// The parser takes the key of an array for arithmetic, unless it is quoted.
		key, rest, _ := strings.Cut(after[1:], "]")
		return before + `["` + key + `"]` + rest, true
	}
	return "", false
}
