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

// isAppendix knows the sections that RecoWork's document standard puts at the end of every document.
func isAppendix(heading string) bool {
	return slices.Contains([]string{
		"related references", "related documents", "references", "see also", "change log", "changelog", "revision history",
		"关联引用", "关联文档", "相关文档", "参考资料", "变更记录", "修订记录", "更新记录",
	}, bareTitle(heading))
}

// isSummary knows the section that the standard puts first, which repeats what follows.
func isSummary(heading string) bool {
	return slices.Contains([]string{"conclusion first", "结论在前"}, bareTitle(heading))
}

// withoutSections leaves out each section with an unwanted heading, and the sections below it.
func withoutSections(document blocks, unwanted func(heading string) bool) blocks {
	return func(yield func(markdown.Block) bool) {
		skippedLevel := 0
		for block := range document {
			if block.Kind == markdown.Heading && (skippedLevel == 0 || block.Level <= skippedLevel) {
				skippedLevel = 0
				if unwanted(block.Text()) {
					skippedLevel = block.Level
				}
			}
			if skippedLevel == 0 && !yield(block) {
				return
			}
		}
	}
}

// section returns what lies between the first heading that starts with one of the titles and the next heading.
func section(document blocks, titles ...string) blocks {
	return func(yield func(markdown.Block) bool) {
		inside := false
		for block := range document {
			switch {
			case inside && (block.Kind == markdown.Heading || !yield(block)):
				return
			case block.Kind == markdown.Heading:
				inside = startsWithAny(bareTitle(block.Text()), titles...)
			}
		}
	}
}

// opening returns the first paragraph or list item that is not ticked off.
func opening(document blocks) string {
	for block := range document {
		if block.Kind != markdown.Row && block.Box != markdown.Ticked {
			return block.Text()
		}
	}
	return ""
}
