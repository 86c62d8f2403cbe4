package frontmatter

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Edit replaces the bytes from Start to End of a document's text.
type Edit struct {
	Start, End int
	Text       string
}

// Style is how a new value is written. An existing one keeps the style that its author chose.
type Style int

// The styles.
const (
	Prose       Style = iota // one value, quoted only if YAML needs it
	Keyword                  // one value, never quoted
	PatternList              // one quoted value, or a line for each
	FlowList                 // ["a", "b"]
	QuotedComma              // "a, b"
	BareComma                // a,b, which is not YAML but is what Cursor and Windsurf read
)

// Remove takes an entry's lines out.
func (d Document) Remove(e Entry) Edit { return Edit{Start: e.start, End: e.end} }

// Add appends a key to the header, and makes a header if there is none.
func (d Document) Add(key string, values []string, style Style) Edit {
	indent := ""
	if len(d.Entries) > 0 {
		indent = strings.Repeat(" ", d.Entries[0].indent)
	}
	line := indent + key + ":" + Entry{indent: len(indent)}.render(values, style) + "\n"
	if d.headerEnd == 0 {
		return Edit{Text: "---\n" + line + "---\n"}
	}
	return Edit{Start: d.headerEnd, End: d.headerEnd, Text: line}
}

// Replace gives an entry new values, of which there is at least one. The key's spelling, a
// comment at the end of its line and the unchanged items of a list stay as they are.
func (d Document) Replace(e Entry, values []string, style Style) Edit {
	if list, ok := e.lineList(style); ok {
		return narrowed(e.valueStart, e.raw, list.with(values))
	}
	text := e.render(values, style)
	if comment := e.trailingComment(style); !strings.Contains(text, "\n") {
		text += comment
	}
	return Edit{Start: e.valueStart, End: e.valueStart + len(e.raw), Text: text}
}

func (e Entry) render(values []string, style Style) string {
	old := strings.TrimSpace(e.raw)
	_, wasFlow := e.flowList()
	switch {
	case style == Keyword:
		return " " + values[0]
	case style == Prose:
		return " " + quoteLike(old, values[0])
	case wasFlow, style == FlowList && plain(old, "#") == "":
		quoted := make([]string, len(values))
		for i, value := range values {
			quoted[i] = quote(value, !strings.Contains(old, "'"))
		}
		return " [" + strings.Join(quoted, ", ") + "]"
	case style == PatternList && len(values) == 1:
		return " " + quote(values[0], strings.HasPrefix(old, `"`))
	case style == PatternList:
		var lines strings.Builder
		for _, value := range values {
			lines.WriteString("\n" + strings.Repeat(" ", e.indent) + "  - " + quote(value, false))
		}
		return lines.String()
	}
	separator := ", "
	if style == BareComma && !strings.Contains(old, ", ") || strings.Contains(old, ",") && !strings.Contains(old, ", ") {
		separator = ","
	}
	joined := strings.Join(values, separator)
	if style == BareComma && quoteEnd(old) < 0 && slices.Equal(Entry{raw: " " + joined}.List(), values) {
		return " " + joined
	}
	return " " + quoteLike(old, joined)
}

func (e Entry) trailingComment(style Style) string {
	marker := " #"
	if style == Prose || style == PatternList {
		marker = " # "
	}
	if strings.Contains(e.raw, "\n") || e.isBlockScalar() {
		return ""
	}
	value := e.values(marker[1:])
	for at := 0; ; at++ {
		next := strings.Index(e.raw[at:], marker)
		if next < 0 {
			return ""
		}
		if at += next; slices.Equal(Entry{raw: e.raw[:at]}.values(marker[1:]), value) {
			return e.raw[len(strings.TrimRight(e.raw[:at], " \t")):]
		}
	}
}

// quoteLike writes value with the quotes that old has, or with none if it has none and none are needed.
func quoteLike(old, value string) string {
	old = strings.TrimSpace(old)
	if quoteEnd(old) < 0 && isSafeUnquoted(value) {
		return value
	}
	return quote(value, strings.HasPrefix(old, `"`) || !strings.HasPrefix(old, "'") && !strings.ContainsAny(value, `\"`))
}

func quote(value string, double bool) string {
	if double || strings.ContainsFunc(value, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return strconv.Quote(value) // its escapes are all YAML's too
	}
	return "'" + strings.ReplaceAll(value, "'", "''") + "'"
}

// isSafeUnquoted reports whether every YAML reader takes value for that very string.
func isSafeUnquoted(value string) bool {
	first, _ := utf8.DecodeRuneInString(value)
	return unicode.IsLetter(first) && value == strings.TrimSpace(value) &&
		!strings.Contains(value, ": ") && !strings.Contains(value, " #") && !strings.HasSuffix(value, ":") &&
		!strings.ContainsFunc(value, func(r rune) bool { return !unicode.IsPrint(r) }) &&
		!slices.Contains([]string{"true", "false", "null", "yes", "no", "on", "off", "y", "n"}, strings.ToLower(value))
}

// ReplaceBody changes as little of the body as it takes, and keeps the blank space around it.
// With headed, a body that would be taken for a header gets an empty one before it.
func (d Document) ReplaceBody(body string, headed bool) Edit {
	body, old := strings.TrimSpace(body), d.Body()
	if headed && d.headerEnd == 0 && Parse(body+"\n").headerEnd > 0 {
		return Edit{End: len(d.text), Text: "---\n---\n" + body + "\n"}
	}
	if old == "" {
		if d.text != "" && !strings.HasSuffix(d.text, "\n") {
			body = "\n" + body
		}
		return Edit{Start: len(d.text), End: len(d.text), Text: body + "\n"}
	}
	return narrowed(d.bodyStart+strings.Index(d.text[d.bodyStart:], old), old, body)
}

// narrowed returns the smallest edit that turns old, which stands at start, into text.
func narrowed(start int, old, text string) Edit {
	head, tail := 0, 0
	for head < min(len(old), len(text)) && old[head] == text[head] {
		head++
	}
	for head > 0 && head < len(old) && !utf8.RuneStart(old[head]) {
		head--
	}
	for head+tail < min(len(old), len(text)) && old[len(old)-1-tail] == text[len(text)-1-tail] {
		tail++
	}
	for tail > 0 && !utf8.RuneStart(old[len(old)-tail]) {
		tail--
	}
	return Edit{Start: start + head, End: start + len(old) - tail, Text: text[head : len(text)-tail]}
}
