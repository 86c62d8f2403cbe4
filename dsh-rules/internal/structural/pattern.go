package structural

import (
	"errors"
	"slices"
	"strings"
	"time"

	"dshgo/dsh-rules/internal/bilingual"
)

// Pattern is an ast-grep pattern, compiled for one language. It is safe for concurrent use.
type Pattern struct {
	// readings holds one entry, unless the pattern is code that fits in several places.
	readings []reading
}

type reading struct {
	root    goal
	phrases []phrase
}

// goal is a node of a pattern.
type goal struct {
	role     role
	kind     *kind
	text     string // a token's text, or the name that a metavariable captures under
	children []goal
}

type role int

const (
	token     role = iota // a leaf, to be found as it is
	branch                // a node with children
	namedNode             // $X
	anyNode               // $$X, which also takes a keyword or punctuation
	anyNodes              // $$$X
)

const maxPatternBytes = 16 << 10

var (
	errEmpty   = bilingual.New("the pattern has no code to look for")
	errTooLong = bilingual.New("the pattern is longer than 16 KiB")
	errSyntax  = bilingual.New("the pattern is not a single expression, statement or declaration of Go, Rust, TypeScript, JavaScript or Python")
)

// Validate returns an error if there is no language in which pattern can match.
func Validate(pattern string) error {
	var err error
	for language := range languageCount {
		if _, err = Compile(language, pattern); !errors.Is(err, errSyntax) {
			break
		}
	}
	return err
}

// Compile reads pattern as code of the given language, in which $X stands for one node and $$$X
// for any number. Unlike ast-grep, it needs no help with code that cannot stand alone, such as
// a method, a case or a type.
func Compile(language Language, pattern string) (*Pattern, error) {
	pattern = strings.TrimSpace(pattern)
	if len(pattern) > maxPatternBytes {
		return nil, errTooLong
	}
	if role, _, ok := metavariable(pattern, "$"); pattern == "" || ok && role == anyNodes {
		return nil, errEmpty
	}
	g := language.grammar()
	pattern = withSigil(pattern, g.sigil)
	deadline := time.Now().Add(maxDuration)

	var plausible, doubtful []reading
	for _, around := range append([]frame{{}}, g.frames...) {
		t, err := g.parse(pattern, around, deadline)
		if err != nil {
			return nil, err
		}
		root, ok := t.asGoal()
		t.close()
		if !ok {
			continue
		}
		r := reading{root, phrasesOf(&root)}
		if root.isMisreading() {
			doubtful = append(doubtful, r)
			continue
		}
		plausible = append(plausible, r)
		if around == (frame{}) || around == rustFunction {
			break
		}
	}
	switch {
	case len(plausible) > 0:
		return &Pattern{plausible}, nil
	case len(doubtful) > 0:
		return &Pattern{doubtful[:1]}, nil
	}
	return nil, errSyntax
}

// asGoal converts the innermost node that spans the whole pattern, if the pattern parsed well.
func (t *tree) asGoal() (goal, bool) {
	for _, fault := range t.faults() {
		// A metavariable may stand where no identifier can, as in `match $X { $$$ }`.
		_, _, isVariable := metavariable(t.textOf(fault), t.grammar.sigil)
		if inside := fault.start >= 0 && fault.end <= len(t.text); !inside || !isVariable && fault.name != ";" {
			return goal{}, false
		}
	}
	var whole *node
	for n := t.childAt(&t.root, 0); n != nil && n.end >= len(t.text); n = t.childAt(n, 0) {
		if n.start == 0 {
			whole = n
		}
	}
	// A node may swallow the line end after it, but no code of the frame.
	if whole == nil || whole.end > len(t.text)+1 {
		return goal{}, false
	}
	return t.convert(whole), true
}

func (t *tree) convert(n *node) goal {
	text := t.textOf(n)
	if role, name, ok := metavariable(text, t.grammar.sigil); ok {
		return goal{role: role, text: name}
	}
	children := t.children(n)
	if len(children) == 0 || n.isComment() {
		return goal{role: token, kind: n.kind, text: strings.ReplaceAll(text, t.grammar.sigil, "$")}
	}
	converted := goal{role: branch, kind: n.kind}
	afterEllipsis := false
	for i := range children {
		child := &children[i]
		// An ellipsis takes the punctuation after it too, so that f($$$, x) matches f(x).
		if t.textOf(child) == "" || isTerminator(n.kind, child.kind) || afterEllipsis && !child.named {
			continue
		}
		g := t.convert(child)
		converted.children = append(converted.children, g)
		afterEllipsis = g.role == anyNodes
	}
	return converted
}

// isTerminator reports whether child only separates Go statements, as ; and a line end do alike.
func isTerminator(parent, child *kind) bool {
	return child.isLineEnd() || child.name == ";" && parent.name == "block"
}

// isMisreading catches `key: value` and `{ key: value }` read as labels, and the like.
func (g *goal) isMisreading() bool {
	if g.role != branch || len(g.children) == 0 {
		return false
	}
	// Python's grammar takes `else: x` for a variable with a type.
	if g.kind.name == "assignment" && slices.Contains([]string{"else", "except", "finally"}, g.children[0].text) {
		return true
	}
	return g.kind.misreading || g.kind.name == "statement_block" &&
		slices.ContainsFunc(g.children, func(child goal) bool { return child.role == branch && child.kind.misreading })
}

// metavariable reads text as $X, $$X or $$$X. The name is empty if nothing is captured: for $$$
// alone, and for names that start with an underscore.
func metavariable(text, sigil string) (r role, name string, ok bool) {
	name = strings.TrimLeft(text, sigil)
	switch count := (len(text) - len(name)) / len(sigil); {
	case count == 0 || count > 3 || name == "" && count < 3:
		return 0, "", false
	case name != "" && !startsName(name[0]):
		return 0, "", false
	case strings.ContainsFunc(name, func(c rune) bool { return c > 'z' || !startsName(byte(c)) && (c < '0' || c > '9') }):
		return 0, "", false
	case strings.HasPrefix(name, "_"):
		return namedNode + role(count-1), "", true
	default:
		return namedNode + role(count-1), name, true
	}
}

func startsName(c byte) bool { return c == '_' || 'A' <= c && c <= 'Z' }

// withSigil rewrites the dollar signs that start a metavariable, and leaves those of Rust's macros.
func withSigil(pattern, sigil string) string {
	var out strings.Builder
	for {
		before, _, found := strings.Cut(pattern, "$")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		rest := strings.TrimLeft(pattern[len(before):], "$")
		count := len(pattern) - len(before) - len(rest)
		if count == 3 || rest != "" && startsName(rest[0]) {
			out.WriteString(strings.Repeat(sigil, count))
		} else {
			out.WriteString(strings.Repeat("$", count))
		}
		pattern = rest
	}
}
