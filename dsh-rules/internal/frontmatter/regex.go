package frontmatter

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Patterns reads a list, or one value that is never split: a regex may hold commas. An unquoted
// character class such as [0-9] is one value, although YAML makes a list of it.
func (e Entry) Patterns() []string {
	if inner := e.bracketed(); inner != "" && classContent().MatchString(inner) {
		return []string{"[" + inner + "]"}
	}
	return e.values("# ")
}

// classContent matches what makes no sense as a list: ranges with nothing but punctuation and
// escapes around them, or symbols alone.
var classContent = sync.OnceValue(func() *regexp.Regexp {
	const (
		end    = `(?:\\u[[:xdigit:]]{4}|\\x[[:xdigit:]]{2}|[^[:ascii:]])`
		span   = `(?:[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d|` + end + `-` + end + `)`
		single = `(?:\\u[[:xdigit:]]{4}|\\x[[:xdigit:]]{2}|\\.|[^\pL\pN\\\[\]])`
	)
	return regexp.MustCompile(`^(?:(?:` + single + `*` + span + `)+` + single + `*|[^[:ascii:]\pL\pN]+)$`)
})

// bracketed returns what is between the brackets of a one-line value such as [abc] or [a, b],
// unless it starts with a quote.
func (e Entry) bracketed() string {
	if !strings.HasPrefix(strings.TrimSpace(e.raw), "[") || strings.Contains(e.raw, "\n") {
		return ""
	}
	inner, closed := strings.CutSuffix(plain(e.raw, "# ")[1:], "]")
	first := strings.TrimSpace(inner)
	// [“”‘’] is a class of quotes, and [“a”] a list.
	if !closed || quoteEnd(first) > 0 || curlyQuoteEnd(first) > 0 && strings.Trim(first, "“”‘’") != "" {
		return ""
	}
	return inner
}

// MayBeClass returns the only item of an unquoted list such as [aeiou], which Patterns reads as
// a list although its author may have meant a character class. A class repeats no letter.
func (e Entry) MayBeClass() (item string, ok bool) {
	item = e.bracketed()
	if item == "" || strings.ContainsAny(item, "[*") || !slices.Equal(e.Patterns(), []string{item}) {
		return "", false
	}
	seen := map[rune]bool{}
	for _, r := range item {
		if unicode.IsLetter(r) && seen[r] {
			return "", false
		}
		seen[r] = true
	}
	return item, true
}

// KeptComment returns the end of an unquoted pattern that YAML takes for a comment, such as
// "#note", and that Patterns keeps because "#fff" and "#include" are as likely.
func (e Entry) KeptComment() (comment string, ok bool) {
	if !strings.Contains(e.raw, " #") {
		return "", false
	}
	asInYAML := map[string]bool{}
	for _, value := range e.values("#") {
		asInYAML[value] = true
	}
	for _, pattern := range e.Patterns() {
		if at := strings.Index(pattern, " #"); at >= 0 && !asInYAML[pattern] {
			return pattern[at+1:], true
		}
	}
	return "", false
}
