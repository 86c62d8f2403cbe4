// Package markdown reads the headings, paragraphs, list items and table rows of a document.
//
// It is no CommonMark parser, on purpose: it also takes tables and lists as people and
// models mistype them, it takes linear time, and it costs nothing when the program starts.
package markdown

import (
	"iter"
	"strings"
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
	// Section is the innermost one that the block is in, or nil. A heading is in its own.
	Section *Section
	// Nested is true of an item or a paragraph that is indented below an item.
	Nested bool
	Box    Box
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

// Blocks takes text whose lines end in "\n". Front matter, fenced code, comments and terminal escapes are left out.
func Blocks(text string) iter.Seq[Block] {
	return func(yield func(Block) bool) {
		reader := blockReader{yield: yield, listIndent: -1}
		// A line waits for the next one, which may show it to be a table's header.
		held, holding := "", false
		for line := range visibleLines(text) {
			if holding && strings.Contains(held, "|") && isTableRule(line) {
				reader.finishBlock()
				reader.header, reader.inTable, holding = cells(held, 0), true, false
				continue
			}
			if holding {
				reader.read(held)
			}
			if reader.stopped {
				return
			}
			held, holding = line, true
		}
		if holding {
			reader.read(held)
		}
		reader.finishBlock()
	}
}

type blockReader struct {
	yield   func(Block) bool
	stopped bool
	// open is the paragraph or item that a plain line would continue, if it has Lines.
	open Block
	// header outlives a blank line, since rows are often appended after one.
	header  []string
	inTable bool
	// listIndent is the indent of the current list's top level, or -1.
	listIndent int
	section    *Section
	// listed is whether the section has had an item or a row.
	listed bool
}

func (r *blockReader) emit(block Block) {
	block.Section = r.section
	r.listed = r.listed || block.Kind == Item || block.Kind == Row
	r.stopped = r.stopped || !r.yield(block)
}

func (r *blockReader) finishBlock() {
	if r.open.Lines != nil {
		r.emit(r.open)
		r.open = Block{}
	}
}

func (r *blockReader) read(line string) {
	text := strings.TrimSpace(line)
	switch level := headingLevel(text); {
	case text == "":
		r.finishBlock()
		r.inTable = false
	case level > 0:
		r.addHeading(strings.Trim(text, "# \t"), level)
	case isFoldTag(text):
		r.readFoldTag(text)
	case r.open.Kind == Paragraph && len(r.open.Lines) == 1 && isUnderline(text):
		title := r.open.Lines[0]
		r.open = Block{}
		r.addHeading(title, 1+strings.Count(text[:1], "-"))
	case isRule(text) || isTableRule(text):
		r.finishBlock()
		r.section = r.section.outside(LabelLevel)
	case text[0] == '|' || r.inTable && strings.Contains(text, "|"):
		r.finishBlock()
		r.emit(Block{Kind: Row, Cells: cells(text, len(r.header)), Header: r.header})
	default:
		r.inTable = false
		if rest, ok := cutListMarker(text); ok {
			r.addItem(rest, indentOf(line))
		} else {
			r.addText(text, indentOf(line))
		}
	}
}

func (r *blockReader) addHeading(title string, level int) {
	r.finishBlock()
	r.enter(&Section{Level: level, Parent: r.section.outside(level)}, title)
}

func (r *blockReader) enter(section *Section, title string) {
	section.Title = Plain(title)
	r.section, r.listed, r.inTable, r.listIndent = section, false, false, -1
	if section.Level != LabelLevel {
		r.header = nil
	}
	r.emit(Block{Kind: Heading, Lines: []string{title}})
}

func (r *blockReader) addItem(text string, indent int) {
	r.finishBlock()
	box, text := cutBox(text)
	r.open = Block{Kind: Item, Nested: r.listIndent >= 0 && indent >= r.listIndent+2, Box: box, Lines: []string{text}}
	if !r.open.Nested {
		r.listIndent = indent
	}
}

func (r *blockReader) addText(text string, indent int) {
	nested := r.listIndent >= 0 && indent > r.listIndent
	if !nested && isLabel(text) {
		r.addHeading(text, LabelLevel)
		return
	}
	if r.open.Lines == nil {
		if r.open.Nested = nested; !nested {
			r.listIndent = -1
		}
		if !nested && r.listed {
			r.section = r.section.outside(LabelLevel)
		}
	}
	r.open.Lines = append(r.open.Lines, text)
}
