package status

import (
	"slices"
	"strings"

	"dshgo/recowork-dsh/internal/markdown"
)

// bareTitle is a heading without its numbering.
func bareTitle(heading string) string {
	return strings.TrimLeft(bare(heading), "一二三四五六七八九十、 ")
}

// isAppendix knows the sections of links and history, such as RecoWork's document standard puts at the end of every document.
func isAppendix(heading string) bool {
	return len(heading) < maxLineLength && slices.Contains([]string{
		"related references", "related documents", "references", "see also", "change log", "changelog", "revision history", "decision log", "legend",
		"关联引用", "关联文档", "相关文档", "参考资料", "变更记录", "修订记录", "更新记录", "决策记录", "图例",
	}, bareTitle(heading))
}

// isSummary knows the section that the standard puts first, which repeats what follows.
func isSummary(heading string) bool {
	return slices.Contains([]string{"conclusion first", "结论在前"}, bareTitle(heading))
}

// isGuidance knows the sections that explain a document.
func isGuidance(heading string) bool {
	return containsAny(bare(heading), "note", "how to", "说明", "备注")
}

// section returns the first heading that starts with one of the titles, and all that is below it.
func section(document blocks, titles ...string) blocks {
	return func(yield func(markdown.Block) bool) {
		var found *markdown.Section
		for block := range document {
			if found == nil && block.Kind == markdown.Heading && startsWithAny(bareTitle(block.Section.Title), titles...) {
				found = block.Section
			}
			if found != nil && (!block.Section.IsWithin(found) || !yield(block)) {
				return
			}
		}
	}
}
