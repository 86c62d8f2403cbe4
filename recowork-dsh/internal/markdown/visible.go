package markdown

import (
	"iter"
	"strings"
)

// visibleLines blanks what a reader does not take as prose, and drops the marks of block quotes.
// Nothing is hidden unless its end is certain, so that a slip cannot hide the rest of the document.
func visibleLines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		rest := withoutFrontMatter(withoutEscapes(text))
		hidesCode := fencesPairUp(rest)
		fence, inComment := "", false
		for more := true; more; {
			var line string
			line, rest, more = strings.Cut(rest, "\n")
			switch trimmed := strings.TrimSpace(line); {
			case fence != "":
				if closesFence(trimmed, fence) {
					fence = ""
				}
				line = ""
			case !inComment && openingFence(trimmed) != "":
				if line = ""; hidesCode {
					fence = openingFence(trimmed)
				}
			default:
				line, inComment = withoutComments(line, rest, inComment)
				if strings.HasPrefix(trimmed, ">") {
					line = strings.TrimPrefix(strings.TrimLeft(strings.TrimLeft(line, " \t"), ">"), " ")
				}
			}
			if !yield(line) {
				return
			}
		}
	}
}

// withoutFrontMatter tells front matter from a rule by its lines: keys, and what belongs to a key.
func withoutFrontMatter(text string) string {
	rest, opened := strings.CutPrefix(text, "---\n")
	matter, body, closed := strings.Cut(rest, "\n---\n")
	if !opened || !closed {
		return text
	}
	keyed, awaitsValue := false, false
	for line := range strings.SplitSeq(matter, "\n") {
		key, value, isKey := strings.Cut(line, ":")
		switch {
		case keyed && indentOf(line) > 0, awaitsValue && strings.HasPrefix(line, "- "):
		case isKey && !strings.ContainsAny(key, " #|*"):
			keyed, awaitsValue = true, strings.TrimSpace(value) == ""
		default:
			return text
		}
	}
	return body
}

// fencesPairUp is false if a fence lacks its end. There is then no telling which one does.
func fencesPairUp(text string) bool {
	fence := ""
	for line := range strings.SplitSeq(text, "\n") {
		switch line = strings.TrimSpace(line); {
		case fence == "":
			fence = openingFence(line)
		case closesFence(line, fence):
			fence = ""
		case openingFence(line) == fence:
			return false
		}
	}
	return fence == ""
}

func openingFence(text string) string {
	if !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "~~~") {
		return ""
	}
	length := runLength(text)
	if strings.Contains(text[length:], text[:1]) {
		return ""
	}
	return text[:length]
}

func closesFence(text, fence string) bool {
	return strings.HasPrefix(text, fence) && runLength(text) == len(text)
}

// withoutComments lets a comment run on only if it begins its line and ends before the next one starts.
func withoutComments(line, following string, inComment bool) (rest string, stillInComment bool) {
	const opening, closing = "<!--", "-->"
	if inComment {
		var closed bool
		if _, line, closed = strings.Cut(line, closing); !closed {
			return "", true
		}
	}
	if !strings.Contains(line, opening) {
		return line, false
	}
	var kept strings.Builder
	spans, from := newCodeSpans(line), 0
	for start := spans.index(0, opening); start >= 0; start = spans.index(from, opening) {
		length := strings.Index(line[start:], closing)
		if length < 0 {
			if strings.TrimSpace(line[:start]) != "" {
				break
			}
			comment, _, _ := strings.Cut(following, opening)
			return "", strings.Contains(comment, closing)
		}
		kept.WriteString(line[from:start])
		from = start + length + len(closing)
	}
	return kept.String() + line[from:], false
}
