package structural

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A phrase is a run of a pattern's tokens between which a match can only have blanks, comments,
// punctuation and keywords. Text that lacks one of a pattern's phrases need not be parsed.
type phrase []string

func phrasesOf(root *goal) []phrase {
	var phrases []phrase
	var current phrase
	endPhrase := func() {
		if len(current) > 0 {
			phrases, current = append(phrases, current), nil
		}
	}
	var visit func(*goal)
	visit = func(g *goal) {
		if g.role == token {
			// Tokens such as Python's `not in` may be spaced in any way.
			current = append(current, strings.Fields(g.text)...)
			return
		}
		for i := range g.children {
			visit(&g.children[i])
		}
		// The code may have more children than a branch names, unless a bracket closes the list.
		if g.role != branch || !g.isBracketed() {
			endPhrase()
		}
	}
	visit(root)
	endPhrase()
	return phrases
}

func (g *goal) isBracketed() bool {
	if len(g.children) < 2 {
		return false
	}
	first, last := g.children[0], g.children[len(g.children)-1]
	if first.role != token || last.role != token {
		return false
	}
	pair := first.text + last.text
	return pair == "()" || pair == "[]" || pair == "{}"
}

func (p phrase) size() int {
	size := len(p)
	for _, token := range p {
		size += len(token)
	}
	return size
}

// prefilter looks for phrases in a text. When in doubt it says that one is there.
type prefilter struct {
	grammar *grammar
	text    string
	// budget is how many more bytes of gaps may be read, which keeps the search linear.
	budget int
}

// anchors returns offsets in text, ascending, such that every match contains one of them.
func (g *grammar) anchors(text string, phrases []phrase) []int {
	// A longer token or phrase is likely to be rarer.
	rarest := slices.MaxFunc(phrases, func(a, b phrase) int { return a.size() - b.size() })
	if !strings.Contains(text, slices.MaxFunc(rarest, func(a, b string) int { return len(a) - len(b) })) {
		return nil
	}
	f := prefilter{grammar: g, text: text, budget: 1000 + 4*len(text)}
	from := 0
	for _, p := range phrases {
		if from = f.index(p, from); from < 0 {
			return nil
		}
	}
	var anchors []int
	for at := f.index(rarest, 0); at >= 0; at = f.index(rarest, at+1) {
		anchors = append(anchors, at)
	}
	return anchors
}

// index returns the first offset, at or after from, at which p may start, or -1.
func (f *prefilter) index(p phrase, from int) int {
	for {
		i := strings.Index(f.text[from:], p[0])
		if i < 0 {
			return -1
		}
		at := from + i
		insideWord := at > 0 && isLetter(f.text[at-1]) && isLetter(f.text[at])
		if !insideWord && f.follow(p[1:], f.text[at+len(p[0]):]) {
			return at
		}
		from = at + 1
	}
}

// follow reports whether rest may start with the tokens.
func (f *prefilter) follow(tokens []string, rest string) bool {
	for len(tokens) > 0 {
		// Some blanks are not ASCII.
		if f.budget <= 0 || rest != "" && rest[0] >= utf8.RuneSelf {
			return true
		}
		token := tokens[0]
		length, isGap := f.lexeme(rest)
		f.budget -= length
		switch {
		case strings.HasPrefix(rest, token) && isGap && length > len(token):
			return true // Either the token, or the start of a longer keyword or a comment.
		case strings.HasPrefix(rest, token):
			tokens, length = tokens[1:], len(token)
		case !isGap:
			return false
		}
		rest = rest[length:]
	}
	return true
}

// lexeme measures the comment, word or single byte that rest starts with, and tells whether it
// may stand between two tokens of a phrase.
func (f *prefilter) lexeme(rest string) (length int, isGap bool) {
	switch {
	case rest == "":
		return 0, false
	case strings.HasPrefix(rest, f.grammar.lineComment):
		comment, _, _ := strings.Cut(rest, "\n")
		return len(comment), true
	case strings.HasPrefix(rest, "/*"):
		comment, _, _ := strings.Cut(rest[2:], "*/")
		if f.grammar.nestedComments && strings.Contains(comment, "/*") {
			f.budget = 0
		}
		return min(len("/**/")+len(comment), len(rest)), true
	case !isWordByte(rest[0]):
		return 1, true
	}
	for length < len(rest) && isWordByte(rest[length]) {
		length++
	}
	return length, f.grammar.keywords[rest[:length]]
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func isWordByte(c byte) bool { return isLetter(c) || c == '_' || '0' <= c && c <= '9' }
