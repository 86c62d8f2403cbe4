// Package clip shortens text without splitting a character.
package clip

import "unicode/utf16"

// Head returns as much of text as fits in limit UTF-16 units, which is how
// RecoWork counts characters, and whether anything was left out.
func Head(text string, limit int) (head string, cut bool) {
	for offset, r := range text {
		if limit -= utf16.RuneLen(r); limit < 0 {
			return text[:offset], true
		}
	}
	return text, false
}

// Ellipsis is Head for text that is shown, where the cut must be visible.
func Ellipsis(text string, limit int) string {
	if _, cut := Head(text, limit); !cut {
		return text
	}
	head, _ := Head(text, limit-1)
	return head + "…"
}
