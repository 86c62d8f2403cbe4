package status

import (
	"cmp"
	"slices"
	"strings"

	"dshgo/recowork-dsh/internal/markdown"
)

type questions struct {
	count  int
	listed []Action
	// unread is the first section that has only prose, in which a question may go unseen.
	unread string
}

// openQuestions takes the list items of 3.x workspaces, the table rows of 4.x ones, and whatever else asks.
func openQuestions(document blocks) questions {
	r := questionReader{scope: &scope{}, seen: map[entryKey]*question{}}
	for block := range document {
		r.read(block)
	}
	r.leaveUpTo(nil)
	open := slices.DeleteFunc(r.found, func(q *question) bool { return !q.isOpen() })
	return questions{count: len(open), listed: actionsFor(open[:min(len(open), maxListedQuestions)]), unread: r.unread}
}

// scope is what the headings around a block say about it.
type scope struct {
	section *markdown.Section
	outer   *scope
	title   string

	open, closed, summary, appendix bool
	// question is the one that a heading asks. If it surely is one, its plain bullets are details.
	question *question
	surely   bool

	hasProse, hasEntries bool
}

type entryKey struct {
	section *markdown.Section
	group   *question
	text    string
}

type questionReader struct {
	scope *scope
	found []*question
	seen  map[entryKey]*question
	// latest is the question that a field would be about, and item the one that nested items are below.
	latest, item *question
	// itemAsks is whether that item is a question by its form, and itemIntroduces whether it only leads to a list.
	itemAsks, itemIntroduces bool
	columns                  questionColumns
	started                  bool
	unread                   string
}

func (r *questionReader) read(block markdown.Block) {
	if block.Kind == markdown.Heading {
		r.leaveUpTo(block.Section.Parent)
		r.readHeading(block.Section)
	} else {
		r.leaveUpTo(block.Section)
	}
	r.started = true
	switch {
	case r.scope.summary:
	case r.scope.appendix:
		r.readAppendix(block)
	case block.Kind == markdown.Row:
		r.readRow(block)
	case block.Kind == markdown.Item:
		said := statements(block)
		r.readItem(said[0], block)
		for _, text := range said[1:] {
			r.addDetail(text)
		}
	case block.Kind == markdown.Paragraph:
		for _, text := range statements(block) {
			r.readProse(text, block.Nested)
		}
	}
}

func (r *questionReader) leaveUpTo(section *markdown.Section) {
	for ; r.scope.section != section && r.scope.outer != nil; r.scope = r.scope.outer {
		left := r.scope
		left.outer.hasEntries = left.outer.hasEntries || left.hasEntries
		if left.hasProse && !left.hasEntries && left.section.Level > 1 && left.section.Level < markdown.LabelLevel && !isGuidance(left.title) {
			r.unread = cmp.Or(r.unread, left.title)
		}
	}
}

func (r *questionReader) readHeading(section *markdown.Section) {
	outer, title := r.scope, section.Title
	r.scope = &scope{
		section: section, outer: outer, title: title, question: outer.question, surely: outer.question != nil,
		closed: outer.closed, summary: outer.summary || isSummary(title), appendix: outer.appendix || isAppendix(title),
	}
	if kind, _ := cutField(title); kind != noField && r.latest != nil && section.Level == markdown.LabelLevel {
		r.scope.question, r.scope.surely = r.latest, true
		r.addDetail(title)
		return
	}
	r.latest, r.item = outer.question, nil
	numbered := isNumbered(title)
	switch {
	case saysOpen(title):
		r.scope.open, r.scope.closed, r.scope.summary, r.scope.appendix = true, false, false, false
		r.scope.question, r.latest = nil, nil
	case r.scope.summary, r.scope.appendix, section.Level == 1 && !r.started && !numbered:
		r.scope.closed = r.scope.closed || saysClosed(title)
	case asks(title) || numbered:
		r.scope.question, r.scope.surely = r.add(title, nil), numbered
		r.scope.closed = r.latest.closed
	case saysClosed(title) || isClosedInPlace(title) && !startsWithTick(title):
		r.scope.closed = true
	}
}

// add records an entry, which is then the latest. A repeat within one section is the same decision.
func (r *questionReader) add(text string, group *question) *question {
	return r.addOnce(text, entryKey{r.scope.section, group, text})
}

func (r *questionReader) addOnce(text string, key entryKey) *question {
	q := &question{text: text, topic: r.scope.title, inClosedSection: r.scope.closed}
	if key.group != nil {
		q.topic = key.group.text
	}
	r.latest, r.scope.hasEntries = q, true
	if first := r.seen[key]; first != nil && first.isOpen() || isPlaceholder(text) {
		return q
	}
	q.closed = r.scope.closed || isClosedInPlace(text)
	r.seen[key], r.found = q, append(r.found, q)
	return q
}

func (r *questionReader) addDetail(text string) {
	if r.latest != nil {
		r.latest.addDetail(text)
	}
}

// takeField lets a field make a question of its heading: "### Hosting", then "Impact: the budget".
func (r *questionReader) takeField(text string) bool {
	kind, _ := cutField(text)
	if kind == noField || r.scope.question == nil && asks(text) {
		return false
	}
	if section := r.scope.section; r.latest == nil && section != nil && section.Level > 1 && !r.scope.open && kind != revisionField {
		r.scope.question, r.scope.surely = r.add(section.Title, nil), section.Level > 2
	}
	r.addDetail(text)
	// With no question to be about, these two are the document's own.
	return r.latest != nil || kind == statusField || kind == revisionField
}

// mayBeField is false of a bullet that stands among plain ones, where "Next: pick a courier" is one more of them.
func (r *questionReader) mayBeField(text string) bool {
	if r.scope.question != nil {
		return true
	}
	const longestStatus = len("Waiting for the owner")
	kind, value := cutField(text)
	return (r.latest == nil || r.itemAsks) && (kind != statusField || len(value) <= longestStatus || saysClosed(value))
}

func (r *questionReader) readItem(text string, item markdown.Block) {
	var q *question
	_, _, labelled := cutLabel(text)
	numbered := isNumbered(text)
	switch {
	case item.Nested:
		q = r.readNestedItem(text, item.Box)
	case r.mayBeField(text) && r.takeField(text):
		r.item = nil
	case r.scope.question != nil && (r.scope.surely || labelled) && !asks(text) && !numbered:
		r.latest, r.item = r.scope.question, nil
		r.addDetail(text)
	default:
		q = r.add(text, nil)
		r.item, r.itemAsks, r.itemIntroduces = q, asks(text), endsInColon(text) || isPlaceholder(text) || saysOpen(text)
	}
	switch {
	case q == nil:
	case item.Box == markdown.Ticked:
		q.closed = true
	case item.Box == markdown.Unticked:
		q.closed = isClosedInPlace(text)
	}
}

// readNestedItem returns nil for a detail of the item above.
func (r *questionReader) readNestedItem(text string, box markdown.Box) *question {
	parent := r.item
	if kind, _ := cutField(text); kind == noField && parent != nil {
		groups := !r.itemAsks && (asks(text) || r.itemIntroduces)
		if parent.closed && box == markdown.Unticked || !parent.closed && groups {
			parent.hasQuestions = true
			return r.add(text, parent)
		}
		r.latest = parent
	}
	r.addDetail(text)
	return nil
}

func (r *questionReader) readProse(text string, nested bool) {
	numbered := isNumbered(text)
	switch {
	case nested:
		r.addDetail(text)
	case r.takeField(text):
	case r.scope.question != nil:
		r.scope.question.addDetail(text)
	case asks(text) || numbered:
		r.add(text, nil)
		r.item, r.itemAsks = nil, true
	case !r.scope.closed && !isPlaceholder(firstSentence(text)):
		r.scope.hasProse = true
	}
}

// readAppendix finds a question that was added at the very end of the file. A line of a change log starts with its date.
func (r *questionReader) readAppendix(block markdown.Block) {
	if block.Kind != markdown.Item || block.Box == markdown.Ticked {
		return
	}
	if text := block.Text(); endsInQuestionMark(strings.TrimSpace(block.Lines[len(block.Lines)-1])) && strings.IndexAny(text, "0123456789") != 0 {
		r.add(text, nil)
	}
}

type questionColumns struct {
	table
	impact, nextStep int
}

func newQuestionColumns(header []string) questionColumns {
	if header == nil {
		return questionColumns{status: -1, impact: 1, nextStep: 2}
	}
	return questionColumns{
		table:    newTable(header, "question", "问题", "事项"),
		impact:   column(header, "impact", "blocker", "blocks", "影响", "阻塞"),
		nextStep: column(header, "next step", "下一步", "next"),
	}
}

func (r *questionReader) readRow(row markdown.Block) {
	if !r.columns.holds(row) {
		r.columns = newQuestionColumns(row.Header)
	}
	cells := make([]string, len(row.Cells))
	for i := range cells {
		cells[i] = row.Cell(i)
	}
	text := r.columns.subjectOf(row)
	if asking := slices.IndexFunc(cells, asks); asking >= 0 && (!r.columns.namesSubject || isPlaceholder(text)) {
		text = cells[asking]
	}
	if r.scope.question != nil && !r.columns.namesSubject && !asks(text) {
		r.scope.question.addDetail(row.Cell(0) + ": " + row.Cell(1))
		return
	}
	q := r.addOnce(text, entryKey{section: r.scope.section, text: strings.Join(cells, "|")})
	q.impact, q.nextStep = row.Cell(r.columns.impact), row.Cell(r.columns.nextStep)
	q.closed = q.closed || len(cells) > 0 && startsWithAny(strings.TrimSpace(row.Cells[0]), "[x]", "[X]")
	q.setStatus(row.Cell(r.columns.status))
	// RecoWork's own table has no status, so a closure is noted in another cell.
	q.closed = q.closed || slices.ContainsFunc(cells, notesClosure) && !asks(q.nextStep)
	// What follows a table is not about its last row.
	r.latest, r.item = r.scope.question, nil
}

// statements are a block's lines in plain text, with those that merely wrap joined again.
func statements(block markdown.Block) []string {
	if len(block.Lines) == 1 {
		return []string{block.Text()}
	}
	var said []string
	start, previous := 0, ""
	for i, source := range block.Lines {
		text := markdown.Plain(source)
		kind, _ := cutField(text)
		numbered := isNumbered(text)
		if i > 0 && (kind != noField || block.Kind == markdown.Paragraph && (numbered || endsInQuestionMark(previous) && asks(text))) {
			said, start = append(said, markdown.Plain(strings.Join(block.Lines[start:i], " "))), i
		}
		previous = text
	}
	return append(said, markdown.Plain(strings.Join(block.Lines[start:], " ")))
}
