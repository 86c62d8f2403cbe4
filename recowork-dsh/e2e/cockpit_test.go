package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/browser"
	"dshgo/pkg/dshtest/model"
)

const bakeryQuestions = `# Open questions

| Question | Impact / blocker | Next step |
|---|---|---|
| Will regulars order a day ahead? | Whether pre-orders can cut waste | Run a week of pre-orders in the group chat |
| Who takes the payment? | The scope of the first version | Ask the two owners |
| ~~Do we need an app?~~ | | |
`

func bakeryDocuments() map[string]string {
	return map[string]string{
		"workspace/open-questions.md": bakeryQuestions,
		"workspace/project-brief.md": "# Project brief\n\n## Goal\n\n- Halve the bread that two local bakeries throw away at closing time\n\n" +
			"## Scope\n\n- Pre-orders for the next morning, collected in the shop\n\n## Constraints\n\n- No new hardware at the counter\n",
		"workspace/04-plan-and-decisions/delivery-plan.md": "# Delivery plan\n\n## Current stage and progress\n\nExplore and validate. Both owners were interviewed.\n\n" +
			"## Next step\n\nCompare pre-orders with an evening discount.\n",
	}
}

// cockpit is a browser with the panel open.
type cockpit struct {
	browser.Locator
	page *browser.Page
}

func openCockpit(page *browser.Page) cockpit {
	page.Button("RecoWork").Click()
	return cockpit{page.Role("complementary", "RecoWork").Wait(), page}
}

func (c cockpit) tab(name string)                     { c.Role("tab", name).Click() }
func (c cockpit) section(name string) browser.Locator { return c.Role("region", name) }

func (c cockpit) coversNothing(t *testing.T) {
	t.Helper()
	c.page.Until("the input box is wholly on screen and clear of the panel", `(() => {
		const panel = document.querySelector(".recowork-panel").getBoundingClientRect();
		const box = [...document.querySelectorAll("textarea")].find((e) => !e.closest(".recowork-panel")).getBoundingClientRect();
		return box.width > 200 && box.bottom <= innerHeight && (box.right <= panel.left || box.top >= panel.bottom);
	})()`)
}

func TestCockpit(t *testing.T) {
	h := dshtest.New(t, dshtest.Options{Plugins: []string{plugin}})
	root := filepath.Join(h.Root, "projects")
	bakery := filepath.Join(root, "bakery")
	dshtest.Check(t, os.MkdirAll(filepath.Join(root, "empty"), 0o755))
	web := h.Web()
	page := browser.Open(t, web)
	panel := openCockpit(page)

	t.Log("with no root, it gives the command, and the command works on the running DSH")
	panel.Text("recowork-dsh setup --root").Wait()
	page.Screenshot("no-roots")
	h.CLI(dshtest.WebProfile, plugin, "setup", "--root", root).OK(t)
	dshtest.Eventually(t, "DSH takes the new root", func() bool {
		return web.CallPlugin(plugin, "importable", map[string]string{"root": root}, new(any)) == nil
	})
	page.Reload()
	panel = openCockpit(page)
	panel.Text("No workspaces yet").Wait()
	page.Screenshot("no-workspaces")

	t.Log("creating needs a confirmation, which an edit takes back")
	panel.Button("Add project").Click()
	confirm, create := panel.Label("Yes, create the workspace's files in this folder"), panel.Button("Create workspace")
	panel.Label("Folder name").Fill("../outside")
	create.WaitFor("e.disabled")
	confirm.Click()
	create.Click()
	panel.Role("alert", "").Having("must be a relative path below the root").Wait()
	page.Screenshot("create-refused")
	panel.Label("Folder name").Fill("bakery")
	confirm.WaitFor("!e.checked")
	confirm.Click()
	page.Screenshot("create")
	create.Click()
	panel.Text("Created " + bakery).Wait()
	panel.section("Continue").Text("Take stock and find the next step").Wait()
	page.Screenshot("fresh")

	t.Log("an action needs a conversation, and one can be opened in the workspace")
	panel.Button("Send to conversation").Click()
	panel.Text("Open a conversation first").Wait()
	panel.Button("Open one here").Click()
	panel.Button("Open one here").WaitGone()
	panel.coversNothing(t)

	t.Log("the queued task reaches the model, and the dashboard follows the turn's edits")
	dshtest.Write(t, bakery, bakeryDocuments())
	h.Model.Script(
		model.Call("recowork_status", map[string]string{"root": root, "destination": "bakery"}),
		model.Text("You are exploring. Two questions are open, and the first decides the direction: will regulars order a day ahead?\n\nI suggest one week of pre-orders in the group chat before anything is built."))
	panel.Button("Send to conversation").Click()
	page.Chat().Text("before anything is built").Wait()
	panel.section("Continue").Text("Will regulars order a day ahead?").Wait()
	mustContain(t, strings.Join(h.Model.Last().Contents("user"), "\n"),
		bakery, "Call recowork_status", `destination "bakery"`, "AGENTS.md", "propose one next step", "documents are authoritative", "confirmation rules")
	panel.section("Blocking decisions").Role("listitem", "").WaitCount(2)
	panel.section("Current stage").CSS("[aria-current=step]").Having("Explore").Wait()
	panel.section("Project memory").Text("Halve the bread").Wait()
	panel.coversNothing(t)
	page.Screenshot("dashboard")

	t.Log("the copied task is the queued one")
	browser.Eval[bool](page, `(navigator.clipboard.writeText = async (text) => { window.copied = text }, true)`)
	panel.Button("Copy task: Who takes the payment?").Click()
	panel.Text("Copied.").Wait()
	h.Model.Script(model.Text("Let us look at payment."))
	panel.Button("Send to conversation: Who takes the payment?").Click()
	page.Chat().Text("Let us look at payment.").Wait()
	mustContain(t, strings.Join(h.Model.Last().Contents("user"), "\n"), browser.Eval[string](page, "window.copied"), `"Who takes the payment?"`)
	browser.Eval[bool](page, `(navigator.clipboard.writeText = async () => { throw new Error("refused") }, true)`)
	panel.Button("Copy task").Click()
	mustContain(t, panel.CSS("textarea").Content(), "Will regulars order a day ahead?")

	t.Log("an action waits for a running turn")
	queued := make(chan struct{})
	h.Model.Script(model.Text("Thinking it over. ").Then(model.Do(func(ctx context.Context) {
		select {
		case <-queued:
		case <-ctx.Done():
		}
	}), model.Text("That is all.")), model.Text("Now for the payment."))
	page.WaitIdle()
	page.Send("Take your time.")
	page.Chat().Text("Thinking it over.").Wait()
	panel.Button("Send to conversation: Who takes the payment?").Click()
	panel.Text("Queued. It starts when this turn ends.").Wait()
	close(queued)
	page.Chat().Text("Now for the payment.").Wait()
	mustContain(t, strings.Join(h.Model.Last().Contents("assistant"), "\n"), "Thinking it over. That is all.")

	t.Log("status shows edits and gaps on refresh")
	panel.tab("Status & settings")
	panel.Text("All as they were generated.").Wait()
	dshtest.Write(t, bakery, map[string]string{"methods/workflow.md": "Our own way.\n"})
	dshtest.Check(t, os.Remove(filepath.Join(bakery, "workspace/parked-ideas.md")))
	panel.Button("Refresh").Click()
	panel.Role("listitem", "").Having("methods/workflow.md").Having("Edited").Wait()
	panel.Role("listitem", "").Having("workspace/parked-ideas.md").Having("Missing").Wait()
	page.Screenshot("status")

	t.Log("import lists only what can be imported, and previews it")
	dshtest.Write(t, root, map[string]string{"吉他/AGENTS.md": "Mine.\n", "吉他/README.md": "Mine too.\n", ".hidden/x": "", "notes.txt": ""})
	panel.tab("Add project")
	panel.tab("Import existing project")
	panel.Label("Project").WaitFor(`[...e.options].map((o) => o.value).join() === ",吉他"`)
	panel.Label("Project").Choose("吉他")
	panel.Label("Template").Choose("Learning")
	panel.Label("Document language").Choose("中文")
	panel.section("Will be added").Text("学习空间/学习进度.md").Wait()
	panel.section("Will be kept").Role("listitem", "").Having("AGENTS.md").Having("one marked block").Wait()
	panel.Button("Import project").WaitFor("e.disabled")
	panel.Label("Yes, add these files to this project").Click()
	page.Screenshot("import")
	panel.Button("Import project").Click()
	panel.Text("Imported ").Wait()
	mustContain(t, read(t, root, "吉他/AGENTS.md"), "Mine.\n\n<!-- recowork:start template=learning-engineering")

	t.Log("the interface follows DSH's language, and actions keep the workspace's")
	panel.section("Continue").Text("从上次学到的地方继续").Wait()
	panel.Text("The open conversation is in another folder").Wait()
	dshtest.Write(t, root, map[string]string{
		"吉他/学习空间/学习进度.md": "## 下一步\n\n先复习 F 和弦，再练扫弦。\n\n## 各单元\n\n| 单元 | 状态 |\n|-|-|\n| 持琴与调音 | 已完成 |\n| 开放和弦 | 已完成 |\n| 横按 | 待复习 |\n| 扫弦节奏 | 进行中 |\n| 完整弹唱 | 未开始 |\n",
		"吉他/学习空间/学习简报.md": "## 目标\n\n- 年底前能完整弹唱三首歌\n\n## 时间\n\n- 每周四次，每次半小时 <b>不加粗</b>\n",
	})
	page.SetLanguage("zh")
	page.SetTheme(browser.Dark)
	panel.tab("状态与设置")
	panel.Button("刷新").Click()
	panel.Text("已刷新").Wait()
	page.Screenshot("status-zh-dark")
	panel.tab("概览")
	panel.section("学习进度").Text("已完成 2 / 5").Wait()
	panel.section("项目记忆").Text("<b>不加粗</b>").Wait()
	page.Screenshot("learning-zh-dark")
	panel.Label("工作区").Choose("bakery")
	panel.section("继续推进").Text("Will regulars order a day ahead?").Wait()
	panel.Text("Review the documents").Wait()
	page.Screenshot("dashboard-zh-dark")
	panel.tab("添加项目")
	panel.Label("文件夹名称").Fill("bakery")
	panel.Label("确认在这个文件夹里创建工作区文件").Click()
	panel.Button("创建工作区").Click()
	panel.Text("已经是 RecoWork 工作区").Wait()
	page.Screenshot("create-zh-dark")
	page.SetLanguage("en")
	page.SetTheme(browser.Light)

	t.Log("the conversation's workspace is preselected, and the keyboard reaches everything")
	panel.tab("Dashboard")
	panel.Label("Workspace").Choose("吉他")
	var many strings.Builder
	for i := range 120 {
		fmt.Fprintf(&many, "- Question %d?\n", i)
	}
	dshtest.Write(t, bakery, map[string]string{"workspace/open-questions.md": many.String()})
	page.Reload()
	// DSH takes the focus itself once the conversation has loaded.
	page.Chat().Text("Let us look at payment.").Wait()
	page.Composer().WaitFocused()
	page.Button("RecoWork").Focus()
	page.Press(browser.Enter)
	panel.WaitFocused()
	panel.Label("Workspace").WaitFor(`e.selectedOptions[0].text === "bakery"`)
	page.Press(browser.Tab + browser.Tab + kb.ArrowRight)
	panel.Role("tab", "Status & settings").WaitFocused()
	panel.section("Document health").Wait()
	page.Press(kb.ArrowLeft)
	page.Resize(600, 800)
	panel.coversNothing(t)
	page.Screenshot("narrow")
	page.Resize(1280, 900)
	panel.Button("Show 117 more").Click()
	panel.Text("20 more are in the open questions document").Wait()

	t.Log("a damaged manifest and a vanished root are explained")
	dshtest.Write(t, root, map[string]string{"吉他/rw-manifest.json": "{"})
	panel.Label("Workspace").Choose("吉他")
	panel.Role("alert", "").Having("rw-manifest.json").Wait()
	page.Screenshot("damaged")
	dshtest.Check(t, os.Rename(root, root+"-moved"))
	panel.tab("Status & settings")
	panel.Button("Refresh").Click()
	panel.Text("The root " + root + " does not exist").Wait()
	page.Screenshot("vanished")
	panel.Role("tab", "Status & settings").Focus()
	page.Press(browser.Escape)
	panel.WaitGone()
	page.Button("RecoWork").WaitFocused()
	page.Screenshot("collapsed")
}
