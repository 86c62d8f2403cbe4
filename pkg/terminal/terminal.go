// Package terminal keeps users' text harmless where it is shown or pasted in a terminal.
package terminal

import (
	"fmt"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text spells out the characters that would drive a terminal instead of
// showing in it, and keeps line feeds and tabs. The spelling is also JSON's.
func Text(text string) string {
	return escape(text, func(r rune) bool { return r != '\n' && r != '\t' && isControl(r) })
}

// Line is Text for a place that holds one line, such as a cell of a table.
func Line(text string) string {
	return Text(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' || r == '\t' }), " "))
}

// isControl includes the marks that reorder the text after them.
func isControl(r rune) bool {
	return unicode.IsControl(r) || r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
}

func escape(text string, unsafe func(rune) bool) string {
	var escaped strings.Builder
	for {
		i := strings.IndexFunc(text, unsafe)
		if i < 0 {
			if escaped.Len() == 0 {
				return text
			}
			return escaped.String() + text
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		fmt.Fprintf(&escaped, `%s\u%04x`, text[:i], r)
		text = text[i+size:]
	}
}

// Command returns a command line that this system's usual shell splits into
// exactly these words: a POSIX shell, or PowerShell on Windows.
func Command(words ...string) string {
	if runtime.GOOS == "windows" {
		return powerShellCommand(words)
	}
	return joinQuoted(words, quotePOSIX)
}

func joinQuoted(words []string, quote func(string) string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

func isPlain(word, punctuation string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(punctuation, r)
	})
}

func quotePOSIX(word string) string {
	if isPlain(word, "-_./:@,+") {
		return word
	}
	if !strings.ContainsFunc(word, isControl) {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	// Only $'…' can hold a control character on one printable line.
	quoted := []byte("$'")
	for _, r := range word {
		switch {
		case r == '\n':
			quoted = append(quoted, `\n`...)
		case r == '\'' || r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case isControl(r):
			for _, b := range []byte(string(r)) {
				quoted = fmt.Appendf(quoted, `\%03o`, b)
			}
		default:
			quoted = utf8.AppendRune(quoted, r)
		}
	}
	return string(quoted) + "'"
}

func powerShellCommand(words []string) string {
	line := joinQuoted(words, quotePowerShell)
	if strings.HasPrefix(line, `"`) {
		return "& " + line // A quoted word alone is a string, not a command.
	}
	return line
}

func quotePowerShell(word string) string {
	if isPlain(word, `-_./:\`) {
		return word
	}
	var quoted strings.Builder
	for _, r := range word {
		switch {
		case isControl(r):
			fmt.Fprintf(&quoted, "$([char]%d)", r)
		case strings.ContainsRune("`$\"“”„", r): // PowerShell takes curly quotes for straight ones.
			quoted.WriteString("`" + string(r))
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
