package label

import (
	"strings"
	"unicode"
)

// MaxNoteLength is the most characters of a note that are kept and shown.
const MaxNoteLength = 200

// Note turns text into one line of at most MaxNoteLength characters, and says whether it had to cut.
func Note(text string) (note string, cut bool) {
	var line strings.Builder
	length, gap := 0, false
	for _, r := range text {
		switch {
		case unicode.IsSpace(r) || unicode.IsControl(r):
			gap = length > 0
		case hidden(r):
		default:
			if gap {
				line.WriteByte(' ')
				length++
			}
			line.WriteRune(r)
			length, gap = length+1, false
		}
		if length > MaxNoteLength {
			return strings.TrimSpace(firstRunes(line.String(), MaxNoteLength-1)) + "…", true
		}
	}
	return line.String(), false
}

// hidden reports whether r could show the model something other than the user sees. The two
// joiners stay, since Persian and emoji need them.
func hidden(r rune) bool {
	return r > unicode.MaxASCII && r != '\u200c' && r != '\u200d' && unicode.Is(unicode.Cf, r)
}
