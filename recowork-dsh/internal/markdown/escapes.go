package markdown

import "strings"

const escape = "\x1b"

// withoutEscapes drops the colour codes and other sequences that come with text pasted from a terminal.
func withoutEscapes(text string) string {
	if !strings.Contains(text, escape) {
		return text
	}
	var kept strings.Builder
	for found := true; found; {
		var before string
		before, text, found = strings.Cut(text, escape)
		kept.WriteString(before)
		text = afterSequence(text)
	}
	return kept.String()
}

// afterSequence takes what follows an escape character. A sequence that is cut short ends where the text resumes.
func afterSequence(text string) string {
	if text == "" {
		return ""
	}
	switch rest := text[1:]; text[0] {
	case '[', '(', ')':
		rest = strings.TrimLeft(rest, "0123456789:;<=>?")
		if rest != "" && rest[0] >= '@' && rest[0] <= '~' && rest[0] != '|' {
			return rest[1:]
		}
		return rest
	case ']':
		if end := strings.IndexAny(rest, "\a\n"+escape); end >= 0 && rest[end] != '\n' {
			return strings.TrimPrefix(rest[end:], "\a")
		}
		return rest
	case '\\', '=', '>', '7', '8':
		return rest
	default:
		return text
	}
}
