package status

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dshgo/recowork-dsh/internal/markdown"
)

var nextStepTitles = []string{"next step", "下一步"}

// stageInPlan reads the 4.x marker: the first sentence of a section of the delivery plan.
func stageInPlan(plan blocks) string {
	progress := section(plan, "current stage", "当前阶段")
	if stage := stageLine(progress); stage != "" {
		return stage
	}
	for block := range progress {
		title := ""
		if block.Kind == markdown.Heading {
			title = bareTitle(block.Text())
		}
		switch {
		case startsWithAny(title, nextStepTitles...):
			return ""
		case startsWithAny(title, "current stage", "当前阶段"):
		case isStatement(block) || stageStep(title) > 0:
			return settledStage(openingLines(block))
		}
	}
	return ""
}

// isStatement is false of what is ticked off, and of a heading, unless that is a bold line that introduces nothing.
func isStatement(block markdown.Block) bool {
	if block.Kind == markdown.Heading {
		return block.Section.Level == markdown.LabelLevel && !endsInColon(block.Section.Title)
	}
	return block.Kind != markdown.Row && block.Box != markdown.Ticked && !block.Nested
}

// openingLines stops at a line that starts a sentence of its own, with no full stop before it.
func openingLines(block markdown.Block) string {
	for i, source := range block.Lines[1:] {
		if first, _ := utf8.DecodeRuneInString(markdown.Plain(source)); !unicode.IsLower(first) {
			block.Lines = block.Lines[:i+1]
			break
		}
	}
	return block.Text()
}

// stageLine reads the 3.x marker, "Current stage: X".
func stageLine(document blocks) string {
	for block := range document {
		for _, text := range block.Lines {
			label, value, _ := cutLabel(markdown.Plain(text))
			if slices.Contains([]string{"current stage", "stage", "当前阶段", "阶段"}, bare(label)) && value != "" {
				return settledStage(value)
			}
		}
	}
	return ""
}

func settledStage(text string) string {
	if sentence := firstSentence(text); !isUnsettled(sentence) && !startsWithAny(bare(sentence), "to determine", "待判断") {
		return line(strings.TrimRight(sentence, ":："))
	}
	return ""
}

func firstSentence(text string) string {
	// The search starts past a leading "2. ", which ends no sentence.
	start := len(text) - len(strings.TrimLeft(text, "0123456789. "))
	for _, end := range []string{". ", "。"} {
		if i := strings.Index(text[start:], end); i >= 0 {
			text = text[:start+i]
		}
	}
	return strings.TrimSuffix(text, ".")
}

// stageStep places a stage by the keyword that comes first in it, or returns 0.
func stageStep(stage string) int {
	stage = strings.ToLower(stage)
	step, earliest := 0, len(stage)
	for i, keywords := range [][]string{
		{"problem", "clarif", "问题", "澄清"},
		{"explor", "validat", "探索", "验证"},
		{"entry", "kickoff", "kick-off", "立项", "项目准入", "项目进入", "进入项目"},
		{"deliver", "execut", "implement", "交付", "执行", "实施"},
	} {
		for _, keyword := range keywords {
			if at := strings.Index(stage, keyword); at >= 0 && at < earliest {
				step, earliest = i+1, at
			}
		}
	}
	return step
}

// nextStep drops only a bare placeholder: "To determine the price, ask Mei" is a step.
func nextStep(document blocks) string {
	for block := range section(document, nextStepTitles...) {
		text := block.Text()
		if block.Kind == markdown.Heading && startsWithAny(bareTitle(text), nextStepTitles...) {
			if _, text, _ = cutLabel(text); text != "" {
				return filled(text)
			}
		} else if isStatement(block) && !startsWithTick(text) && (!strings.HasPrefix(text, "~~") || !isClosedInPlace(text)) {
			return filled(text)
		}
	}
	return ""
}
