// Package frontmatter reads and edits the header of a rule file, key by key.
//
// About half of the headers in the wild are not valid YAML, and a YAML parser misreads others
// without complaint: it cuts "Fix #12" at the hash and takes "{src,lib}" for a map. So a header
// is never parsed as a whole. One bad value costs only itself, and aliases are never expanded.
package frontmatter

import (
	"slices"
	"strings"
	"unicode"
)

// MaxBytes is the size of the largest header that is read.
const MaxBytes = 1 << 20

// blanks includes those that come with text copied from a web page, or typed in Chinese.
const blanks = " \t\u00a0\u3000"

// Document is a rule file's text, with "\n" line ends, cut into its parts.
type Document struct {
	Entries []Entry
	// Stray holds the header's lines that belong to no key.
	Stray []string
	// Unclosed is set when the text starts like a header that has no end within MaxBytes.
	Unclosed bool

	text      string
	headerEnd int // where the closing fence starts; 0 if there is no header
	bodyStart int
}

// Plain takes all of text for a body, for the files that have no header by definition.
func Plain(text string) Document { return Document{text: text} }

// Parse never fails: a text without a header is all body.
func Parse(text string) Document {
	doc := Plain(text)
	first, offset := lineAt(text, len(text)-len(strings.TrimLeft(text, " \t\n")))
	if !isFence(first) {
		return doc
	}
	header := Document{text: text, Entries: make([]Entry, 0, 4)}
	for offset < min(len(text), MaxBytes) {
		line, next := lineAt(text, offset)
		if isFence(line) {
			if len(header.Entries) == 0 && len(header.Stray) > 0 {
				return doc // prose between two horizontal rules
			}
			header.headerEnd, header.bodyStart = offset, next
			return header
		}
		header.addLine(line, offset, next)
		offset = next
	}
	doc.Unclosed = len(header.Entries) > 0
	return doc
}

// Body is the text after the header, trimmed.
func (d Document) Body() string { return strings.TrimSpace(d.text[d.bodyStart:]) }

// Get returns the last entry with the given key, as YAML readers that allow duplicates do.
func (d Document) Get(key string) (Entry, bool) {
	for i := range slices.Backward(d.Entries) {
		if SameKey(d.Entries[i].Key, key) {
			return d.Entries[i], true
		}
	}
	return Entry{}, false
}

// SameKey reports whether two spellings, such as always-apply and alwaysApply, name one key.
func SameKey(a, b string) bool {
	for a != b {
		switch {
		case a != "" && (a[0] == '-' || a[0] == '_'):
			a = a[1:]
		case b != "" && (b[0] == '-' || b[0] == '_'):
			b = b[1:]
		case a == "" || b == "" || unicode.ToLower(rune(a[0])) != unicode.ToLower(rune(b[0])):
			return false
		default:
			a, b = a[1:], b[1:]
		}
	}
	return true
}

func (d *Document) addLine(line string, start, end int) {
	content := strings.TrimLeft(line, blanks)
	indent := len(line) - len(content)
	var last *Entry
	if len(d.Entries) > 0 {
		last = &d.Entries[len(d.Entries)-1]
	}
	nested := last != nil && indent > last.indent
	if content == "" || content[0] == '#' && (!nested || !last.isBlockScalar()) {
		return
	}
	key, rest, isKey := cutKey(content)
	switch {
	case isKey && !nested && (last == nil || !last.continuesWith(rest)):
		value := strings.TrimSpace(rest)
		d.Entries = append(d.Entries, Entry{
			Key: key, raw: rest, firstLine: value, lastLine: value,
			indent: indent, start: start, valueStart: start + len(line) - len(rest), end: end,
		})
	case last != nil && (nested || content[0] == '-' || last.isOpen()):
		last.end, last.raw, last.lastLine = end, d.text[last.valueStart:start+len(line)], strings.TrimSpace(content)
	default:
		d.Stray = append(d.Stray, content)
	}
}

// cutKey splits "key: value". It also takes a quoted key, a missing space, and the full-width
// colon that a Chinese keyboard types.
func cutKey(line string) (key, rest string, ok bool) {
	colon := strings.IndexAny(line, ":：")
	if colon <= 0 {
		return "", "", false
	}
	key = strings.Trim(line[:colon], " \t\"'")
	notInKey := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.$", r)
	}
	if key == "" || key[0] == '-' || strings.ContainsFunc(key, notInKey) {
		return "", "", false
	}
	rest, ascii := strings.CutPrefix(line[colon:], ":")
	if !ascii {
		rest = strings.TrimPrefix(rest, "：")
	}
	return key, rest, true
}

func isFence(line string) bool { return strings.TrimRight(line, blanks) == "---" }

func lineAt(text string, offset int) (line string, next int) {
	line, _, ended := strings.Cut(text[offset:], "\n")
	if ended {
		return line, offset + len(line) + 1
	}
	return line, len(text)
}

// UsesAlias reports whether an entry refers to a YAML anchor that the header defines.
func (d Document) UsesAlias(e Entry) bool {
	name, starred := strings.CutPrefix(strings.TrimSpace(e.raw), "*")
	header := d.text[:d.headerEnd]
	return starred && name != "" && (strings.Contains(header, " &"+name+" ") || strings.Contains(header, " &"+name+"\n"))
}
