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

// anchors returns offsets in text, ascending, such that every match contains one of them.
func (r *reading) anchors(text string, keywords map[string]bool) []int {
	// A longer token or phrase is likely to be rarer.
	rarest := slices.MaxFunc(r.phrases, func(a, b phrase) int { return a.size() - b.size() })
	if !strings.Contains(text, slices.MaxFunc(rarest, func(a, b string) int { return len(a) - len(b) })) {
		return nil
	}
	var anchors []int
	for at := rarest.index(text, 0, keywords); at >= 0; at = rarest.index(text, at+1, keywords) {
		anchors = append(anchors, at)
	}
	if len(anchors) == 0 {
		return nil
	}
	from := 0
	for _, p := range r.phrases {
		if from = p.index(text, from, keywords); from < 0 {
			return nil
		}
	}
	return anchors
}

func (p phrase) size() int {
	size := len(p)
	for _, token := range p {
		size += len(token)
	}
	return size
}

// index returns the first offset, at or after from, at which the phrase may start, or -1.
func (p phrase) index(text string, from int, keywords map[string]bool) int {
	for {
		i := strings.Index(text[from:], p[0])
		if i < 0 {
			return -1
		}
		if p.continuesAt(text, from+i+len(p[0]), keywords) {
			return from + i
		}
		from += i + 1
	}
}

// maxGap bounds the look past a token. A wider gap is left for the parser to judge.
const maxGap = 200

func (p phrase) continuesAt(text string, at int, keywords map[string]bool) bool {
	for _, token := range p[1:] {
		for limit := at + maxGap; ; {
			end := at
			for end < len(text) && end-at < maxGap && isWordByte(text[end]) {
				end++
			}
			word := text[at:end]
			if strings.HasPrefix(text[at:], token) && (len(word) <= len(token) || !keywords[word]) {
				break
			}
			if at == len(text) || word != "" && !keywords[word] {
				return false
			}
			// A comment can hold anything, and some blanks are not ASCII.
			if at > limit || text[at] == '/' || text[at] == '#' || text[at] >= utf8.RuneSelf {
				return true
			}
			at = max(end, at+1)
		}
		at += len(token)
	}
	return true
}

func isWordByte(c byte) bool {
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
