package textfile

import (
	"bytes"
	"errors"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns a file's bytes into text: the byte order mark chooses the
// encoding and is dropped, and every line ends in "\n". Bytes that are not
// UTF-8 stay as they are, so that callers can report or keep them.
func Decode(raw []byte) string {
	text := decodeKeepingLineEnds(raw)
	if !strings.Contains(text, "\r") {
		return text
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func decodeKeepingLineEnds(raw []byte) string {
	// Neither decoder can fail: UTF-16 faults become U+FFFD.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return string(text)
}

// Splice replaces Decode(raw)[start:end] with text, which is written with the
// file's own encoding and line ends. Every other byte stays.
func Splice(raw []byte, start, end int, text string) ([]byte, error) {
	old := decodeKeepingLineEnds(raw)
	if !bytes.Equal(encodeLike(raw, old), raw) {
		return nil, errors.New("the file is not valid UTF-16, so editing it would damage it")
	}
	head := advance(old, start)
	tail := head + advance(old[head:], end-start)
	return encodeLike(raw, old[:head]+withLineEndsOf(old, text)+old[tail:]), nil
}

// Rewrite returns text as a whole file, with the byte order mark, encoding and line ends of raw.
func Rewrite(raw []byte, text string) []byte {
	return encodeLike(raw, withLineEndsOf(decodeKeepingLineEnds(raw), text))
}

// advance returns the offset in text after count bytes, taking CRLF as one.
func advance(text string, count int) int {
	offset := 0
	for ; count > 0 && offset < len(text); count-- {
		if strings.HasPrefix(text[offset:], "\r\n") {
			offset++
		}
		offset++
	}
	return offset
}

// withLineEndsOf gives text the line end that model uses most.
func withLineEndsOf(model, text string) string {
	crlf := strings.Count(model, "\r\n")
	lf := strings.Count(model, "\n") - crlf
	cr := strings.Count(model, "\r") - crlf
	switch {
	case crlf > lf && crlf >= cr:
		return strings.ReplaceAll(text, "\n", "\r\n")
	case cr > lf:
		return strings.ReplaceAll(text, "\n", "\r")
	default:
		return text
	}
}

func encodeLike(raw []byte, text string) []byte {
	var utf16 encoding.Encoding
	switch {
	case bytes.HasPrefix(raw, []byte("\xff\xfe")):
		utf16 = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(raw, []byte("\xfe\xff")):
		utf16 = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(raw, []byte("\ufeff")):
		return []byte("\ufeff" + text)
	default:
		return []byte(text)
	}
	// UTF-16 holds every character, so encoding cannot fail.
	encoded, _ := utf16.NewEncoder().Bytes([]byte("\ufeff" + text))
	return encoded
}
