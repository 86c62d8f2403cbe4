package status

import (
	"slices"
	"strings"

	"dshgo/recowork-dsh/internal/markdown"
)

// stageInPlan reads the 4.x marker: the first sentence of a section of the delivery plan.
func stageInPlan(plan blocks) string {
	progress := section(plan, "current stage", "当前阶段")
	if stage := stageLine(progress); stage != "" {
		return stage
	}
	return settledStage(opening(progress))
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
	if sentence := firstSentence(text); !isUnsettled(sentence) {
		return line(sentence)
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

func nextStep(document blocks) string {
	if text := opening(section(document, "next step", "下一步")); !isUnsettled(text) {
		return line(text)
	}
	return ""
}
