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
	closedLevel := 0
	for block := range document {
		switch {
		case block.Kind == markdown.Heading && (closedLevel == 0 || block.Level <= closedLevel):
			closedLevel = 0
			if saysClosed(block.Text()) {
				closedLevel = block.Level
			}
		case closedLevel > 0:
		case block.Kind == markdown.Item && block.Level == 1 && block.Box != markdown.Ticked:
			open.add(block.Text(), "", "")
		case block.Kind == markdown.Row:
			if !sameTable(table.header, block.Header) {
				table = newQuestionTable(block.Header)
			}
			if state := block.Cell(table.state); state == "" || !saysClosed(state) {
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

// isTickedOff knows the ways of closing a question in place: "~~Why?~~", "[x] Why?" and "Resolved: why?".
func isTickedOff(text string) bool {
	if startsWithAny(text, "~~", "[x]", "[X]", "✅") {
		return true
	}
	if end := strings.IndexAny(text, ":：]】"); end > 0 && end < 20 {
		// As a label, "Archive" is a topic.
		return saysClosed(text[:end]) && !startsWithAny(bare(text), "archive:", "归档", "关闭")
	}
	return false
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
