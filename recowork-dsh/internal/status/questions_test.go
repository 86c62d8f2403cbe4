package status

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgo/recowork-dsh/internal/markdown"
)

// listed gives each open question as "item|impact|next step".
func listed(text string) []string {
	var got []string
	for _, action := range openQuestions(markdown.Blocks(text)).listed {
		got = append(got, strings.TrimRight(action.Item+"|"+action.Impact+"|"+action.NextStep, "|"))
	}
	return got
}

func TestWhatClosesAQuestion(t *testing.T) {
	for _, test := range []struct {
		document     string
		closed, open []string
	}{
		{
			"## @\n- A?\n",
			[]string{"Old questions (closed)", "历史问题（已关闭）", "Resolved this week", "Previously resolved", "Answered by the owner", "Closed / superseded",
				"✅ Done", "Archive", "三、本周已解决", "已确认事项", "已关闭与已取消", "Closed (2026-05)"},
			[]string{"已确认方向下的遗留问题", "已完成订单的退款", "Not yet resolved", "Open and closed", "Partly answered", "Resolved, but to revisit",
				"Phase 1 (done)", "✅ Checklist", "Deferred", "未关闭", "已解决 50%", "部分已解决", "Q3 planning"},
		},
		{
			"| 问题 | 状态 |\n|-|-|\n| A? | @ |\n",
			[]string{"已取消", "Won't do", "Won’t fix", "Closed - not needed", "已关闭，不做了", "Decided: Stripe", "✔️", "Done (May 3)", "\x1b[32mClosed\x1b[0m"},
			[]string{"Answered partly", "Confirmed open", "已确认一半", "已确认需求，等报价", "已确认，待签字", "Resolved?", "✅ partly", "Closed → reopened", "Not done", "🔄", "-"},
		},
		{
			"| 问题 | 影响 | 下一步 |\n|-|-|-|\n| A? | @ | 问运营 |\n",
			[]string{"✅ Resolved", "Answered by Mei", "已于 5 月 1 日关闭", "已解决：见决策记录"},
			[]string{"已关闭门店的用户无法退款", "已解决工单的存储成本", "Closed on Mondays, so no pickup", "Resolved issues", "已完成", "Answered, but Mei disagrees"},
		},
		{
			"- @\n",
			[]string{"Q1 ~~Old?~~", "~~Who pays?~~ The shop", "~~Price~~ (5 euros)", "Who pays? Resolved: the shop", "Price — closed 1 May", "谁收款？✅", "已确认：用微信支付", "【已确认】用哪家？",
				"No open questions at the moment.", "目前没有待确认问题。", "None currently", "暂无其他问题", "No open decisions at this time", "(none at present)", "暂无（均已解决）", "_Nothing open right now._"},
			[]string{"已确认的预算是否包含税费：需要问财务", "已完成订单如何退款：待定", "是否允许重开（已关闭的工单）", "~~Friday~~ Saturday delivery", "~~Price?~~ reopened",
				"Confirmed: May. Who tells the staff?", "Closed on Sundays: do we deliver?", "已关闭问题：保留多久？", "Resolved: the price, but not the tax", "`[x]` in titles?",
				"None of the suppliers replied", "No blockers, but the price", "Nothing decided", "Resolved: UK tax. EU tax is unclear", "No decision yet", "没有预算", "待填写的表单有哪些？"},
		},
	} {
		for want, phrases := range [][]string{test.closed, test.open} {
			for _, phrase := range phrases {
				text := strings.Replace(test.document, "@", phrase, 1)
				if got := listed(text); len(got) != want {
					t.Errorf("%q: got %q, want %d open", text, got, want)
				}
			}
		}
	}
}

func TestShapesOfQuestions(t *testing.T) {
	for text, want := range map[string][]string{
		"| 序号 | 问题类型 | 问题描述 | 状态 |\n|-|-|-|-|\n| 1 | 技术 | 数据库 | 待确认 |\n| 2 | 技术 | 部署 | 待确认 |\n": {"数据库", "部署"},
		"| Question # | Question | Status |\n|-|-|-|\n| 1 | A | Open |\n":                       {"A"},
		"| Question | Text |\n|-|-|\n| Q1 | A |\n":                                              {"Q1 A"},
		"| Area | To decide |\n|-|-|\n| Tech | A? |\n| Tech | B? |\n":                           {"A?", "B?"},
		"| 问题 | 当前状态说明 | 状态 |\n|-|-|-|\n| A? | 等回复 | 已关闭 |\n| B? | 已确认需求，等报价 | 待确认 |\n":         {"B?"},
		"| Question | Impact |\n|-|-|\n| Owner? | iOS |\n| Owner? | Android |\n":                {"Owner?|iOS", "Owner?|Android"},
		"## iOS\n- Who?\n## Android\n- Who?\n":                                                  {"iOS: Who?", "Android: Who?"},

		"### Q1: Who pays?\n- **Impact:** scope\n- **Next step:** ask\n### Q2: City\n- Leeds\n- York\n": {"Q1: Who pays?|scope|ask", "Q2: City"},
		"### Hosting\nImpact: cost\nStatus: open\n### Name\n- Status: closed\n":                         {"Hosting|cost"},
		"### Who pays?\n**Options:**\n- The shop\n\n| Status | Closed |\n### Where?\n":                  {"Where?"},
		"## What do we need?\n- A budget\n":                                                             {"What do we need?", "A budget"},
		"### ~~Who pays?~~\n- Ask Mei?\n":                                                               nil,
		"# What is open?\n\nStatus: draft\n\nA?\nB?\n":                                                  {"A?", "B?"},
		"- A?\n  - Impact: cost\n  - Or B?\n- C?\n  Status: closed\n- D?\n  - Resolved: yes\n":          {"A?|cost"},
		"- Payments\n  - A?\n  - B?\n- 待确认：\n  - 价格\n- Closed:\n  - C?\n":                               {"A?", "B?", "价格"},
		"- [x] A?\n  - [ ] B\n": {"B"},

		"- A?\n\n**Closed**\n- B?\n\nMore came up.\n\n- C?\n":                                            {"A?", "C?"},
		"<details><summary>Closed</summary>\n\n- A?\n\n</details>\n\n- B?\n":                             {"B?"},
		"## Closed\n- A?\n- [ ] B?\n### Still open\n- C?\n":                                              {"B?", "C?"},
		"## Closed\n| Question | Status |\n|-|-|\n| A? | Stripe |\n| B? | Reopened |\n":                  {"B?"},
		"## Closed\n- A?\n\n**新增问题**\n- B?\n":                                                            {"B?"},
		"- Version: 0.3\n- Last updated: 1 May 2026\n- Version: 2 or 3\n## Decision log\n- Flat price\n": {"Version: 2 or 3"},
		"## Launch\nStatus: late\n- The price\n":                                                         {"Launch", "The price"},
		"- Status: who updates the order page\n- Refunds\n- Next: pick a courier\n":                      {"Status: who updates the order page", "Refunds", "Next: pick a courier"},
		"- A?\n- Impact: cost\n- B?\n- Status: closed\n":                                                 {"A?|cost"},
		"| Question | Impact | Next step |\n|-|-|-|\n| Default state | Resolved | Ask Mei? |\n":          {"Default state|Resolved|Ask Mei?"},
		"## Change log\n- 2026-05-01: added who pays?\n- A?\n":                                           {"A?"},
	} {
		if diff := cmp.Diff(want, listed(text)); diff != "" {
			t.Errorf("%q: %s", text, diff)
		}
	}
}

func TestProseIsReported(t *testing.T) {
	for text, want := range map[string]string{
		"## Pricing\nWe have to pick one.\n": "only-prose",
		"# Questions\nOne to a row.\n## Open\nNone yet. Add rows here.\n## Notes\nKeep it short.\n": "",
		"## Open\nThe most urgent first.\n### Who pays?\nMei may know.\n## Closed\nSee the plan.\n": "",
	} {
		if got := problemCodes(must(Read(workspace(t, map[string]string{questionsPath: text})))); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
