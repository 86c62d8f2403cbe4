// Package fuzzy ranks paths against a few typed characters.
//
// A folder can hold 100,000 files, so a directory is compared once, in Query.In, and each of its
// files then costs only a look at its name. All text is expected to be folded by the caller.
package fuzzy

import (
	"strings"
	"unicode/utf8"
)

// The kinds of match, best first. Bonuses within a kind never reach the next kind.
const (
	whole     = 7000 // the name itself
	stem      = 6000 // the name without its extension
	prefix    = 5000
	word      = 4000 // inside the name, from the start of a word
	inside    = 3000
	directory = 2500 // inside the directory's path
	scattered = 1000 // the name holds the characters in order
	spread    = 1    // the path as a whole holds them in order

	maxBonus = 1400
)

// Query is what the user typed, split at its last slash.
type Query struct{ dir, name string }

// Parse reads typed as "part of a directory/part of a name".
func Parse(typed string) Query {
	slash := strings.LastIndexByte(typed, '/') + 1
	return Query{dir: typed[:slash], name: typed[slash:]}
}

// Scope scores the names in one directory.
type Scope struct {
	name string
	// rest is the end of name that the directory's path does not supply.
	rest      string
	inDirName bool
	base      int
}

// In compares the query with dir, which is empty or ends in a slash. It reports false if nothing
// directly in dir can match.
func (q Query) In(dir string) (Scope, bool) {
	unmatched, below := consume(q.dir, dir)
	if unmatched != "" {
		return Scope{}, false
	}
	rest, _ := consume(q.name, below)
	return Scope{name: q.name, rest: rest, inDirName: strings.Contains(below, q.name), base: q.dirScore(dir)}, true
}

func (q Query) dirScore(dir string) int {
	switch {
	case q.dir == "":
		return 0
	case dir == q.dir:
		return whole
	case strings.HasSuffix(dir, q.dir):
		return prefix
	case strings.Contains(dir, q.dir[:len(q.dir)-1]):
		return inside
	}
	return 0
}

// Score is higher the better name matches, and 0 if it does not match.
func (s Scope) Score(name string) int {
	if score := s.nameScore(name); score > 0 {
		return s.base + score
	}
	return 0
}

func (s Scope) nameScore(name string) int {
	if s.name == "" {
		return spread
	}
	if unmatched, _ := consume(s.rest, name); unmatched != "" {
		return 0
	}
	if at := strings.Index(name, s.name); at >= 0 {
		return substringScore(name, s.name, at)
	}
	if s.inDirName {
		return directory
	}
	if bonus, ok := scatter(s.name, name); ok {
		return scattered + min(bonus, maxBonus)
	}
	return spread
}

func substringScore(name, part string, first int) int {
	switch {
	case len(name) == len(part):
		return whole
	case first == 0 && strings.LastIndexByte(name, '.') == len(part):
		return stem
	case first == 0:
		return prefix
	}
	for at := first; at+len(part) <= len(name); at++ {
		if isSeparator(name[at-1]) && strings.HasPrefix(name[at:], part) {
			return word
		}
	}
	return inside
}

// scatter rewards characters that follow each other or start a word, as initials do.
func scatter(typed, name string) (bonus int, ok bool) {
	at := 0
	for _, r := range typed {
		gap := strings.IndexRune(name[at:], r)
		if gap < 0 {
			return 0, false
		}
		at += gap
		if gap == 0 || isSeparator(name[at-1]) {
			bonus += 20
		}
		_, size := utf8.DecodeRuneInString(name[at:])
		at += size
	}
	return bonus, true
}

// consume finds the characters of typed in text, in order, for as long as it can. It returns what
// is left of both.
func consume(typed, text string) (unmatched, after string) {
	for i, r := range typed {
		at := strings.IndexRune(text, r)
		if at < 0 {
			return typed[i:], text
		}
		_, size := utf8.DecodeRuneInString(text[at:])
		text = text[at+size:]
	}
	return "", text
}

func isSeparator(b byte) bool { return b == '-' || b == '_' || b == '.' || b == ' ' }
