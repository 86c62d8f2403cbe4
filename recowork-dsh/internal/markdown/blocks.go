// Package markdown reads the headings, paragraphs, list items and table rows of a document.
//
// It is no CommonMark parser, on purpose: it also takes tables and lists as people and
// models mistype them, and it costs nothing when the program starts.
package markdown

import (
	"strings"
	"unicode"
)

// Kind is the kind of a [Block].
type Kind int

// The kinds of block.
const (
	Paragraph Kind = iota
	Heading
	Item
	Row
)

// Box is the state of a list item's checkbox.
type Box int

// The states of a checkbox.
const (
	NoBox Box = iota
	Unticked
	Ticked
)

// Block is one piece of a document. Its texts still hold their inline markup: see [Plain].
type Block struct {
	Kind Kind
	// Lines are the block's lines without their markers. A row has none.
	Lines []string
	// Level is a heading's level, or 1 for a top-level item and 2 for one below another.
	Level int
	Box   Box
	// Cells and Header are those of a row and of its table.
	Cells, Header []string
}

// Text is the block's lines as one plain line.
func (b Block) Text() string { return Plain(strings.Join(b.Lines, " ")) }

// Cell is the plain text in a column of a row, or "" if the row has no such column.
func (b Block) Cell(column int) string {
	if column < 0 || column >= len(b.Cells) {
		return ""
	}
	return Plain(b.Cells[column])
}

// Parse takes text whose lines end in "\n". Front matter, fenced code and comments are left out.
func Parse(text string) []Block {
	lines := visibleLines(text)
	reader := blockReader{listIndent: -1}
	for i := 0; i < len(lines); i++ {
		if i+1 < len(lines) && strings.Contains(lines[i], "|") && isTableRule(lines[i+1]) {
			reader.header, reader.inTable, reader.open = cells(lines[i]), true, false
			i++
			continue
		}
		reader.read(lines[i])
	}
	return reader.blocks
}

type blockReader struct {
	blocks []Block
	// open means that a plain line continues the last block.
	open bool
	// header outlives a blank line, since rows are often appended after one.
	header  []string
	inTable bool
	// listIndent is the indent of the current list's top level, or -1.
	listIndent int
}

func (r *blockReader) read(line string) {
	text := strings.TrimFunc(line, unicode.IsSpace)
	indent := indentOf(line)
	switch level := headingLevel(text); {
	case text == "":
		r.open, r.inTable = false, false
	case level > 0:
		r.addHeading(strings.Trim(text, "# \t"), level)
	case r.underlines(text):
		title := r.blocks[len(r.blocks)-1].Lines[0]
		r.blocks = r.blocks[:len(r.blocks)-1]
		r.addHeading(title, 1+strings.Count(text[:1], "-"))
	case isRule(text) || isTableRule(text):
		r.open = false
	case text[0] == '|' || r.inTable && strings.Contains(text, "|"):
		r.blocks = append(r.blocks, Block{Kind: Row, Cells: cells(text), Header: r.header})
		r.open = false
	default:
		if rest, ok := cutListMarker(text); ok {
			r.addItem(rest, indent)
		} else {
			r.addText(text, indent)
		}
	}
}

func (r *blockReader) addHeading(title string, level int) {
	r.blocks = append(r.blocks, Block{Kind: Heading, Lines: []string{title}, Level: level})
	r.open, r.inTable, r.header, r.listIndent = false, false, nil, -1
}

func (r *blockReader) underlines(text string) bool {
	if !r.open || len(text) < 3 || strings.Trim(text, "=") != "" && strings.Trim(text, "-") != "" {
		return false
	}
	last := r.blocks[len(r.blocks)-1]
	return last.Kind == Paragraph && len(last.Lines) == 1
}

func (r *blockReader) addItem(text string, indent int) {
	item := Block{Kind: Item, Level: 2}
	if r.listIndent < 0 || indent < r.listIndent+2 {
		item.Level, r.listIndent = 1, indent
	}
	item.Box, text = cutBox(text)
	item.Lines = []string{text}
	r.blocks = append(r.blocks, item)
	r.open, r.inTable = true, false
}

func (r *blockReader) addText(text string, indent int) {
	if r.open {
		last := &r.blocks[len(r.blocks)-1]
		last.Lines = append(last.Lines, text)
		return
	}
	if indent <= r.listIndent {
		r.listIndent = -1
	}
	r.blocks = append(r.blocks, Block{Kind: Paragraph, Lines: []string{text}})
	r.open, r.inTable = true, false
}
