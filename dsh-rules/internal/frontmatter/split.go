package frontmatter

import (
	"strings"
	"unicode/utf8"
)

const wideComma = "，"

func splitCommas(text string) []string {
	parts, _ := split(text, false)
	return parts
}

// split cuts text at the commas outside brackets and quotes, and trims the parts. In a flow
// list it skips comments and stops at the closing bracket, whose offset is end, else -1.
func split(text string, inList bool) (parts []string, end int) {
	depth, start, blank := 0, 0, true
	cut := func(at, next int) {
		if part := strings.TrimSpace(text[start:at]); part != "" {
			parts = append(parts, part)
		}
		start, blank = next, true
	}
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch {
		case c == ' ' || c == '\t' || c == '\n':
			continue
		case inList && c == '#' && i > 0 && text[i-1] <= ' ':
			_, next := lineAt(text, i)
			cut(i, next)
			i = next - 1
			continue
		case depth == 0 && c == ',':
			cut(i, i+1)
			continue
		case depth == 0 && strings.HasPrefix(text[i:], wideComma):
			cut(i, i+len(wideComma))
			i = start - 1
			continue
		case depth == 0 && c == ']' && inList:
			cut(i, i)
			return parts, i
		case blank && (c == '"' || c == '\''):
			i += max(quoteEnd(text[i:])-1, 0)
		case blank && c >= utf8.RuneSelf:
			i += max(curlyQuoteEnd(text[i:])-1, 0)
		case c == '\\':
			i++
		case c == '{' || c == '[' || c == '(':
			depth++
		case c == '}' || c == ']' || c == ')':
			depth = max(depth-1, 0)
		}
		blank = false
	}
	cut(len(text), len(text))
	return parts, -1
}

// SplitList cuts text at its line ends, and at the commas outside brackets.
func SplitList(text string) []string {
	var items []string
	for line := range strings.Lines(text) {
		items = append(items, splitCommas(line)...)
	}
	return items
}
