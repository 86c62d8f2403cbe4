package statefile

import (
	"bytes"

	"github.com/tailscale/hujson"
)

// expand parses the outermost level of a value that is known to be valid.
// Objects and arrays inside it stay unparsed, as literals, so that an edit
// builds a tree only along the path to what it changes.
func expand(text []byte) hujson.ValueTrimmed {
	if len(text) == 0 || text[0] != '{' && text[0] != '[' {
		return hujson.Literal(text)
	}
	var values []hujson.Value // of an object: names and values in turn
	var closing hujson.Extra
	for rest := text[1:]; ; {
		if end := extraEnd(rest); rest[end] == '}' || rest[end] == ']' {
			closing = rest[:end:end]
			if len(values) > 0 && values[len(values)-1].AfterExtra == nil {
				values[len(values)-1].AfterExtra = hujson.Extra{} // hujson's sign of a trailing comma
			}
			break
		}
		var next hujson.Value
		if next, rest = scanValue(rest); len(rest) == 1 {
			closing, next.AfterExtra = next.AfterExtra, nil
			values = append(values, next)
			break
		}
		values, rest = append(values, next), rest[1:]
	}
	if text[0] == '[' {
		return &hujson.Array{Elements: values, AfterExtra: closing}
	}
	members := make([]hujson.ObjectMember, len(values)/2)
	for i := range members {
		members[i] = hujson.ObjectMember{Name: values[2*i], Value: values[2*i+1]}
	}
	return &hujson.Object{Members: members, AfterExtra: closing}
}

// scanValue takes a value, and the space and comments around it, from the start of text.
func scanValue(text []byte) (value hujson.Value, rest []byte) {
	start := extraEnd(text)
	end, _ := valueEnd(text, start)
	after := end + extraEnd(text[end:])
	value = hujson.Value{BeforeExtra: text[:start:start], Value: hujson.Literal(text[start:end:end])}
	if after > end {
		value.AfterExtra = text[end:after:after]
	}
	return value, text[after:]
}

// extraEnd returns the length of the space and comments at the start of text.
func extraEnd(text []byte) int {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case ' ', '\t', '\n', '\r':
		case '/':
			i = commentEnd(text, i) - 1
		default:
			return i
		}
	}
	return len(text)
}

func commentEnd(text []byte, start int) int {
	closer := "\n"
	if bytes.HasPrefix(text[start:], []byte("/*")) {
		closer = "*/"
	}
	start = min(start+2, len(text))
	if i := bytes.Index(text[start:], []byte(closer)); i >= 0 {
		return start + i + len(closer)
	}
	return len(text)
}

// valueEnd returns where the value at start ends, and how deeply it nests. The value need not be valid.
func valueEnd(text []byte, start int) (end, deepest int) {
	if start < len(text) && text[start] != '{' && text[start] != '[' && text[start] != '"' {
		if length := bytes.IndexAny(text[start:], " \t\r\n,]}/"); length >= 0 {
			return start + length, 0
		}
		return len(text), 0
	}
	depth := 0
	for i := start; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '/':
			i = commentEnd(text, i) - 1
		case '{', '[':
			depth++
			deepest = max(deepest, depth)
		case '}', ']':
			depth--
		default:
			continue
		}
		if depth == 0 {
			return min(i+1, len(text)), deepest
		}
	}
	return len(text), deepest
}
