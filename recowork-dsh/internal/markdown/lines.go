package markdown

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// visibleLines blanks what a reader does not take as prose, and drops the marks of block quotes.
func visibleLines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		fence, inComment := "", false
		for line := range strings.SplitSeq(withoutFrontMatter(text), "\n") {
			trimmed := strings.TrimSpace(line)
			switch {
			case fence != "":
				if strings.HasPrefix(trimmed, fence) && strings.Trim(trimmed, fence[:1]) == "" {
					fence = ""
				}
				line = ""
			case !inComment && openingFence(trimmed) != "":
				fence, line = openingFence(trimmed), ""
			default:
				line, inComment = withoutComments(line, inComment)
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

func withoutFrontMatter(text string) string {
	if rest, ok := strings.CutPrefix(text, "---\n"); ok {
		if _, body, closed := strings.Cut(rest, "\n---\n"); closed {
			return body
		}
	}
	return text
}

func openingFence(text string) string {
	if !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "~~~") {
		return ""
	}
	info := strings.TrimLeft(text, text[:1])
	if strings.Contains(info, text[:1]) {
		return ""
	}
	return text[:len(text)-len(info)]
}

// withoutComments lets only a comment that begins its line run on, so that a
// stray "<!--" in a sentence cannot hide the rest of the document.
func withoutComments(line string, inComment bool) (rest string, stillInComment bool) {
	if inComment {
		var closed bool
		if _, line, closed = strings.Cut(line, "-->"); !closed {
			return "", true
		}
	}
	var kept strings.Builder
	for {
		before, comment, found := strings.Cut(line, "<!--")
		_, after, closed := strings.Cut(comment, "-->")
		switch {
		case closed:
			kept.WriteString(before)
			line = after
		case found && kept.Len() == 0 && strings.TrimSpace(before) == "":
			return "", true
		default:
			return kept.String() + line, false
		}
	}
}

func indentOf(line string) int {
	indent := 0
	for _, r := range line {
		switch r {
		case ' ', '\u00a0':
			indent++
		case '\t', '\u3000':
			indent += 4
		default:
			return indent
		}
	}
	return indent
}

func headingLevel(text string) int {
	title := strings.TrimLeft(text, "#")
	level := len(text) - len(title)
	// Chinese is often typed straight after the marks; "#12" and "#tag" are no headings.
	if first, _ := utf8.DecodeRuneInString(title); level <= 6 && (unicode.IsSpace(first) || unicode.Is(unicode.Han, first)) {
		return level
	}
	return 0
}

func isUnderline(text string) bool {
	return len(text) >= 3 && (strings.Trim(text, "=") == "" || strings.Trim(text, "-") == "")
}

func isRule(text string) bool {
	return strings.ContainsAny(text[:1], "-*_=") && strings.Count(text, text[:1]) >= 3 && strings.Trim(text, text[:1]+" ") == ""
}

func isTableRule(line string) bool {
	return strings.Trim(line, "|-: \t") == "" && strings.Contains(line, "|") && strings.Contains(line, "-")
}

func cutListMarker(text string) (rest string, ok bool) {
	rest = strings.TrimLeft(text, "0123456789")
	markers := "-*+•"
	if digits := len(text) - len(rest); digits > 3 {
		return "", false
	} else if digits > 0 {
		markers = ".)、．）"
	}
	marker, size := utf8.DecodeRuneInString(rest)
	if !strings.ContainsRune(markers, marker) {
		return "", false
	}
	rest = rest[size:]
	next, _ := utf8.DecodeRuneInString(rest)
	ok = rest == "" || unicode.IsSpace(next) || size > 1 || marker != '*' && unicode.Is(unicode.Han, next)
	return strings.TrimSpace(rest), ok
}

func cutBox(text string) (Box, string) {
	switch {
	case strings.HasPrefix(text, "[ ]"):
		return Unticked, text[3:]
	case (strings.HasPrefix(text, "[x]") || strings.HasPrefix(text, "[X]")) && !strings.HasPrefix(text[3:], "("):
		return Ticked, text[3:]
	default:
		return NoBox, text
	}
}

func cells(line string) []string {
	line = strings.TrimPrefix(strings.TrimSpace(line), "|")
	found := make([]string, 0, 4)
	start := 0
	for i := 0; i < len(line); i++ {
		switch line[i] {
		case '\\':
			i++
		case '|':
			found, start = append(found, line[start:i]), i+1
		}
	}
	if start < len(line) {
		found = append(found, line[start:])
	}
	return found
}
