package status

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Every word list here has both languages, since people write English notes in Chinese workspaces.

// bare is text in lower case, without the numbers, emoji and punctuation around it.
func bare(text string) string {
	return strings.ToLower(strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }))
}

func startsWithAny(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// upTo returns what comes before the first of the stop characters, or all of text.
func upTo(text, stops string) string {
	if end := strings.IndexAny(text, stops); end >= 0 {
		return text[:end]
	}
	return text
}

// cutLabel splits "Label: value" at a colon of either width.
func cutLabel(text string) (label, value string, ok bool) {
	colon := strings.IndexAny(text, ":：")
	if colon < 0 {
		return text, "", false
	}
	_, size := utf8.DecodeRuneInString(text[colon:])
	return text[:colon], strings.TrimSpace(text[colon+size:]), true
}

// isPlaceholder reports whether text only marks the place for something. "To confirm"
// alone does, but "To confirm: the price" is a real question.
func isPlaceholder(text string) bool {
	label, _, _ := cutLabel(text)
	if label = bare(label); label == "to fill" || label == "to be completed" || strings.HasPrefix(label, "待填写") {
		return true
	}
	switch bare(text) {
	case "":
		return !strings.ContainsFunc(text, unicode.IsDigit)
	case "none", "none yet", "n/a", "tbd", "todo", "no open questions", "to confirm", "to determine", "awaiting clarification",
		"无", "暂无", "暂无待确认问题", "待定", "待补充", "待确认", "待判断", "待首次澄清":
		return true
	default:
		return false
	}
}

// isUnsettled reports whether text is a placeholder, or says of itself that it is not yet known.
func isUnsettled(text string) bool {
	unknown := func(text string) bool {
		return isPlaceholder(text) || startsWithAny(bare(text), "to determine", "to confirm:", "awaiting clarification", "待判断", "待确认", "待首次澄清")
	}
	_, value, labelled := cutLabel(text)
	return unknown(text) || labelled && unknown(value)
}

// saysClosed reports whether a heading or a status cell means "settled" and nothing
// else: "Resolved questions" does, "Unresolved" and "Closed beta" do not.
func saysClosed(text string) bool {
	text = upTo(bare(text), "(（:：")
	closed := false
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		switch word {
		case "closed", "resolved", "answered", "done", "completed", "settled", "decided", "confirmed", "archived", "archive", "归档", "关闭":
			closed = true
		case "questions", "question", "items", "issues", "decisions", "and", "or", "recently", "already", "on", "一", "二", "三", "四", "五":
		default:
			if isDateWord(word) {
				continue
			}
			if !startsWithAny(word, "已关闭", "已解决", "已确认", "已回答", "已答复", "已完成", "已决", "已归档") {
				return false
			}
			closed = true
		}
	}
	return closed
}

func isDateWord(word string) bool {
	for month := time.January; month <= time.December; month++ {
		if len(word) >= 3 && strings.HasPrefix(strings.ToLower(month.String()), word) {
			return true
		}
	}
	return word == "年" || word == "月" || word == "日"
}

// column returns the first column whose title has one of the words, or -1.
func column(header []string, words ...string) int {
	return slices.IndexFunc(header, func(title string) bool { return containsAny(strings.ToLower(title), words...) })
}

// subjectColumn returns the column that says what a row is about: the first whose title
// has one of the words, else the first of all. Columns that number the rows do not count.
func subjectColumn(header []string, words ...string) int {
	first := -1
	for i, title := range header {
		title = bare(title)
		if title == "" || title == "no" || title == "id" || strings.HasSuffix(title, " id") || containsAny(title, "序号", "编号") {
			continue
		}
		if containsAny(title, words...) {
			return i
		}
		if first < 0 {
			first = i
		}
	}
	return max(first, 0)
}

// sameTable reports whether two rows have one header, and not merely equal ones.
func sameTable(a, b []string) bool { return len(a) > 0 && len(b) > 0 && &a[0] == &b[0] }
