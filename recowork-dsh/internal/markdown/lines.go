package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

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

// isLabel knows the lines that people use as headings: all in bold, or ending in a colon.
func isLabel(text string) bool {
	if strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：") {
		return true
	}
	bold, opened := strings.CutPrefix(text, "**")
	return opened && len(bold) > 2 && strings.Index(bold, "**") == len(bold)-2
}

// cells lets code hold a bar, unless the row would then have fewer cells than wanted.
func cells(line string, wanted int) []string {
	line = strings.TrimPrefix(strings.TrimSpace(line), "|")
	found := splitAtBars(newCodeSpans(line))
	if len(found) < wanted {
		return splitAtBars(codeSpans{text: line})
	}
	return found
}

func splitAtBars(line codeSpans) []string {
	found := make([]string, 0, 4)
	start := 0
	for bar := line.index(0, "|"); bar >= 0; bar = line.index(start, "|") {
		found, start = append(found, line.text[start:bar]), bar+1
	}
	if start < len(line.text) {
		found = append(found, line.text[start:])
	}
	return found
}
