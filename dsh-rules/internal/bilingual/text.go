// Package bilingual words what is wrong with a rule in both languages of the Rules page. The
// command line and the model get the English.
package bilingual

import (
	"cmp"
	"fmt"
)

// Text is a message, and an error. Printed, and in JSON, it is its English.
type Text Pair

// Pair is a Text as the page gets it, so that switching the language needs no call.
type Pair struct {
	EN string `json:"en"`
	ZH string `json:"zh"`
}

// New is fmt.Sprintf, with format and with its translation. A Text among args follows suit.
func New(format string, args ...any) Text {
	translated := make([]any, len(args))
	for i, arg := range args {
		if inner, ok := arg.(Text); ok {
			arg = inner.ZH
		}
		translated[i] = arg
	}
	return Text{EN: fmt.Sprintf(format, args...), ZH: fmt.Sprintf(Of(format).ZH, translated...)}
}

// Of is New for words that are no format. Those without a translation, such as a path, stay as they are.
func Of(words string) Text { return Text{EN: words, ZH: cmp.Or(chinese[words], words)} }

func (t Text) Error() string { return t.EN }

// MarshalText makes a Text a string in JSON.
func (t Text) MarshalText() ([]byte, error) { return []byte(t.EN), nil }

// English returns the English of each text.
func English(texts []Text) []string {
	english := make([]string, len(texts))
	for i, text := range texts {
		english[i] = text.EN
	}
	return english
}

// Pairs returns the texts for the page.
func Pairs(texts []Text) []Pair {
	var pairs []Pair
	for _, text := range texts {
		pairs = append(pairs, Pair(text))
	}
	return pairs
}
