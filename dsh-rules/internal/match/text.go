package match

import (
	"unicode/utf16"
	"unicode/utf8"
)

// Text is UTF-8, and positions are byte offsets. A four-byte character is two units, and the
// position between them is its third byte. An invalid byte reads as U+FFFD.

// unitAt returns the unit that starts at pos, and the position after it.
func unitAt(text string, pos int) (unit, int) {
	if pos < len(text) && text[pos] < utf8.RuneSelf {
		return unit(text[pos]), pos + 1
	}
	return wideUnitAt(text, pos)
}

func wideUnitAt(text string, pos int) (unit, int) {
	if pos >= len(text) {
		return noUnit, pos
	}
	r, size := utf8.DecodeRuneInString(text[pos:])
	if size == utf8.UTFMax {
		high, _ := utf16.EncodeRune(r)
		return high, pos + 2
	}
	if size == 1 {
		if _, low, ok := pairAround(text, pos); ok {
			return low, pos + 2
		}
	}
	return r, pos + size
}

// unitBefore returns the unit that ends at pos, and the position before it.
func unitBefore(text string, pos int) (unit, int) {
	if pos == 0 {
		return noUnit, 0
	}
	if text[pos-1] < utf8.RuneSelf {
		return unit(text[pos-1]), pos - 1
	}
	if high, _, ok := pairAround(text, pos); ok {
		return high, pos - 2
	}
	r, size := utf8.DecodeLastRuneInString(text[:pos])
	if size == utf8.UTFMax {
		_, low := utf16.EncodeRune(r)
		return low, pos - 2
	}
	return r, pos - size
}

// pairAround returns the surrogates on either side of pos, if it lies inside a character.
func pairAround(text string, pos int) (high, low unit, ok bool) {
	if pos < 2 {
		return 0, 0, false
	}
	r, size := utf8.DecodeRuneInString(text[pos-2:])
	high, low = utf16.EncodeRune(r)
	return high, low, size == utf8.UTFMax
}

// characterAround returns the bounds of the character that pos splits, or pos twice.
func characterAround(text string, pos int) (start, end int) {
	for start = pos - 1; start >= max(0, pos-utf8.UTFMax+1); start-- {
		if utf8.RuneStart(text[start]) {
			if _, size := utf8.DecodeRuneInString(text[start:]); start+size > pos {
				return start, start + size
			}
			break
		}
	}
	return pos, pos
}

// withoutPartialCharacter cuts off a last character whose other bytes have yet to arrive.
func withoutPartialCharacter(text string) string {
	for start := len(text) - 1; start >= max(0, len(text)-utf8.UTFMax+1); start-- {
		if utf8.RuneStart(text[start]) {
			if !utf8.FullRuneInString(text[start:]) {
				return text[:start]
			}
			break
		}
	}
	return text
}
