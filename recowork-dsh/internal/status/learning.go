package status

import (
	"cmp"
	"fmt"

	"dshgo/recowork-dsh/internal/markdown"
)

// learningProgress counts the rows of the tables that have a status column.
func learningProgress(files *reader, path string) *Learning {
	var progress Learning
	var header []string
	var unitColumn, stateColumn int
	var inProgress, needsReview, notStarted, unknown string
	for row := range files.blocks(path) {
		if row.Kind != markdown.Row || row.Header == nil {
			continue
		}
		if !sameTable(header, row.Header) {
			header = row.Header
			unitColumn = subjectColumn(header, "unit", "lesson", "单元", "课程")
			stateColumn = column(header, "status", "状态")
		}
		unit := row.Cell(unitColumn)
		if stateColumn < 0 || isPlaceholder(unit) {
			continue
		}
		progress.Total++
		switch state := bare(row.Cell(stateColumn)); {
		case startsWithAny(state, "completed", "done", "已完成"):
			progress.Completed++
		case startsWithAny(state, "in progress", "进行中"):
			progress.InProgress++
			inProgress = cmp.Or(inProgress, unit)
		case startsWithAny(state, "needs review", "待复习"):
			progress.NeedsReview++
			needsReview = cmp.Or(needsReview, unit)
		case state == "" || startsWithAny(state, "not started", "未开始"):
			progress.NotStarted++
			notStarted = cmp.Or(notStarted, unit)
		default:
			unknown = cmp.Or(unknown, row.Cell(stateColumn))
		}
	}
	if unknown != "" {
		files.complain(path, "unknown-status", fmt.Sprintf("the status %.40q is none of the four, so its unit counts only in the total", unknown))
	}
	progress.Current = line(cmp.Or(inProgress, needsReview, notStarted))
	return &progress
}
