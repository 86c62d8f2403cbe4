// Package label holds the rules for the two texts that name and describe a folder: its label and its note.
package label

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxLength is the most characters that a label may have.
const MaxLength = 32

// The reasons for which a label is refused.
var (
	ErrEmpty    = errors.New("a label is required")
	ErrTooLong  = errors.New("a label has at most 32 characters")
	ErrShape    = errors.New(`a label starts with a letter or digit and holds only letters, digits, ".", "_" and "-"`)
	ErrReserved = errors.New("cwd, root, this and workspace are reserved, since they would be read as the workspace itself")
)

// Fold returns the form in which labels and file names are compared: neither letter case, nor
// the way an accent is encoded, nor the full-width letters of a Chinese keyboard tell two apart.
func Fold(text string) string {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return strings.ToLower(strings.ToUpper(norm.NFKC.String(text)))
		}
	}
	return strings.ToLower(text)
}

// Same reports whether two spellings are one label.
func Same(a, b string) bool { return Fold(a) == Fold(b) }

// CheckShape says why name cannot be a label at all. A reserved word passes, since one that was
// written by hand has always been accepted.
func CheckShape(name string) error {
	if name == "" {
		return ErrEmpty
	}
	if utf8.RuneCountInString(name) > MaxLength {
		return ErrTooLong
	}
	for i, r := range name {
		if !canStart(r) && (i == 0 || !canFollow(r)) {
			return ErrShape
		}
	}
	return nil
}

// Check says why name cannot be given to a folder.
func Check(name string) error {
	if err := CheckShape(name); err != nil {
		return err
	}
	if slices.Contains([]string{"cwd", "root", "this", "workspace"}, Fold(name)) {
		return ErrReserved
	}
	return nil
}

// Suggest makes a valid label out of the first of names that allows one, and numbers it if it is taken.
func Suggest(taken func(string) bool, names ...string) string {
	base := "folder"
	for _, name := range names {
		if slug := slugOf(name); Check(slug) == nil {
			base = slug
			break
		}
	}
	suggestion := base
	for n := 2; taken(suggestion); n++ {
		number := strconv.Itoa(n)
		suggestion = fmt.Sprintf("%s-%s", firstRunes(base, MaxLength-len(number)-1), number)
	}
	return suggestion
}

func slugOf(name string) string {
	words := strings.FieldsFunc(norm.NFC.String(name), func(r rune) bool {
		return r == '-' || !canStart(r) && !canFollow(r)
	})
	slug := strings.TrimLeftFunc(strings.Join(words, "-"), func(r rune) bool { return !canStart(r) })
	return strings.TrimRight(firstRunes(slug, MaxLength), "._-")
}

func canStart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// canFollow admits combining marks, without which Hindi or Thai cannot be written, but not the
// invisible ones, which would let two labels look the same.
func canFollow(r rune) bool {
	return r == '.' || r == '_' || r == '-' || unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r)
}

func firstRunes(text string, count int) string {
	for i := range text {
		if count == 0 {
			return text[:i]
		}
		count--
	}
	return text
}
