package status

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const clauseEnds = ",;:.()[]|，；：。（）【】、—–→·"

// bare is text in lower case, without the numbers, emoji and punctuation around it.
func bare(text string) string {
	return strings.ToLower(strings.TrimFunc(text, isNotLetter))
}

func startsWithAny(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// upTo returns what comes before the first of the stop characters, or all of text.
func upTo(text, stops string) string {
	if end := strings.IndexAny(text, stops); end >= 0 {
		return text[:end]
	}
	return text
}

// cutLabel splits "Label: value" at a colon of either width.
func cutLabel(text string) (label, value string, ok bool) {
	colon := strings.IndexAny(text, ":：")
	if colon < 0 {
		return text, "", false
	}
	_, size := utf8.DecodeRuneInString(text[colon:])
	return text[:colon], strings.TrimSpace(text[colon+size:]), true
}

// clauses yields the parts of text, between punctuation, that have a word.
func clauses(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := text; rest != ""; {
			part := upTo(rest, clauseEnds)
			_, size := utf8.DecodeRuneInString(rest[len(part):])
			rest = rest[len(part)+size:]
			for more := true; more; {
				var clause string
				clause, part, more = strings.Cut(part, " - ")
				if strings.ContainsFunc(clause, unicode.IsLetter) && !yield(clause) {
					return
				}
			}
		}
	}
}

func firstClause(text string) string {
	for clause := range clauses(text) {
		return clause
	}
	return ""
}

// asks reports whether text has a question mark, other than within an address or code.
func asks(text string) bool {
	return strings.HasSuffix(text, "?") || containsAny(text, "？", "? ", "?)", "?~", "?\"", "?”", "?:", "?（")
}

func endsInQuestionMark(text string) bool {
	return strings.HasSuffix(text, "?") || strings.HasSuffix(text, "？")
}

func endsInColon(text string) bool {
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
}

// cutQuestionNumber knows "Q1", "OQ-12:", "Question 3." and "问题 4：".
func cutQuestionNumber(text string) (rest string, found bool) {
	for _, prefix := range [...]string{"Question", "OQ", "Q", "问题"} {
		if number, ok := strings.CutPrefix(text, prefix); ok {
			number = strings.TrimLeft(number, " -#")
			if rest = strings.TrimLeft(number, "0123456789"); rest != number {
				return strings.TrimLeft(rest, " .:：、)—–-"), true
			}
		}
	}
	return text, false
}

// isNumbered wants more than a space after a plain "Q3", which may be a quarter.
func isNumbered(text string) bool {
	rest, found := cutQuestionNumber(text)
	number := text[:len(text)-len(rest)]
	return found && (rest == "" || strings.Trim(number, "Q0123456789 ") != "")
}

func withoutNumber(text string) string {
	if rest, found := cutQuestionNumber(text); found {
		return rest
	}
	return strings.TrimLeft(text, "#0123456789.、 ")
}
