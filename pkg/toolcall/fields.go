package toolcall

import (
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf16"
)

// fieldDecoder decodes the top-level string values of a JSON object that arrives in arbitrary
// pieces. encoding/json gives a string only once it is whole.
type fieldDecoder struct {
	emit func(key, text string, ended bool)

	depth      int
	inString   bool
	afterColon bool
	key        strings.Builder
	// unfinished is an escape sequence whose end has not arrived.
	unfinished string
}

// decodeUnfinished returns the top-level strings of an object that may break off anywhere.
func decodeUnfinished(object string) map[string]any {
	fields := map[string]any{}
	decoder := fieldDecoder{emit: func(key, text string, _ bool) { fields[key] = text }}
	decoder.write(object)
	return fields
}

func (d *fieldDecoder) write(input string) {
	input, d.unfinished = d.unfinished+input, ""
	for input != "" {
		if d.inString {
			input = d.readString(input)
			continue
		}
		switch input[0] {
		case '{', '[':
			d.depth++
		case '}', ']':
			d.depth--
		case ':':
			d.afterColon = true
		case ',':
			d.afterColon = false
		case '"':
			d.inString = true
			if !d.afterColon {
				d.key.Reset()
			}
		}
		input = input[1:]
	}
}

// readString consumes input up to the end of the string, and returns the rest.
func (d *fieldDecoder) readString(input string) (rest string) {
	end, escaped := 0, false
	for end < len(input) && input[end] != '"' {
		if input[end] != '\\' {
			end++
			continue
		}
		length := escapeLength(input[end:])
		if end+length > len(input) {
			d.unfinished, input = input[end:], input[:end]
			break
		}
		end += length
		escaped = true
	}
	ended := end < len(input)
	if ended {
		d.inString = false
		rest = input[end+1:]
	}
	if d.depth != 1 {
		return rest
	}

	text := input[:end]
	if escaped {
		// An invalid escape stays as it was written; DSH refuses such a call anyway.
		_ = json.Unmarshal([]byte(`"`+text+`"`), &text)
	}
	if d.afterColon {
		d.emit(d.key.String(), text, ended)
	} else {
		d.key.WriteString(text)
	}
	return rest
}

// escapeLength tells how many bytes the escape at the start of input takes. A result past the
// end of input means that more must arrive first. The two halves of a surrogate pair count as one.
func escapeLength(input string) int {
	const short, unit = len(`\n`), len(`\u0000`)
	if !strings.HasPrefix(input, `\u`) {
		return short
	}
	if len(input) < unit {
		return unit
	}
	first := codeUnit(input[:unit])
	next := input[unit:min(len(input), 2*unit)]
	mayBeUnit := next == "" || next == `\` || strings.HasPrefix(next, `\u`)
	if utf16.IsSurrogate(first) && mayBeUnit && (len(next) < unit || utf16.DecodeRune(first, codeUnit(next)) != '\uFFFD') {
		return 2 * unit
	}
	return unit
}

func codeUnit(escape string) rune {
	value, _ := strconv.ParseUint(escape[len(`\u`):], 16, 16)
	return rune(value) //nolint:gosec // ParseUint has limited it to 16 bits.
}
