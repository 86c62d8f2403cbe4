package match

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Doubt tells of the first part of the pattern that is valid but hardly does what its author
// meant, such as another engine's syntax. It is nil if there is none.
func (p *Pattern) Doubt() error { return p.doubt }

// MatchesEveryText reports whether the pattern needs no character, as foo| and x* do.
func (p *Pattern) MatchesEveryText() bool {
	return p.root.alwaysMatchesAt(true) || p.root.alwaysMatchesAt(false)
}

// HasEmptyAlternative reports whether a stray | stands outside all groups.
func (p *Pattern) HasEmptyAlternative() bool {
	return p.root.kind == nodeChoice &&
		slices.ContainsFunc(p.root.subs, func(sub *node) bool { return sub.kind == nodeSequence && len(sub.subs) == 0 })
}

// alwaysMatchesAt reports whether n matches nothing at the start, or else the end, of any text.
func (n *node) alwaysMatchesAt(start bool) bool {
	switch n.kind {
	case nodeSequence, nodeGroup:
		return !slices.ContainsFunc(n.subs, func(sub *node) bool { return !sub.alwaysMatchesAt(start) })
	case nodeChoice:
		return slices.ContainsFunc(n.subs, func(sub *node) bool { return sub.alwaysMatchesAt(start) })
	case nodeRepeat:
		return n.min == 0 || n.subs[0].alwaysMatchesAt(start)
	case nodePeek:
		return n.negated && n.behind == start
	default:
		return false
	}
}

func (p *parser) doubt(at int, format string, args ...any) {
	if p.firstDoubt == nil {
		p.firstDoubt = p.located(at, format, args...)
	}
}

// doubtEscape follows the escape at start, which stands for its own character.
func (p *parser) doubtEscape(start int) {
	switch letter := p.peek(-1); {
	case !isLetter(letter):
	case letter|0x20 == 'p' && (p.peek(0) == '{' || p.peek(0) == 'L'):
		p.doubt(start, `\%c is a plain letter, not a Unicode property: write ranges, such as [\u4e00-\u9fff] for Chinese or [\u2600-\u27bf\ud83c-\ud83e] for emoji`, letter)
	case (letter == 'u' || letter == 'x') && p.peek(0) == '{':
		p.doubt(start, `\%c{…} is not a character's number: write the character itself, or \u and four digits`, letter)
	case letter == 'A' || letter|0x20 == 'z':
		p.doubt(start, `\%c is a plain letter: write ^ for the start of the text and $ for its end`, letter)
	default:
		p.doubt(start, `\%c is a plain letter in JavaScript: leave out the backslash, or write \\ to match one`, letter)
	}
}

// doubtNamedClass looks for a POSIX class such as [:space:] at start.
func (p *parser) doubtNamedClass(start int) {
	rest := p.source[start:]
	if len(rest) < 2 || rest[0] != '[' || rest[1] != ':' {
		return
	}
	name, _, closed := strings.Cut(string(utf16.Decode(rest[2:min(len(rest), len("[:xdigit:]"))])), ":]")
	if closed && len(name) >= len("word") && !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLower(r) }) {
		p.doubt(start, `[:%s:] is a set of plain characters in JavaScript: write \s, \d, \w or ranges such as [a-z]`, name)
	}
}

// pairAt returns the character past U+FFFF whose first unit is at start.
func (p *parser) pairAt(start int) (rune, bool) {
	if start < 0 || start+1 >= len(p.source) {
		return 0, false
	}
	r := utf16.DecodeRune(rune(p.source[start]), rune(p.source[start+1]))
	return r, r != utf8.RuneError
}

func (p *parser) doubtClassMember(start int) {
	if r, ok := p.pairAt(start); ok {
		p.doubt(start, `[ ] takes %c for two halves, which other characters share: write alternatives, as in (?:%[1]c|x)`, r)
	}
}

// doubtCount follows the literal at start, which is a { or half of a character.
func (p *parser) doubtCount(start int) {
	if p.source[start] == '{' && p.peek(0) == ',' && isDigit(p.peek(1)) {
		p.doubt(start, "{,n} is plain text in JavaScript: write {0,n}")
	}
	// A + only repeats what is there already, so it changes no verdict at the pattern's end.
	next := p.peek(0)
	counted := next == '?' || next == '*' || next == '{' && isDigit(p.peek(1)) || next == '+' && p.peek(1) != noUnit
	if r, ok := p.pairAt(start - 1); ok && counted {
		p.doubt(start-1, "a count repeats only the second half of %c: put it in a group, as in (?:%[1]c)", r)
	}
}

// doubtBoundary follows the \b at start. Between an ASCII word and another script it is meant.
func (p *parser) doubtBoundary(start int) {
	before, after := p.source[:start], p.source[p.pos:]
	if len(before) > 0 && before[len(before)-1] == ')' {
		before = before[:len(before)-1]
	}
	for _, opener := range "(?:" {
		if len(after) == 0 || rune(after[0]) != opener {
			break
		}
		after = after[1:]
	}
	var last, next rune
	if len(before) > 0 {
		last = rune(before[len(before)-1])
	}
	if len(after) > 0 {
		next = rune(after[0])
	}
	isForeign := func(r rune) bool { return r >= utf8.RuneSelf && (unicode.IsLetter(r) || utf16.IsSurrogate(r)) }
	if isForeign(next) && !isWord(last) && last != '+' || isForeign(last) && !isWord(next) && next != '\\' {
		p.doubt(start, `\b knows only ASCII words, so beside other letters it fails where a word ends: leave it out`)
	}
}
