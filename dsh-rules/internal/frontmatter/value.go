package frontmatter

import (
	"strings"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"
)

// Entry is one key with its value as written. What the value means depends on what the key
// takes, so there is a method for each kind.
type Entry struct {
	Key string

	raw                    string // all that follows the colon, further lines included
	firstLine, lastLine    string // of raw, trimmed
	indent                 int
	start, valueStart, end int
}

// Text reads the value as prose or a single pattern. Only "# " starts a comment in it.
func (e Entry) Text() string {
	if items, ok := e.blockList("# "); ok {
		return strings.Join(items, " ")
	}
	return e.scalar("# ")
}

// Word reads the value as a keyword, in lower case.
func (e Entry) Word() string { return strings.ToLower(strings.Join(e.values("#"), ",")) }

// List reads a list or a comma-separated string. Commas within brackets do not separate.
func (e Entry) List() []string {
	values := e.values("#")
	if len(values) == 1 && values[0] == plain(e.raw, "#") {
		values = unquoteAll(splitCommas(values[0])) // such as: "text","thinking"
	}
	var items []string
	for _, value := range values {
		items = append(items, SplitList(value)...)
	}
	return items
}

// IsEmptyList reports whether the value is "[]", which some tools tell from an absent one.
func (e Entry) IsEmptyList() bool {
	items, ok := e.flowList()
	return ok && len(items) == 0
}

// Lenient reports whether a YAML parser would refuse the value or read something else in it.
// It knows the common cases only.
func (e Entry) Lenient() bool {
	if len(e.blockItems()) > 0 || e.isBlockScalar() {
		return false
	}
	text := strings.TrimSpace(e.raw)
	if text == "" || text[0] == '#' || strings.HasPrefix(strings.TrimLeft(e.raw, " "), "\n") {
		return false
	}
	if e.raw[0] != ' ' && e.raw[0] != '\t' {
		return true
	}
	if _, ok := e.flowList(); ok {
		return strings.HasPrefix(text, "[*")
	}
	if quoted, ok := cutQuoted(text); ok {
		_, valid := decodeQuoted(quoted)
		return !valid
	}
	return strings.ContainsAny(text[:1], "*!&@`%{[\"'") || strings.Contains(plain(text, "#"), ": ")
}

// values reads a list, or a single value as a list of one. comment is what starts a comment
// after an unquoted value.
func (e Entry) values(comment string) []string {
	if items, ok := e.blockList(comment); ok {
		return items
	}
	if items, ok := e.flowList(); ok {
		return items
	}
	if text := e.scalar(comment); text != "" {
		return []string{text}
	}
	return nil
}

func (e Entry) scalar(comment string) string {
	if e.isBlockScalar() {
		return blockScalar(e.raw)
	}
	return scalar(e.raw, comment)
}

func (e Entry) isBlockScalar() bool { return startsBlockScalar(e.raw) }

// isOpen reports whether a list or a quote began on the key's line and may go on unindented.
func (e Entry) isOpen() bool {
	if e.firstLine == "" {
		return false
	}
	closer := strings.IndexByte(`["'`, e.firstLine[0])
	return closer >= 0 && !strings.HasSuffix(e.lastLine, `]"'`[closer:closer+1])
}

// continuesWith tells an unindented list item such as tool:edit from the next key. rest is what
// follows the line's colon.
func (e Entry) continuesWith(rest string) bool {
	return e.isOpen() && (e.lastLine == "[" || strings.HasSuffix(e.lastLine, ",")) && rest != "" && rest[0] != ' '
}

// item is one "- value" of a block list. The offsets are in Entry.raw, and span whole lines
// without the last line end.
type item struct{ start, dash, end int }

func (e Entry) blockItems() []item {
	first, offset := lineAt(e.raw, 0)
	if offset == len(e.raw) || plain(first, "#") != "" {
		return nil
	}
	var items []item
	for offset < len(e.raw) {
		line, next := lineAt(e.raw, offset)
		content := strings.TrimLeft(line, blanks)
		found := item{start: offset, dash: offset + len(line) - len(content), end: offset + len(line)}
		offset = next
		var last *item
		if len(items) > 0 {
			last = &items[len(items)-1]
		}
		inText := last != nil && found.dash-found.start > last.dash-last.start && startsBlockScalar(e.raw[last.dash+1:last.end])
		switch {
		case content == "", content[0] == '#' && !inText:
		case content[0] == '-' && !inText:
			items = append(items, found)
		case last == nil:
			return nil
		default:
			last.end = found.end
		}
	}
	return items
}

func (e Entry) itemValue(it item, comment string) string {
	return Entry{raw: e.raw[it.dash+1 : it.end]}.scalar(comment)
}

func (e Entry) blockList(comment string) (values []string, ok bool) {
	items := e.blockItems()
	for _, it := range items {
		if value := e.itemValue(it, comment); value != "" {
			values = append(values, value)
		}
	}
	return values, len(items) > 0
}

func (e Entry) flowList() (items []string, ok bool) {
	if !strings.HasPrefix(strings.TrimSpace(e.raw), "[") {
		return nil, false
	}
	text := strings.TrimSpace(e.raw)
	parts, end := split(text[1:], true)
	if end < 0 || plain(text[1+end+1:], "#") != "" {
		return nil, false // a pattern that starts with a class, such as [Tt]odo
	}
	return unquoteAll(parts), true
}

func unquoteAll(parts []string) []string {
	var items []string
	for _, part := range parts {
		if item := scalar(part, "#"); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func scalar(raw, comment string) string {
	if quoted, ok := cutQuoted(strings.TrimSpace(raw)); ok {
		text, _ := decodeQuoted(quoted)
		return text
	}
	text := plain(raw, comment)
	if text == "~" || text == "null" {
		return ""
	}
	return text
}

// plain folds an unquoted value into one line, without its comments.
func plain(raw, comment string) string {
	if !strings.ContainsAny(raw, "#\n") {
		return strings.TrimSpace(raw)
	}
	var parts []string
	for line := range strings.Lines(raw) {
		line = strings.TrimSpace(line)
		if line == "#" || strings.HasPrefix(line, comment) || len(parts) > 0 && strings.HasPrefix(line, "#") {
			continue
		}
		line, _, _ = strings.Cut(line, " "+comment)
		line, _, _ = strings.Cut(line, "\t"+comment)
		if line = strings.TrimSpace(line); line != "" {
			parts = append(parts, line)
		}
	}
	return strings.Join(parts, " ")
}

// cutQuoted returns text without its comment, if all of it is one quoted value.
func cutQuoted(text string) (quoted string, ok bool) {
	if inner, ok := cutCurlyQuoted(text); ok {
		return "'" + strings.ReplaceAll(inner, "'", "''") + "'", true
	}
	end := quoteEnd(text)
	if end < 0 {
		return "", false
	}
	if plain(text[end:], "#") == "" {
		return text[:end], true
	}
	// An apostrophe or an inner quote was left unescaped, unless this is a list of quoted values.
	isList := strings.HasPrefix(strings.TrimSpace(text[end:]), ",")
	return text, !isList && text[len(text)-1] == text[0]
}

// quoteEnd returns the offset after the quoted value that text starts with, or -1.
func quoteEnd(text string) int {
	if text == "" || text[0] != '"' && text[0] != '\'' {
		return -1
	}
	for i := 1; i < len(text); i++ {
		switch {
		case text[0] == '"' && text[i] == '\\', text[0] == '\'' && strings.HasPrefix(text[i:], "''"):
			i++
		case text[i] == text[0]:
			return i + 1
		}
	}
	return -1
}

// decodeQuoted decodes YAML's escapes. Where they are not valid, as in "\s+", the author wrote
// a regex and the text between the quotes is kept. Likewise \b is never a backspace.
func decodeQuoted(quoted string) (text string, valid bool) {
	inner := quoted[1 : len(quoted)-1]
	if quoteEnd(quoted) != len(quoted) {
		return inner, false
	}
	if quoted[0] == '\'' && !strings.Contains(inner, "\n") {
		return strings.ReplaceAll(inner, "''", "'"), true
	}
	// Most escapes are the doubled backslashes of a regex, for which the lexer is too slow.
	if !strings.Contains(inner, "\n") && strings.Count(inner, `\`) == 2*strings.Count(inner, `\\`) {
		return strings.ReplaceAll(inner, `\\`, `\`), true
	}
	repaired := quoted
	if quoted[0] == '"' {
		pieces := strings.Split(quoted, `\\`)
		for i, piece := range pieces {
			pieces[i] = strings.ReplaceAll(piece, `\b`, `\\b`)
		}
		repaired = strings.Join(pieces, `\\`)
	}
	tokens := lexer.Tokenize(repaired)
	if len(tokens) != 1 || tokens[0].Type == token.InvalidType {
		return inner, false
	}
	return tokens[0].Value, repaired == quoted
}

func startsBlockScalar(raw string) bool {
	// It is asked for every line of the value, so it must not read a long first line to its end.
	first, _, _ := strings.Cut(strings.TrimLeft(raw[:min(len(raw), 64)], " \t"), "\n")
	if first == "" || first[0] != '|' && first[0] != '>' {
		return false
	}
	return strings.Trim(plain(first[1:], "#"), "+-123456789") == ""
}

// blockScalar reads a "|" or ">" value. The final line end is dropped whatever the header says:
// nobody means it to be part of a regex.
func blockScalar(raw string) string {
	header, rest, _ := strings.Cut(strings.TrimLeft(raw, " \t"), "\n")
	rest = strings.TrimLeft(rest, "\n")
	indent := rest[:len(rest)-len(strings.TrimLeft(rest, " \t"))]
	var lines []string
	for line := range strings.SplitSeq(rest, "\n") {
		if content, inside := strings.CutPrefix(line, indent); inside || !strings.HasPrefix(strings.TrimSpace(line), "#") {
			lines = append(lines, content)
		}
	}
	text := strings.TrimSpace(strings.Join(lines, "\n"))
	if header[0] == '|' {
		return text
	}
	paragraphs := strings.Split(text, "\n\n")
	for i, paragraph := range paragraphs {
		paragraphs[i] = strings.ReplaceAll(paragraph, "\n", " ")
	}
	return strings.Join(paragraphs, "\n")
}
