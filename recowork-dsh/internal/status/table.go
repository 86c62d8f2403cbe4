package status

import (
	"slices"
	"strings"

	"dshgo/recowork-dsh/internal/markdown"
)

// table knows the columns of one header. A column that it lacks is -1.
type table struct {
	header          []string
	subject, status int
	// namesSubject is false if the subject's column is a guess.
	namesSubject bool
}

// newTable takes the words that may head the column of what a row is about, the likeliest first.
func newTable(header []string, subjects ...string) table {
	found := table{header: header, subject: column(header, subjects...), status: column(header, "status", "状态", "state")}
	if found.namesSubject = found.subject >= 0; !found.namesSubject {
		found.subject = max(0, slices.IndexFunc(header, func(title string) bool {
			return !isBookkeeping(title) && column([]string{title}, "status", "状态") < 0
		}))
	}
	return found
}

// holds goes by the very header, and not by an equal one.
func (t table) holds(row markdown.Block) bool {
	return len(t.header) > 0 && len(row.Header) > 0 && &t.header[0] == &row.Header[0]
}

// subjectOf looks in the next cell if the subject's own holds only a number.
func (t table) subjectOf(row markdown.Block) string {
	subject := row.Cell(t.subject)
	if subject != "" && withoutNumber(subject) == "" && t.subject+1 != t.status {
		return strings.TrimSpace(subject + " " + row.Cell(t.subject+1))
	}
	return subject
}

// column prefers a title that is one of the words, then one that ends in it, then one that has it.
func column(header []string, words ...string) int {
	titles := make([]string, len(header))
	for i, title := range header {
		if !isBookkeeping(title) {
			titles[i] = strings.TrimSuffix(bare(title), "s")
		}
	}
	for _, matches := range []func(title, word string) bool{strings.EqualFold, strings.HasSuffix, strings.Contains} {
		for _, word := range words {
			word = strings.TrimSuffix(word, "s")
			if i := slices.IndexFunc(titles, func(title string) bool { return matches(title, word) }); i >= 0 {
				return i
			}
		}
	}
	return -1
}

// isBookkeeping knows the columns that number, sort or assign the rows: "Question #", "问题类型".
func isBookkeeping(title string) bool {
	words := bare(title)
	last := words[strings.LastIndexAny(words, " _")+1:]
	return words == "" || strings.Contains(title, "#") ||
		slices.Contains([]string{"id", "no", "number", "type", "category", "priority", "owner", "date", "source"}, last) ||
		containsAny(words, "序号", "编号", "类型", "类别", "分类", "优先级", "负责人", "日期", "来源")
}
