package status

import (
	"cmp"
	"fmt"
	"strings"
)

// maxListedQuestions keeps a runaway list out of the model's context. All are counted.
const maxListedQuestions = 100

// question is an entry of the questions' document, open or not.
type question struct {
	text, topic, impact, nextStep string
	// closed is what its own text, a note or its section says. Its status overrules that.
	closed, inClosedSection  bool
	openStatus, closedStatus bool
	// An item with questions below it, and nothing else, only groups them.
	hasQuestions, hasDetails bool
}

func (q *question) isOpen() bool {
	if q.hasQuestions && !q.hasDetails {
		return false
	}
	return q.openStatus || !q.closedStatus && !q.closed
}

func (q *question) setStatus(status string) {
	switch {
	case statusIsClosed(status):
		q.closedStatus = true
	case saysOpen(status), status != "" && !q.closed && !isPlaceholder(status):
		q.openStatus = true
	}
}

// field is a line about a question, such as "Impact: the launch date".
type field int

const (
	noField field = iota
	impactField
	nextStepField
	statusField
	revisionField
)

func cutField(text string) (field, string) {
	label, value, labelled := cutLabel(text)
	if !labelled {
		return noField, ""
	}
	switch bare(upTo(label, "/")) {
	case "impact", "blocks", "影响", "影响范围":
		return impactField, value
	case "next", "next step", "next steps", "下一步":
		return nextStepField, value
	case "status", "状态", "当前状态":
		return statusField, value
	case "version", "updated", "last updated", "版本", "更新时间", "更新日期", "最后更新":
		// "Version: 2 or 3" is a question.
		if strings.IndexAny(value, "v0123456789") == 0 && !mentions(strings.TrimPrefix(value, "v"), ^dates) {
			return revisionField, value
		}
		return noField, ""
	default:
		return noField, ""
	}
}

func (q *question) addDetail(text string) {
	switch kind, value := cutField(text); kind {
	case impactField:
		q.impact = cmp.Or(q.impact, value)
	case nextStepField:
		q.nextStep = cmp.Or(q.nextStep, value)
	case statusField:
		q.setStatus(value)
	case revisionField:
	case noField:
		q.hasDetails = true
		q.closed = q.closed || notesClosure(text)
		q.openStatus = q.openStatus || saysOpen(text) && !q.inClosedSection
	}
}

// actionsFor names the topic of questions that read the same, and keeps the ids apart.
func actionsFor(listed []*question) []Action {
	readings, ids := map[string]int{}, map[string]int{}
	for _, q := range listed {
		readings[q.text]++
	}
	var actions []Action
	for _, q := range listed {
		item := q.text
		if readings[item] > 1 && q.topic != "" {
			item = strings.TrimRight(q.topic, ":：") + ": " + item
		}
		id := "question:" + line(item)
		for base := id; ids[id] > 0; {
			ids[base]++
			id = fmt.Sprintf("%s (%d)", base, ids[base])
		}
		ids[id]++
		actions = append(actions, Action{ID: id, Kind: ResolveQuestion, Item: line(item), Impact: filled(q.impact), NextStep: filled(q.nextStep)})
	}
	return actions
}

func filled(text string) string {
	if isPlaceholder(text) {
		return ""
	}
	return line(text)
}
