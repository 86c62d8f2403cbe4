package markdown

import "strings"

// LabelLevel is the level of a line that only looks like a heading. Its section also ends at a rule, or at the paragraph after its list.
const LabelLevel = 7

// Section is what stands under a heading, a label, or the summary of a <details> fold.
type Section struct {
	Title  string
	Level  int
	Parent *Section
	isFold bool
}

// Titles lists, from the outside in, the titles of the section and of those around it that have at least that level.
func (s *Section) Titles(level int) []string {
	if s == nil || s.Level < level {
		return nil
	}
	return append(s.Parent.Titles(level), s.Title)
}

// IsWithin is true of outer itself and of the sections below it.
func (s *Section) IsWithin(outer *Section) bool {
	return s != nil && (s == outer || s.Parent.IsWithin(outer))
}

// outside returns the section that a heading of that level belongs to.
func (s *Section) outside(level int) *Section {
	for s != nil && s.Level >= level {
		s = s.Parent
	}
	return s
}

func (s *Section) outsideFold() *Section {
	for inner := s; inner != nil; inner = inner.Parent {
		if inner.isFold {
			return inner.Parent
		}
	}
	return s
}

func isFoldTag(text string) bool {
	return strings.HasPrefix(text, "<details") || strings.HasPrefix(text, "<summary") || text == "</details>"
}

// readFoldTag gives a fold the level of the heading above it, so that it holds lesser headings and an unclosed one still ends.
func (r *blockReader) readFoldTag(text string) {
	r.finishBlock()
	r.section = r.section.outsideFold()
	if _, summary, found := strings.Cut(text, "<summary>"); found {
		title, _, _ := strings.Cut(summary, "</summary>")
		for _, bold := range [...]string{"<b>", "</b>", "<strong>", "</strong>"} {
			title = strings.ReplaceAll(title, bold, "")
		}
		fold := &Section{Level: 2, Parent: r.section.outside(LabelLevel), isFold: true}
		if fold.Parent != nil {
			fold.Level = max(fold.Level, fold.Parent.Level)
		}
		r.enter(fold, title)
	}
}
