package frontmatter

import "strings"

// curlyQuotes are what a word processor or a Chinese keyboard makes of ' and ".
var curlyQuotes = [...]struct{ opener, closer string }{{"“", "”"}, {"‘", "’"}}

// curlyQuoteEnd returns the offset after the value in curly quotes that text starts with, or -1.
// The last closer before the next opener counts, since ’ is the apostrophe too.
func curlyQuoteEnd(text string) int {
	for _, pair := range curlyQuotes {
		rest, opened := strings.CutPrefix(text, pair.opener)
		if !opened {
			continue
		}
		rest, _, _ = strings.Cut(rest, pair.opener)
		// “|” is a regex that looks for the quotes themselves.
		if end := strings.LastIndex(rest, pair.closer); end >= 0 && rest[0] != '|' {
			return len(pair.opener) + end + len(pair.closer)
		}
	}
	return -1
}

// cutCurlyQuoted returns what is between the quotes, if all of text but a comment is in curly ones.
func cutCurlyQuoted(text string) (inner string, ok bool) {
	end := curlyQuoteEnd(text)
	if end < 0 || plain(text[end:], "#") != "" {
		return "", false
	}
	return text[len("“") : end-len("”")], true
}
