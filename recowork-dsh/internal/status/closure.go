package status

import "strings"

const (
	ticks = "✅✔✓☑"
	// A heading or a status is about its questions, so it may be loosely worded. A note
	// stands among other text, where "Closed on Sundays" is no closure.
	inTitle = closes | dates | filler | introducesWho | introducesHow
	inNote  = dates | introducesWho
)

// isHedged reports whether text takes back what it says.
func isHedged(text string) bool {
	return mentions(text, hedges) || containsAny(text, "但", "部分", "一半", "初步", "暂定", "重新打开", "重开") ||
		strings.Contains(firstClause(text), "%") && !strings.Contains(text, "100%")
}

// leavesDoubt reports whether something in text may still be open.
func leavesDoubt(text string) bool {
	return asks(text) || isHedged(text) || mentions(text, pending) ||
		containsAny(strings.ToLower(text), "not yet", "still", "needs", "to be ", "to confirm", "tbd", "待", "未", "仍", "还", "等")
}

func startsWithTick(text string) bool { return strings.IndexAny(text, ticks) == 0 }

// saysClosed judges a heading or a status: "Resolved by Mei", "已确认，用微信支付", "Old questions (closed)".
func saysClosed(text string) bool {
	closed, wanted := false, closes
	for clause := range clauses(text) {
		closed = closed || says(clause, wanted, inTitle)
		// After a topic, "done" or "cancelled" is about the topic.
		if mentions(clause, unknown) {
			wanted = settles
		}
	}
	return closed && !leavesDoubt(text)
}

// statusIsClosed also takes a tick, which before a heading may be an ornament.
func statusIsClosed(status string) bool {
	return saysClosed(status) || (startsWithTick(status) || startsWithAny(status, "[x]", "[X]")) && !leavesDoubt(status)
}

// saysOpen judges a heading or a status: "Still open", "遗留问题".
func saysOpen(text string) bool { return says(firstClause(text), pending|fresh, filler|dates) }

// notesClosure judges a remark beside a question: "Closed 2026-05-01, see the decision".
func notesClosure(remark string) bool {
	return says(firstClause(remark), settles, inNote) && !leavesDoubt(remark)
}

// isClosedInPlace judges a question's own text: struck out, ticked, or with a note before or after it.
func isClosedInPlace(text string) bool {
	text = withoutNumber(text)
	if struck, found := strings.CutPrefix(text, "~~"); found {
		struck, rest, _ := strings.Cut(struck, "~~")
		// "~~Friday~~ Saturday delivery" is a correction.
		return (asks(struck) || bare(upTo(rest, clauseEnds+"-")) == "") && !leavesDoubt(rest)
	}
	return (startsWithTick(text) || hasClosingLabel(text)) && !isHedged(text) || hasClosingRemark(text)
}

func hasClosingLabel(text string) bool {
	end := strings.IndexAny(text, ":：]】)）—")
	if end < 0 {
		return says(text, settles, dates)
	}
	label, rest := text[:end], text[end:]
	// "Confirmed: May. Who tells the staff?" only leads up to its question.
	isTag := strings.IndexAny(label, "[【") == 0
	return !asks(label) && (says(label, settles, inNote) || says(label, finishes, inNote) && (isTag || !leavesDoubt(rest)))
}

func hasClosingRemark(text string) bool {
	if mark := strings.LastIndexAny(text, "?？"); mark >= 0 {
		remark := strings.TrimLeft(text[mark:], "?？ ")
		if notesClosure(remark) || startsWithTick(remark) && !leavesDoubt(remark) {
			return true
		}
	}
	if start := strings.LastIndexAny(text, "(（[【"); start > 0 && strings.TrimRight(text, ")）]】") != text {
		return notesClosure(text[start:])
	}
	_, remark, found := strings.Cut(text, "—")
	return found && notesClosure(remark)
}
