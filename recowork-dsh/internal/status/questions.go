package status

import (
	"strings"

	"dshgo/recowork-dsh/internal/markdown"
)

// maxListedQuestions keeps a runaway list out of the model's context. All are counted.
const maxListedQuestions = 100

type questions struct {
	count  int
	listed []Action
	seen   map[string]bool
}

// openQuestions takes the top-level list items of 3.x workspaces and the table rows of 4.x ones.
func openQuestions(document blocks) questions {
	open := questions{seen: map[string]bool{}}
	var table questionTable
	holdsNone := func(title string) bool { return saysClosed(title) || isAppendix(title) || isSummary(title) }
	for block := range withoutSections(document, holdsNone) {
		switch {
		case block.Kind == markdown.Item && block.Level == 1 && block.Box != markdown.Ticked:
			open.add(block.Text(), "", "")
		case block.Kind == markdown.Row:
			if !sameTable(table.header, block.Header) {
				table = newQuestionTable(block.Header)
			}
			if !table.isClosed(block) {
				open.add(block.Cell(table.question), block.Cell(table.impact), block.Cell(table.nextStep))
			}
		}
	}
	return open
}

func (q *questions) add(text, impact, nextStep string) {
	// The same question twice is one decision, and would give two actions one id.
	if isPlaceholder(text) || isTickedOff(text) || q.seen[text] {
		return
	}
	q.seen[text] = true
	if q.count++; q.count <= maxListedQuestions {
		q.listed = append(q.listed, Action{ID: "question:" + line(text), Kind: ResolveQuestion, Item: line(text), Impact: filled(impact), NextStep: filled(nextStep)})
	}
}

// isTickedOff knows the ways of closing a question in place: "~~Why?~~", "[x] Why?",
// "Resolved on 2026-05-01: why?" and "Why? (resolved)".
func isTickedOff(text string) bool {
	if startsWithAny(text, "~~", "[x]", "[X]", "✅") {
		return true
	}
	if start := strings.LastIndexAny(text, "(（"); start > 0 && strings.TrimRight(text, ")）") != text && recordsClosure(text[start:]) {
		return true
	}
	end := strings.IndexAny(text, ":：]】")
	// As a label, "Archive" is a topic.
	return end > 0 && saysClosed(text[:end]) && !startsWithAny(bare(text), "archive:", "归档", "关闭")
}

// recordsClosure knows a remark such as "Closed 2026-05-01, see the decision". It takes fewer words
// than a heading does, since "Done" or "Confirmed" beside a question may be about something else.
func recordsClosure(text string) bool {
	clause := upTo(bare(text), ",;.，；。—→")
	return startsWithAny(clause, "closed", "resolved", "answered", "已关闭", "已解决") && saysClosed(clause)
}

func filled(text string) string {
	if isPlaceholder(text) {
		return ""
	}
	return line(text)
}

type questionTable struct {
	header                            []string
	question, impact, nextStep, state int
}

func newQuestionTable(header []string) questionTable {
	if header == nil {
		return questionTable{question: 0, impact: 1, nextStep: 2, state: -1}
	}
	return questionTable{
		header:   header,
		question: subjectColumn(header, "question", "问题"),
		impact:   column(header, "impact", "blocker", "blocks", "影响", "阻塞"),
		nextStep: column(header, "next", "下一步"),
		state:    column(header, "status", "状态"),
	}
}

// isClosed goes by the status column. RecoWork's own table has none, so a closure is noted in another cell.
func (t questionTable) isClosed(row markdown.Block) bool {
	if t.state < 0 {
		return recordsClosure(row.Cell(t.impact)) || recordsClosure(row.Cell(t.nextStep))
	}
	state := row.Cell(t.state)
	// What follows the first word says how or by whom: "Resolved by Mei".
	first := upTo(bare(state), " ，")
	return strings.HasPrefix(state, "✅") || saysClosed(first) || saysClosed(state)
}
