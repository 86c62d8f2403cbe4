package status

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgo/recowork-dsh/internal/markdown"
)

func TestOpenQuestions(t *testing.T) {
	for name, test := range map[string]struct {
		text string
		want []string
	}{
		"3.x bullets":        {"- To fill: more\n- 待填写：补充\n- A?\n  - detail\n- [x] B?\n- [ ] C?\n- None\n- 暂无。\n- A?\n", []string{"A?", "C?"}},
		"4.x table":          {"| 问题 | 影响 / 阻塞 | 下一步 |\n|-|-|-|\n| 谁收款？ | 范围 | 问店主 |\n| | | |\n| 待确认 | - | - |\n| 哪天？ | - | 待定 |\n", []string{"谁收款？|范围|问店主", "哪天？"}},
		"other columns":      {"| Question ID | Status | Open question |\n|-|-|-|\n| 1 | Open | A? |\n| 2 | ✅ Resolved (May) | B? |\n| 3 | Unresolved | C? |\n", []string{"A?", "C?"}},
		"closed sections":    {"## Resolved questions\n- A?\n### Detail\n- B?\n## 二、已关闭的问题\n- C?\n## Later\n- D?\n", []string{"D?"}},
		"not closed":         {"## Unresolved\n- A?\n## Closed beta\n- B?\n## To be confirmed\n- C?\n## 未解决\n- D?\n", []string{"A?", "B?", "C?", "D?"}},
		"closed in place":    {"- ~~A?~~\n- Resolved: B?\n- 【已解决】C？\n- Archive: keep old orders?\n", []string{"Archive: keep old orders?"}},
		"dated closures":     {"- Closed on 2026-05-01: A?\n- 2026-05-01 已关闭：B？\n- C? (resolved 1 May)\n- D？（已解决，见决策）\n- E? (closed beta)\n- F? (done)\n", []string{"E? (closed beta)", "F? (done)"}},
		"closed rows":        {"| Question | Impact | Next step |\n|-|-|-|\n| A? | Closed 2026-05-01, see [why](a.md) | |\n| B? | - | 已关闭（5 月） |\n| C? | Closed beta slips | Done |\n", []string{"C?|Closed beta slips|Done"}},
		"status remarks":     {"| Question | Status |\n|-|-|\n| A? | Resolved by Mei |\n| B? | ✅ |\n| C? | 已确认，用微信支付 |\n| D? | Partly resolved |\n| E? | |\n", []string{"D?", "E?"}},
		"standard sections":  {"## Conclusion First\n- One is left\n## Body\n- A?\n## 四、关联引用\n- [Brief](b.md)\n## Change Log\n| Date | Change |\n|-|-|\n| 2026-05-01 | New |\n", []string{"A?"}},
		"like a placeholder": {"- To confirm: the price\n- 待确认：价格\n- 无障碍要做吗？\n- To fill the gap, who?\n", []string{"To confirm: the price", "待确认：价格", "无障碍要做吗？", "To fill the gap, who?"}},
	} {
		if diff := cmp.Diff(test.want, listed(test.text)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestStageInPlan(t *testing.T) {
	for text, want := range map[string]string{
		"## Current stage and progress\n\nDelivery. Two of three parts done.\n": "4 Delivery",
		"## 一、当前阶段与进展\n\n**探索与验证**。已访谈两人。\n":                                    "2 探索与验证",
		"## Current stage\n\n- Done: interviews\n- Stage: 3. Project entry\n":   "3 3. Project entry",
		"## 当前阶段与进展\n\n当前阶段: 问题定义\n":                                            "1 问题定义",
		"## Current stage\n\nValidating the problem\n":                          "2 Validating the problem",
		"## Current stage\n### Delivery\nThe form is live.\n":                   "4 Delivery",
		"## Current stage\n### Summary\nOn hold.\n":                             "0 On hold",
		"## Current stage\n**Explore and validate**\nBoth interviewed.\n":       "2 Explore and validate",
		"## Current stage\nExplore and\nvalidate\nBoth interviewed.\n":          "2 Explore and validate",
		"## Current stage: Delivery\nThe form is live.\n":                       "4 Delivery",
		"## 当前阶段\n待确认方向的验证。\n":                                                  "2 待确认方向的验证",
		"## Current stage\n### Next step\nDeliver.\n":                           "0 ",
		"## Current stage\n\nOn hold.\n":                                        "0 On hold",
		"## Current stage and progress\n\nTo determine from the first talk.\n":  "0 ",
		"## 当前阶段与进展\n\n待判断，先澄清。\n":                                              "0 ",
		"## Current stage\n\n## Next step\n\nDeliver.\n":                        "0 ",
	} {
		stage := stageInPlan(markdown.Blocks(text))
		if got := fmt.Sprint(stageStep(stage), " ", stage); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestNextStep(t *testing.T) {
	for text, want := range map[string]string{
		"待确认预算后，由小王联系供应商。":                            "待确认预算后，由小王联系供应商。",
		"To determine demand, run a trial.":           "To determine demand, run a trial.",
		"To confirm: the price":                       "To confirm: the price",
		"### This week\n- [x] A\n  - B\n- ~~C~~\n- D": "D",
		"In order:\n1. A":                             "A",
		"**Call Mei**\n\nShe has the key.":            "Call Mei",
		"To fill: one action":                         "",
		"待确认。":                                        "",
		"## Milestones\nPlan the nearest.":            "",
	} {
		if got := nextStep(markdown.Blocks("## Next step\n" + text)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestStateOfUnit(t *testing.T) {
	for want, cells := range map[unitState][]string{
		unitCompleted:   {"Completed", "Complete", "✅", "✔️", "✅ 已完成（5 月）", "Done on Friday", "[x]"},
		unitInProgress:  {"In progress (2 of 3)", "🔄", "🔄 进行中"},
		unitNeedsReview: {"Needs review", "已完成，待复习"},
		unitNotStarted:  {"", "—", "⬜", "未开始"},
		unitUnknown:     {"🟡", "❌", "50%", "?", "已完成一半", "已完成 50%", "Completed partly", "Skipped"},
	} {
		for _, cell := range cells {
			if got := stateOfUnit(cell); got != want {
				t.Errorf("%q: got %d, want %d", cell, got, want)
			}
		}
	}
}

func TestMemoryKeepsTopics(t *testing.T) {
	brief := "## Goal\nHalve waste.\n## Scope\n**Left out**\n- An app\n- Later:\n  - Delivery\n"
	want := []Fact{{"Halve waste.", "b.md", "Goal"}, {"An app", "b.md", "Scope / Left out"}, {"Delivery", "b.md", "Scope / Left out / Later"}}
	if diff := cmp.Diff(want, memory(markdown.Blocks(brief), "b.md")); diff != "" {
		t.Error(diff)
	}
}

func TestMemory(t *testing.T) {
	brief := "# Brief\n- Goal: To confirm\n- 目标：待首次澄清\n- Audience:\n- N/A\n- 无\n- To be completed\n- [ ] a task\n- 无障碍优先\n## Scope\n- B\n- C: https://example.com\n- D\n"
	want := []Fact{{"无障碍优先", "b.md", ""}, {"B", "b.md", "Scope"}, {"C: https://example.com", "b.md", "Scope"}}
	if diff := cmp.Diff(want, memory(markdown.Blocks(brief), "b.md")); diff != "" {
		t.Error(diff)
	}
}

func TestMemoryOfAProseBrief(t *testing.T) {
	brief := "# Brief\n\nHow to fill this in.\n\n## Goal\n\nSell bread.\n\nMore.\n## Users\nTo confirm. Ask first.\n## 范围\n只做预订。\n## Related References\n- [Plan](plan.md)\n"
	want := []Fact{{"Sell bread.", "b.md", "Goal"}, {"只做预订。", "b.md", "范围"}}
	if diff := cmp.Diff(want, memory(markdown.Blocks(brief), "b.md")); diff != "" {
		t.Error(diff)
	}
}

func FuzzWording(f *testing.F) {
	f.Add("## Current stage\n2. 探索。x\n- Stage: a\n| # | 问题 | Status |\n|-|-|-|\n| 1 | 【已解决】a | done |\n## Next step\n- b")
	f.Add("<details><summary>Closed</summary>\n### Q1: ~~a?~~\n**Status: open**\n</details>\n- b:\n  - [ ] c? (resolved)\n\nd？\nImpact: e")
	f.Fuzz(func(t *testing.T, text string) {
		document := markdown.Blocks(text)
		open := openQuestions(document)
		if len(open.listed) != min(open.count, maxListedQuestions) || len(memory(document, "")) > maxFacts {
			t.Fatalf("%d of %d questions are listed", len(open.listed), open.count)
		}
		ids := map[string]bool{}
		for _, action := range open.listed {
			if ids[action.ID] {
				t.Fatalf("two actions have the id %q", action.ID)
			}
			ids[action.ID] = true
		}
		for _, said := range []string{stageInPlan(document), stageLine(document), nextStep(document)} {
			if strings.Contains(said, "\n") || len([]rune(said)) > maxLineLength {
				t.Fatalf("%q is not one short line", said)
			}
		}
	})
}
