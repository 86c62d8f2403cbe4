package status

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dshgo/recowork-dsh/internal/markdown"
)

// learningProgress counts the rows of the tables that have a status column.
func learningProgress(files *reader, path string) *Learning {
	var progress Learning
	var columns table
	var inProgress, needsReview, notStarted, unknownState string
	skipped := false
	for row := range files.blocks(path) {
		if row.Kind != markdown.Row {
			continue
		}
		if !columns.holds(row) {
			columns = newTable(row.Header, "unit", "单元", "lesson", "课程")
		}
		unit := columns.subjectOf(row)
		if isPlaceholder(unit) {
			continue
		}
		if columns.status < 0 {
			skipped = true
			continue
		}
		progress.Total++
		switch state := row.Cell(columns.status); stateOfUnit(state) {
		case unitCompleted:
			progress.Completed++
		case unitInProgress:
			progress.InProgress++
			inProgress = cmp.Or(inProgress, unit)
		case unitNeedsReview:
			progress.NeedsReview++
			needsReview = cmp.Or(needsReview, unit)
		case unitNotStarted:
			progress.NotStarted++
			notStarted = cmp.Or(notStarted, unit)
		case unitUnknown:
			unknownState = cmp.Or(unknownState, state)
		}
	}
	if unknownState != "" {
		files.complain(path, "unknown-status", fmt.Sprintf("the status %.40q is none of the four, so its unit counts only in the total", unknownState))
	}
	if skipped && progress.Total == 0 {
		files.complain(path, "no-status-column", "no table has a Status column, so no unit was counted")
	}
	progress.Current = line(cmp.Or(inProgress, needsReview, notStarted))
	return &progress
}

type unitState int

const (
	unitUnknown unitState = iota
	unitNotStarted
	unitInProgress
	unitNeedsReview
	unitCompleted
)

// stateOfUnit goes by the words, and by a symbol only where there are none.
func stateOfUnit(cell string) unitState {
	symbol, words := strings.TrimRight(cell, "\ufe0f"), bare(cell)
	switch {
	case containsAny(words, "needs review", "待复习"):
		return unitNeedsReview
	case startsWithAny(words, "in progress", "in-progress", "进行中"), symbol == "🔄", symbol == "🚧":
		return unitInProgress
	case startsWithAny(words, "not started", "未开始"), slices.Contains([]string{"⬜", "☐", "[ ]"}, symbol), strings.Trim(cell, "-–—") == "":
		return unitNotStarted
	case startsWithAny(words, "complete", "done", "已完成", "完成") && says(firstClause(cell), closes, inTitle) && !isHedged(cell),
		words == "" && startsWithTick(cell), strings.EqualFold(cell, "[x]"):
		return unitCompleted
	default:
		return unitUnknown
	}
}
