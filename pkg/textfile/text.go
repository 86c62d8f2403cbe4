package textfile

import (
	"bytes"
	"errors"
	"slices"
	"unsafe"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = "\ufeff"

var lf, cr, crlf = []byte("\n"), []byte("\r"), []byte("\r\n")

// Decode turns a file's bytes into text: the byte order mark chooses the
// encoding and is dropped, and every line ends in "\n". Bytes that are not
// UTF-8 stay as they are, so that callers can report or keep them.
func Decode(raw []byte) string {
	text := DecodeBytes(raw)
	// Nothing else refers to these bytes, so the string needs no copy of its own.
	return unsafe.String(unsafe.SliceData(text), len(text))
}

// DecodeBytes is Decode for a parser that takes bytes. They are always a copy.
func DecodeBytes(raw []byte) []byte {
	text := decodeKeepingLineEnds(raw)
	if !bytes.Contains(text, cr) {
		return text
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, crlf, lf), cr, lf)
}

func decodeKeepingLineEnds(raw []byte) []byte {
	// Neither decoder can fail: UTF-16 faults become U+FFFD.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return text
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
	return encodeLike(raw, slices.Concat(old[:head], withLineEndsOf(old, []byte(text)), old[tail:])), nil
}

// Rewrite returns text as a whole file, with the byte order mark, encoding and line ends of raw.
func Rewrite(raw, text []byte) []byte {
	if bytes.Contains(raw, cr) {
		text = withLineEndsOf(decodeKeepingLineEnds(raw), text)
	}
	return encodeLike(raw, text)
}

// advance returns the offset in text after count bytes, taking CRLF as one.
func advance(text []byte, count int) int {
	offset := 0
	for ; count > 0 && offset < len(text); count-- {
		if bytes.HasPrefix(text[offset:], crlf) {
			offset++
		}
		offset++
	}
	return offset
}

// withLineEndsOf gives text the line end that model uses most.
func withLineEndsOf(model, text []byte) []byte {
	pairs := bytes.Count(model, crlf)
	feeds, returns := bytes.Count(model, lf)-pairs, bytes.Count(model, cr)-pairs
	switch {
	case pairs > feeds && pairs >= returns:
		return bytes.ReplaceAll(text, lf, crlf)
	case returns > feeds:
		return bytes.ReplaceAll(text, lf, cr)
	default:
		return text
	}
}

func encodeLike(raw, text []byte) []byte {
	var own encoding.Encoding
	switch {
	case bytes.HasPrefix(raw, []byte("\xff\xfe")):
		own = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(raw, []byte("\xfe\xff")):
		own = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(raw, []byte(byteOrderMark)):
		own = encoding.Nop
	default:
		return text
	}
	// UTF-16 holds every character, so encoding cannot fail.
	encoded, _ := own.NewEncoder().Bytes(append([]byte(byteOrderMark), text...))
	return encoded
}
