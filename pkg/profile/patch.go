package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"

	"dshgo/pkg/textfile"
)

// ErrBadPatch marks a cordis.patch.yml that DSH cannot load.
var ErrBadPatch = errors.New("is not a patch that DSH can load")

// patch is a cordis.patch.yml. It is edited by whole lines, because printing
// parsed YAML would change its spacing, and every edit is parsed again.
type patch struct {
	path  string
	raw   []byte // nil if there is no such file
	lines []string
	root  *node // nil if the file has no content
}

// span is a range of lines that holds one item of a block list or mapping, starting at a column.
type span struct{ start, end, column int }

func readPatchBytes(path string) ([]byte, error) {
	raw, err := textfile.ReadBytes(path, maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return raw, err
}

func readPatch(path string) (*patch, error) {
	raw, err := readPatchBytes(path)
	if err != nil {
		return nil, err
	}
	return parsePatch(path, raw)
}

// parsePatch returns the patch's lines even with an error, so that they can be repaired.
func parsePatch(path string, raw []byte) (*patch, error) {
	source := textfile.Decode(raw)
	parsed := &patch{path: path, raw: raw}
	for line := range strings.Lines(source) {
		parsed.lines = append(parsed.lines, strings.TrimSuffix(line, "\n"))
	}
	root, err := parseYAML(source)
	if err == nil && root != nil && !root.is(list) {
		err = errors.New(`it must be a list, with "- " before each entry`)
	}
	if i := slices.IndexFunc(root.elements(), func(entry *node) bool { return !entry.is(mapping) }); i >= 0 {
		err = fmt.Errorf("entry %d is not a mapping", i+1)
	}
	if err != nil {
		return parsed, fmt.Errorf("%s %w: %w", path, ErrBadPatch, err)
	}
	parsed.root = root
	return parsed, nil
}

func (p *patch) entries() []*node { return p.root.elements() }

// splice returns the file with lines[start:end] replaced.
func (p *patch) splice(start, end int, lines ...string) ([]byte, error) {
	size := len(textfile.Decode(p.raw))
	offset := func(line int) int {
		total := line
		for _, before := range p.lines[:line] {
			total += len(before)
		}
		return total
	}
	replacement := ""
	if len(lines) > 0 {
		replacement = strings.Join(lines, "\n") + "\n"
	}
	if offset(start) > size {
		replacement = "\n" + replacement // The last line has no line end.
	}
	return textfile.Splice(p.raw, min(offset(start), size), min(offset(end), size), replacement)
}

func (p *patch) replace(start, end int, lines ...string) (*patch, error) {
	raw, err := p.splice(start, end, lines...)
	if err != nil {
		return nil, err
	}
	return parsePatch(p.path, raw)
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

func startsWithWord(line, word string) bool {
	rest, ok := strings.CutPrefix(line, word)
	return ok && (rest == "" || rest[0] == ' ' || rest[0] == '\t')
}

func isContent(line string) bool {
	return strings.TrimSpace(line) != "" && !isComment(line) &&
		!startsWithWord(line, "---") && !startsWithWord(line, "...") && line[0] != '%'
}

// spans finds the lines of each item of value, which lies within the given
// lines. It goes by indentation, since the parser gives no reliable ends, and
// fails unless it finds as many items as the parser did.
func (p *patch) spans(value *node, within span) ([]span, bool) {
	if value == nil || !value.block {
		return nil, false
	}
	var found []span
	for i := within.start; i < within.end; i++ {
		line := p.lines[i]
		if i == within.start {
			line = strings.Repeat(" ", within.column) + line[min(within.column, len(line)):]
		}
		column, last := indentOf(line), len(found)-1
		switch {
		case !isContent(line):
			// Such a line may also be the end of a block of text.
			if last >= 0 && isComment(line) && column > found[last].column {
				found[last].end = i + 1
			}
		case last < 0 && value.is(list) && !startsWithWord(line[column:], "-"):
			return nil, false // A tag or anchor on a line of its own.
		case last < 0 || column == found[last].column && value.is(list) == startsWithWord(line[column:], "-"):
			found = append(found, span{start: i, end: i + 1, column: column})
		default:
			found[last].end = i + 1
		}
	}
	return found, len(found) == len(value.items)
}

func (p *patch) entrySpans() ([]span, bool) { return p.spans(p.root, span{end: len(p.lines)}) }

// afterDash returns the part of a list item that holds its value.
func (s span) afterDash() span { return span{s.start, s.end, s.column + 1} }

// belowKey returns the part of a mapping's item that holds a block value.
func (s span) belowKey() span { return span{start: s.start + 1, end: s.end} }

// rewrite replaces an item with new lines, and keeps its comments above them.
func (p *patch) rewrite(old span, lines []string) (*patch, error) {
	lead := p.lines[old.start][:old.column]
	var comments []string
	for _, next := range lexer.Tokenize(strings.Join(p.lines[old.start:old.end], "\n")) {
		if next.Type == token.CommentType {
			comments = append(comments, "#"+next.Value)
		}
	}
	comments = prefixed(strings.Repeat(" ", indentOf(lead)), comments)
	return p.replace(old.start, old.end, slices.Concat(comments, prefixed(lead, lines))...)
}

// set changes what path leads to in the mapping whose items are at spans, rewriting as few lines as it can.
func (p *patch) set(parent *node, spans []span, path []string, value *node) (*patch, error) {
	key, old := path[0], parent.get(path[0])
	changed := old.with(path[1:], value)
	if changed.equal(old) {
		return p, nil
	}
	var lines []string
	if changed != nil {
		lines = (*node)(nil).with(path[:1], changed).lines()
	}
	i := slices.Index(parent.keys, key)
	if i < 0 {
		last := spans[len(spans)-1]
		return p.replace(last.end, last.end, prefixed(strings.Repeat(" ", last.column), lines)...)
	}
	if inner, ok := p.spans(old, spans[i].belowKey()); ok && len(path) > 1 && old.is(mapping) && len(changed.items) > 0 {
		return p.set(old, inner, path[1:], value)
	}
	return p.rewrite(spans[i], lines)
}

// withoutPlaceholder removes the "[]" of a new profile, whether or not entries were added around it.
func (p *patch) withoutPlaceholder() (*patch, error) {
	for i, line := range p.lines {
		code, comment, hasComment := strings.Cut(line, "#")
		code, opensDocument := strings.CutPrefix(code, "--- ")
		if strings.Join(strings.Fields(code), "") != "[]" || indentOf(line) > 0 && p.root == nil {
			continue
		}
		var kept []string
		if opensDocument {
			kept = append(kept, "---")
		}
		if hasComment {
			kept = append(kept, "#"+comment)
		}
		return p.replace(i, i+1, kept...)
	}
	if p.root != nil && len(p.entries()) == 0 {
		// The brackets stand on two lines, and only comments between them.
		var kept []string
		for _, line := range p.lines {
			if _, comment, hasComment := strings.Cut(line, "#"); !isContent(line) {
				kept = append(kept, line)
			} else if hasComment {
				kept = append(kept, "#"+comment)
			}
		}
		return p.replace(0, len(p.lines), kept...)
	}
	return nil, p.layoutError()
}

// appended returns the patch with lines added after its last entry.
func (p *patch) appended(lines []string) (*patch, error) {
	if p.root != nil && len(p.entries()) == 0 {
		emptied, err := p.withoutPlaceholder()
		if err != nil {
			return nil, err
		}
		p = emptied
	}
	spans, ok := p.entrySpans()
	if ok {
		lines = prefixed(strings.Repeat(" ", spans[0].column), lines)
	} else if p.root != nil {
		return nil, p.layoutError()
	}
	end := slices.IndexFunc(p.lines, func(line string) bool { return startsWithWord(line, "...") })
	if end < 0 {
		end = len(p.lines)
	}
	return p.replace(end, end, lines...)
}

// entryLines writes an entry that begins with its id.
func entryLines(id string, rest *node) []string {
	lines := []string{"id: " + word(id)}
	if rest = rest.with([]string{"id"}, nil); rest != nil && len(rest.items) > 0 {
		lines = append(lines, rest.lines()...)
	}
	return prefixed("- ", lines)
}

func (p *patch) layoutError() error {
	return fmt.Errorf(`%s cannot be edited without disturbing the rest of it; write it as a plain list, with "- " before each entry, or make the change by hand`, p.path)
}
