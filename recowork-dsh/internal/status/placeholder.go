package status

import (
	"strings"
	"unicode"
)

// isPlaceholder reports whether text only marks the place for something. "To confirm"
// alone does, but "To confirm: the price" is a real question.
func isPlaceholder(text string) bool {
	label, _, _ := cutLabel(text)
	if label = bare(label); label == "to fill" || label == "to be completed" || label == "待填写" {
		return true
	}
	switch bare(text) {
	case "":
		return !strings.ContainsFunc(text, unicode.IsDigit)
	case "n/a", "tbd", "todo", "to confirm", "to determine", "to be determined", "awaiting clarification",
		"待定", "待补充", "待确认", "待判断", "待首次澄清":
		return true
	default:
		return saysNone(text)
	}
}

// saysNone knows "None at present" and "目前没有待确认问题，均已解决".
func saysNone(text string) bool {
	denied, previous := false, filler
	for word := range senses(text) {
		if word&(unknown|hedges) != 0 || word&lack != 0 && previous&(pending|fresh|introducesHow) == 0 {
			return false
		}
		denied, previous = denied || word&denies != 0, word
	}
	if !denied || asks(text) {
		return false
	}
	// "Nothing decided" and "No blockers, 2 open" leave something open.
	for clause := range clauses(text) {
		if mentions(clause, denies) == mentions(clause, closes) && mentions(clause, pending|denies) {
			return false
		}
	}
	return true
}

// isUnsettled reports whether a fact or a stage says of itself that it is not yet known.
func isUnsettled(text string) bool {
	notKnown := func(text string) bool {
		return isPlaceholder(text) || !strings.ContainsFunc(firstClause(text), unicode.IsDigit) && isPlaceholder(firstClause(text)) ||
			startsWithAny(bare(text), "awaiting clarification", "待首次澄清", "待填写")
	}
	_, value, labelled := cutLabel(text)
	return notKnown(text) || labelled && notKnown(value)
}
