package markdown

import "strings"

// codeSpans finds the code spans of one line. It knows where the last run of backticks
// of each length starts, so that a run with no partner costs no search.
type codeSpans struct {
	text    string
	lastRun map[int]int
}

func newCodeSpans(text string) codeSpans {
	spans := codeSpans{text: text}
	if strings.Contains(text, "`") {
		spans.lastRun = map[int]int{}
		for start, length := spans.nextRun(0); length > 0; start, length = spans.nextRun(start + length) {
			spans.lastRun[length] = start
		}
	}
	return spans
}

func (s codeSpans) nextRun(from int) (start, length int) {
	offset := strings.IndexByte(s.text[from:], '`')
	if offset < 0 {
		return len(s.text), 0
	}
	return from + offset, runLength(s.text[from+offset:])
}

// at returns the code that the backticks at start enclose, and where it ends. Backticks with no partner are themselves.
func (s codeSpans) at(start int) (code string, end int) {
	opening := runLength(s.text[start:])
	end = start + opening
	if s.lastRun[opening] < end {
		return s.text[start:end], end
	}
	closing, length := s.nextRun(end)
	for length != opening {
		closing, length = s.nextRun(closing + length)
	}
	return s.text[end:closing], closing + length
}

// index returns the first place from there on where mark stands outside code and unescaped, or -1.
func (s codeSpans) index(from int, mark string) int {
	for i := from; i < len(s.text); {
		switch {
		case s.text[i] == '\\':
			i += 2
		case s.text[i] == '`':
			_, i = s.at(i)
		case strings.HasPrefix(s.text[i:], mark):
			return i
		default:
			i++
		}
	}
	return -1
}

// runLength is how often text repeats its first byte.
func runLength(text string) int {
	length := 1
	for length < len(text) && text[length] == text[0] {
		length++
	}
	return length
}
