package markdown

import (
	"strings"
	"unicode"
)

// maxLinkTarget keeps a line of unclosed links from being searched again for each of them.
const maxLinkTarget = 2000

// Plain returns text as it reads: links become their labels, the marks of emphasis and code go,
// and white space is collapsed. Code is kept to the letter, and struck-out text keeps its "~~".
func Plain(text string) string {
	if text = strings.TrimSpace(text); strings.ContainsAny(text, "*`\\<[_") {
		text = strings.TrimSpace(withoutMarks(text))
	}
	if !strings.Contains(text, "  ") && !strings.ContainsFunc(text, func(r rune) bool { return r != ' ' && unicode.IsSpace(r) }) {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}

// inlineReader keeps each opening mark as a piece of its own, and blanks it once its partner comes.
type inlineReader struct {
	codeSpans
	pieces   []string
	brackets []int
	// stars holds, for one, two and three stars, 1 + the piece that opened them.
	stars [4]int
	// unclosedUntil is how far the search for a link's end has already failed.
	unclosedUntil int
}

func withoutMarks(text string) string {
	// Underscores count only around a whole line, since within one they are as often part of a name.
	if len(text) > 2 && text[0] == '_' && strings.IndexByte(text[1:], '_') == len(text)-2 {
		text = text[1 : len(text)-1]
	}
	r := inlineReader{codeSpans: newCodeSpans(text)}
	for i := 0; i < len(text); {
		var piece string
		piece, i = r.read(i)
		r.pieces = append(r.pieces, piece)
	}
	return strings.Join(r.pieces, "")
}

func (r *inlineReader) read(i int) (piece string, end int) {
	rest := r.text[i:]
	switch {
	case rest[0] == '`':
		code, end := r.at(i)
		return strings.ReplaceAll(code, `\|`, "|"), end
	case rest[0] == '*':
		return r.readStars(i)
	case rest[0] == '\\' && len(rest) > 1 && strings.ContainsAny(rest[1:2], "*`[]<>_|#"):
		return rest[1:2], i + 2
	case rest[0] == '<':
		if reading, length := tagAt(rest); length > 0 {
			return reading, i + length
		}
	// After a name, a bracket is an index: handlers[0](request).
	case rest[0] == '[' && !isNameByte(r.byteAt(i-1)), strings.HasPrefix(rest, "!["):
		r.brackets = append(r.brackets, len(r.pieces))
		length := strings.IndexByte(rest, '[') + 1
		return rest[:length], i + length
	case rest[0] == ']' && len(r.brackets) > 0:
		opening := r.brackets[len(r.brackets)-1]
		r.brackets = r.brackets[:len(r.brackets)-1]
		if end := r.targetEnd(i + 1); end > 0 {
			r.pieces[opening] = ""
			return "", end
		}
	}
	if next := strings.IndexAny(rest[1:], "`*\\<![]"); next >= 0 {
		return rest[:1+next], i + 1 + next
	}
	return rest, len(r.text)
}

// readStars leaves alone the stars of globs and sums, which people do not always mark as code.
func (r *inlineReader) readStars(i int) (piece string, end int) {
	count := runLength(r.text[i:])
	end = i + count
	before, after := r.byteAt(i-1), r.byteAt(end)
	switch {
	case count >= len(r.stars) || before == '/':
	case r.stars[count] > 0 && before != ' ':
		r.pieces[r.stars[count]-1], r.stars[count] = "", 0
		return "", end
	case after != ' ' && after != '/' && after != '.' && (before == ' ' || count > 1 && !isNameByte(before)):
		r.stars[count] = len(r.pieces) + 1
	}
	return r.text[i:end], end
}

// targetEnd returns the end of the balanced parentheses that start there, or 0.
func (r *inlineReader) targetEnd(start int) int {
	if r.byteAt(start) != '(' || start < r.unclosedUntil {
		return 0
	}
	limit, depth := min(len(r.text), start+maxLinkTarget), 0
	for i := start; i < limit; i++ {
		switch r.text[i] {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	r.unclosedUntil = limit
	return 0
}

// byteAt takes both ends of the line for spaces.
func (r *inlineReader) byteAt(i int) byte {
	if i < 0 || i >= len(r.text) {
		return ' '
	}
	return r.text[i]
}

func isNameByte(b byte) bool {
	return b >= '0' && b <= '9' || b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z'
}

// tagAt knows the HTML tags that change how a line reads. Any other stays, since it may be what the text is about.
func tagAt(text string) (reading string, length int) {
	name, _, found := strings.Cut(text[1:min(len(text), len("<br />"))], ">")
	if !found {
		return "", 0
	}
	switch strings.Trim(name, "/ ") {
	case "br":
		reading = " "
	case "del", "s":
		reading = "~~"
	default:
		return "", 0
	}
	return reading, len(name) + len("<>")
}
