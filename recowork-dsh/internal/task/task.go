// Package task words the cockpit's actions for an agent, in the workspace's language.
package task

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"dshgo/recowork-dsh/internal/status"
	"dshgo/recowork-dsh/internal/template"
)

// Task is an action ready to be queued into a conversation, or copied.
type Task struct {
	Label string `json:"label"`
	// Text stands on its own: it needs nothing from the conversation that it lands in.
	Text string `json:"text"`
}

// ForReport returns a task for each of the report's actions, in their order.
// root and destination are the arguments with which the agent can read that report.
func ForReport(report status.Report, root, destination string) []Task {
	pick := report.Choice.Locale.Pick
	reading := append([]string{"AGENTS.md"}, report.Choice.Layout().Methods...)
	preamble := fmt.Sprintf(pick(
		`RecoWork workspace: %s

1. Call recowork_status with root %s and destination %s.
2. In that folder, read %s, and follow the protocol there.

Objective: `,
		`RecoWork 工作区：%s

1. 调用 recowork_status，root 为 %s，destination 为 %s。
2. 阅读该文件夹中的 %s，并遵守其中的约定。

目标：`), quote(report.Destination), quote(root), quote(destination), strings.Join(reading, pick(", ", "、")))
	reminder := pick(
		"The workspace's documents are authoritative: keep no second record. Its confirmation rules still hold, and this message confirms nothing.",
		"一切以工作区的文档为准，不要另记一套。其中的确认规则照常有效，这条消息不代表任何确认。")

	tasks := make([]Task, len(report.Deck.Actions))
	for i, action := range report.Deck.Actions {
		label, objective := describe(action, report.Choice)
		tasks[i] = Task{Label: label, Text: preamble + objective + "\n\n" + reminder}
	}
	return tasks
}

func describe(action status.Action, choice template.Choice) (label, objective string) {
	pick := choice.Locale.Pick
	switch {
	case action.Kind == status.ResolveQuestion:
		return action.Item, fmt.Sprintf(pick(
			"help me settle this open question, quoted from the documents: %s. Gather the evidence that we have, lay out the options with your recommendation, and wait for my decision before you record one.",
			"帮我解决这个待确认问题（引自文档）：%s。整理已有的证据，列出可选方案并给出建议；等我决定之后再写入文档。"), quote(action.Item))
	case action.Kind == status.Review:
		return pick("Review the documents", "检查文档状况"), pick(
			"review the workspace's health: missing documents, edited method files, and anything stale or contradictory. Report what you find; repair nothing.",
			"检查工作区的状况：缺少哪些文档，哪些方法文件被改过，有没有过期或互相矛盾的内容。只报告，不要修复。")
	case choice.ID == template.Learning:
		return pick("Pick up where I left off", "从上次学到的地方继续"), pick(
			"tell me where my learning stands, what I have mastered and what needs review, then propose one next step. Edit nothing yet.",
			"告诉我学到了哪里、掌握了什么、还有什么需要复习，再建议接下来做哪一件事。先不要修改任何文件。")
	case choice.ID == template.WebDesign:
		return pick("See where the pages stand", "看看页面的现状"), pick(
			"tell me what the standard has settled and where the project's pages stand against it, then propose one next step. Edit nothing yet.",
			"告诉我规范定下了什么、项目的页面与规范还有哪些差距，再建议接下来做哪一件事。先不要修改任何文件。")
	default:
		return pick("Take stock and find the next step", "梳理现状，确定下一步"), pick(
			"tell me the current stage, what has been concluded and what is still open, then propose one next step. Edit nothing yet.",
			"告诉我目前处在哪个阶段、已有哪些结论、还有哪些问题待确认，再建议接下来做哪一件事。先不要修改任何文件。")
	}
}

// quote makes a JSON string, so that a folder's name or a question cannot pass for the user's own words.
func quote(text string) string {
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // A string always encodes.
	return inert(strings.TrimSuffix(quoted.String(), "\n"))
}

// inert spells with JSON escapes what DSH would act on in a user's message: "/name" loads a skill,
// "@path" refers to a file, and "dsh-session:" brings in another conversation.
func inert(quoted string) string {
	var escaped strings.Builder
	previous := '"'
	for i, r := range quoted {
		startsWord := unicode.IsSpace(previous) || previous == '\ufeff'
		switch {
		case r == '/' && (previous == '<' || startsWord && quoted[i+1] != ' '):
			escaped.WriteString(`\/`)
		case r == '@' && startsWord, r == ':' && strings.HasSuffix(quoted[:i], "dsh-session"):
			fmt.Fprintf(&escaped, `\u%04x`, r)
		default:
			escaped.WriteRune(r)
		}
		previous = r
	}
	return escaped.String()
}
