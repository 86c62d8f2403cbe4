package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgo/pkg/bundle"
	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/browser"
	"dshgo/pkg/dshtest/model"
)

const (
	cursorRulePath = ".cursor/rules/components.mdc"
	cursorRule     = "---\r\ndescription: How React components are written\r\nglobs: src/**/*.tsx,*.jsx\r\nalwaysApply: false\r\n---\r\n\r\nUse function components.  \r\n"
	markup         = `<img src=x onerror="throw 1"> {{x}}`
)

// rulesPage is DSH Web with all three plugins, on a project that has rules of several kinds.
type rulesPage struct {
	*browser.Page
	t    *testing.T
	host *dshtest.Host
	// tab, editor and own find the Rules tab, its editor and its list of the user's rules.
	tab, editor, own browser.Locator
}

func TestRulesPage(t *testing.T) {
	host := dshtest.New(t, dshtest.Options{
		Plugins: bundle.Names(),
		Files: map[string]string{
			cursorRulePath:                    cursorRule,
			".dsh/rules/no-force-push.md":     "---\ndescription: Shared branches are never rewritten\ncondition: 'git push.*--force'\nscope: tool:bash\n---\nNever force-push. Add a new commit. " + markup + "\n",
			".github/copilot-instructions.md": "Run the tests before you call a change done.\n",
			"src/Cart.tsx":                    "export const Cart = () => null;\n",
		},
		HomeFiles: map[string]string{".cursor/rules/components.mdc": "---\nalwaysApply: true\n---\nUse classes.\n"},
	})
	web := host.Web()
	web.Workspace(host.Project)
	page := browser.Open(t, web)
	p := rulesPage{Page: page, t: t, host: host, tab: page.CSS(".rules-page"), editor: page.CSS("dialog:has(.rules-editor)"), own: page.Role("list", "Your rules")}

	// One boot serves all of them, and each goes on from where the last one left off.
	p.writeARule()
	p.seeItInterrupt()
	p.seeOtherChatRows()
	p.reachTheRetryCap()
	p.switchABuiltInOff()
	p.editACursorFile()
	p.meetAConflict()
	p.deleteAndUndo()
	p.filter()
	p.useTheCardInChinese()
	p.scrollALongList()
}

func (p rulesPage) open() {
	p.OpenSettings("Plugins").Role("tab", "Rules").Click()
	p.own.Wait()
}

func (p rulesPage) file(path string) string {
	text, err := os.ReadFile(filepath.Join(p.host.Project, path))
	if err != nil {
		return "absent"
	}
	return string(text)
}

func (p rulesPage) save() {
	p.editor.Button("Save").Click()
	p.editor.WaitGone()
}

// turn has the model give replies and then a closing word, which it waits for.
func (p rulesPage) turn(prompt, closing string, replies ...model.Reply) {
	p.host.Model.Script(append(replies, model.Text(closing))...)
	p.Send(prompt)
	p.Chat().Text(closing).Wait()
	p.WaitIdle()
}

func (p rulesPage) writeARule() {
	p.open()
	p.tab.Button("New rule").Click()
	p.editor.Label("Name").WaitFocused()
	p.Press("no/hype")
	p.editor.Label("What the model is told").Fill("Say what the change does, without marketing words.")
	p.editor.Label("Description").Fill("Plain words in answers")
	p.editor.Label("Sample text").Fill("这是 a Seamless fix, and it works seamlessly.")

	pattern := p.editor.Label("Pattern")
	pattern.Type(`(?i)seamless(ly`)
	pattern.WaitFor("e.ariaInvalid === 'true'")
	p.editor.Role("alert", "").Having("never closed").Wait()
	p.Screenshot("editor-error")
	p.Press(")?" + browser.Enter)
	marks := p.editor.CSS("mark")
	marks.WaitCount(2)
	marks.Nth(0).WaitFor("e.textContent === 'Seamless'")
	p.editor.Text("2 matches. The model is interrupted").Wait()
	p.Screenshot("editor")

	p.editor.Label("Source").Choose("Reasoning")
	p.editor.Text("does not watch this source").Wait()
	p.editor.Label("Watches").Choose("Answers and reasoning")
	marks.WaitCount(2)

	p.editor.Button("Save").Click()
	name := p.editor.Label("Name")
	name.WaitFocused()
	if got := name.Description(); !strings.Contains(got, "a name cannot hold") {
		p.t.Errorf("a name with a slash is answered with %q", got)
	}
	name.Fill("no-hype")

	// Escape asks before it throws work away.
	p.Press(browser.Escape)
	p.Role("dialog", "Discard your changes?").Button("Cancel").Click()
	p.save()
	p.own.Button("no-hype").Wait()
	p.tab.CSS(".rules-totals p").Having("0 Delivered here").Wait()
	p.CloseSettings()
}

func (p rulesPage) seeItInterrupt() {
	banned := p.WatchFor("eamless")
	started, retried, finish := make(chan struct{}), make(chan struct{}), make(chan struct{})
	until := func(c chan struct{}) model.Reply {
		return model.Do(func(ctx context.Context) {
			select {
			case <-c:
			case <-ctx.Done():
			}
		})
	}
	p.host.Model.Script(
		model.Reasoning("A bold claim.").Then(model.Text("The cart now offers a ", "seam"), until(started), model.Text("less checkout."), model.AwaitClose()),
		until(retried).Then(model.Text("The cart now keeps its content"), until(finish), model.Text(" after a reload.")),
	)
	p.Send("Describe the change")
	partial := p.Chat().Text("The cart now offers a").Wait()
	close(started)

	// The partial answer goes, with its reasoning, before the next one begins below the row.
	row := p.Chat().Button("Interrupted by a rule no-hype").Wait()
	partial.WaitGone()
	p.Chat().CSS("[data-chat-flow-kind=assistant-step]").WaitGone()
	p.Screenshot("chat-discarded")
	close(retried)
	p.Chat().CSS("[data-chat-flow-kind]:has(.rules-notice) ~ *").Having("keeps its content").Wait()
	p.Screenshot("chat-retrying")
	close(finish)
	p.Chat().Text("after a reload.").Wait()
	p.WaitIdle()

	row.Click()
	if got := p.Chat().CSS("dd").Content(); got != "Say what the change does, without marketing words." {
		p.t.Errorf("the row opens to %q", got)
	}
	if chat := p.Chat().Content(); strings.Count(chat, "no-hype") != 2 || strings.Contains(chat, "dsh-rules") || strings.Contains(chat, "[discarded]") {
		p.t.Errorf("want the rule named in one row and its body's heading, and nothing left over:\n%s", chat)
	}
	if banned() {
		p.t.Error("the banned word was in the page")
	}

	p.open()
	p.tab.CSS(".rules-totals p").Having("1 Delivered here").Wait()
	p.own.CSS("li").Having("no-hype").Text("Fired 1×").Wait()
	p.CloseSettings()
}

func (p rulesPage) seeOtherChatRows() {
	p.turn("Ship it", "Pushed a new commit.",
		model.Call("read", map[string]any{"file_path": "src/Cart.tsx"}),
		model.Call("write", map[string]any{"file_path": "old.go", "content": "package old\n\nimport \"io/ioutil\"\n"}),
		model.Call("bash", map[string]any{"command": "git push --force", "description": "Push"}))
	// Rows are drawn from the log, so they survive a reload.
	p.Reload()
	p.Chat().Button("Rule attached components").Wait()
	p.Chat().Button("Rule reminder go-ioutil").Wait()
	p.Chat().CSS(".rules-notice > button").Having("no-force-push").Click()
	p.Chat().CSS("dd").Having(markup).Wait()
	p.Screenshot("chat")
}

func (p rulesPage) reachTheRetryCap() {
	banned := p.WatchFor("eamless")
	p.host.Model.Handle(model.Main, func(*model.Request) model.Reply { return model.Text("Still quite ", "seamless.") })
	p.Send("Once more")
	p.Chat().Text("This turn failed").Wait()
	p.WaitIdle()
	p.Screenshot("chat-retry-cap")
	if chat := p.Chat().Content(); banned() || strings.Contains(chat, "Still quite") || strings.Contains(chat, "[discarded]") {
		p.t.Errorf("a stopped answer shows:\n%s", chat)
	}
}

func (p rulesPage) switchABuiltInOff() {
	write := func(path string) model.Reply {
		return model.Call("write", map[string]any{"file_path": path, "content": "export let total: any;\n"})
	}
	openGroup := func() {
		p.open()
		p.tab.Button("TypeScript built-ins").Click()
	}
	openGroup()
	p.tab.Label("Mode of ts-no-any").Choose("Interrupts")
	p.tab.Label("Mode of TypeScript built-ins").WaitFor("e.value === 'mixed'")
	p.CloseSettings()
	p.turn("Add a total", "I was stopped.", write("src/first.ts"))
	interrupts := p.Chat().Button("Interrupted by a rule ts-no-any")
	interrupts.WaitCount(1)

	openGroup()
	p.tab.Role("switch", "ts-no-any").Focus()
	p.Press(browser.Space)
	p.tab.CSS("li").Having("ts-no-any").Text("Switched off").Wait()
	p.Screenshot("built-ins")
	p.tab.Button("ts-no-any").Click()
	p.editor.Label("Sample text").Fill("// note: any\nlet x: any;")
	p.editor.Text("1 match.").Wait()
	p.editor.Button("Save").WaitGone()
	p.Screenshot("editor-built-in")
	p.editor.Button("Done").Click()
	p.tab.Role("switch", "Rust built-ins").Click()
	p.tab.Role("region", "Rust built-ins").Text("0 of 6 on").Wait()
	p.tab.Role("switch", "Rust built-ins").Click()
	p.tab.Role("region", "Rust built-ins").Text("6 of 6 on").Wait()
	p.CloseSettings()
	p.turn("Try again", "It is written.", write("src/second.ts"))
	interrupts.WaitCount(1)
	if first, second := p.file("src/first.ts"), p.file("src/second.ts"); first != "absent" || second == "absent" {
		p.t.Errorf("with the rule on the file is %q, and with it off %q", first, second)
	}
}

func (p rulesPage) expectCursorFile(want string) {
	p.t.Helper()
	if got := p.file(cursorRulePath); got != want {
		p.t.Errorf("the file is\n%q, want\n%q", got, want)
	}
}

func (p rulesPage) editACursorFile() {
	p.open()
	p.Screenshot("page")
	p.own.Button("components").Click()
	p.editor.Label("Path").Fill("app/Page.tsx")
	p.editor.Text("does not match").Wait()
	p.editor.Label("Files").Fill("src/**/*.tsx\napp/*.tsx")
	p.editor.Text("The rule is attached").Wait()
	p.Screenshot("editor-cursor")
	p.save()
	edited := strings.Replace(cursorRule, "*.jsx", "app/*.tsx", 1)
	p.expectCursorFile(edited)

	// The focus is back on the row.
	p.Press(browser.Enter)
	p.editor.Label("In every request").Choose("Inherit (no)")
	p.save()
	p.expectCursorFile(strings.Replace(edited, "alwaysApply: false\r\n", "", 1))
}

func (p rulesPage) meetAConflict() {
	p.own.Button("components").Click()
	p.editor.Label("Description").Fill("Mine")
	theirs := strings.Replace(cursorRule, "function components", "hooks", 1)
	dshtest.Write(p.t, p.host.Project, map[string]string{cursorRulePath: theirs})
	browser.Eval[bool](p.Page, `window.dispatchEvent(new Event("focus"))`)
	p.editor.Button("Save").Click()
	p.editor.Role("alert", "").Having("changed on disk").Wait()
	p.Screenshot("editor-conflict")
	p.expectCursorFile(theirs)

	p.editor.Button("Reload, keep my edits").Click()
	p.editor.Label("What the model is told").WaitFor("e.value === 'Use hooks.'")
	// The button that had the focus is gone. Escape must still reach the editor, and not Settings.
	p.Press(browser.Escape)
	p.Role("dialog", "Discard your changes?").Button("Cancel").Click()
	p.save()
	p.expectCursorFile(strings.Replace(theirs, "How React components are written", "Mine", 1))
}

func (p rulesPage) deleteAndUndo() {
	before := p.file(cursorRulePath)
	shadowed := p.own.Text("Shadowed by " + cursorRulePath).Wait()
	p.own.Button("components").Click()
	p.editor.Button("Delete").Click()
	confirmation := p.Role("dialog", "Delete components?").Wait()
	p.expectCursorFile(before)
	confirmation.Button("Delete").Click()
	shadowed.WaitGone()
	p.expectCursorFile("absent")

	p.tab.Button("Undo").WaitFocused()
	p.Screenshot("deleted")
	p.Press(browser.Enter)
	shadowed.Wait()
	p.expectCursorFile(before)
}

func (p rulesPage) filter() {
	rows := p.tab.CSS(".rules-row")
	p.tab.Button("2 Off").Click()
	rows.WaitCount(2)
	p.tab.Label("Source").Choose("Cursor")
	rows.WaitCount(1)
	p.tab.Label("Search rules").Type("push")
	p.tab.Button("Clear the filters").Click()
	p.tab.Label("Search rules").Type("SHARED branches")
	rows.WaitCount(1)
	rows.Having("no-force-push").Wait()

	p.tab.Label("Search rules").Fill("")
	p.tab.Label("Workspace").Choose("")
	p.own.CSS("li").WaitCount(1)
	p.CloseSettings()
}

func (p rulesPage) useTheCardInChinese() {
	p.OpenSettings("Plugins").CSS(".rules-card > button").Click()
	p.own.Wait()
	p.SetLanguage("zh")
	p.SetTheme(browser.Dark)
	p.tab.Text("被优先级更高的同名规则").Wait()
	p.Screenshot("card-zh-dark")
	p.Role("tab", "规则").Click()
	p.tab.Button("no-force-push").Wait()
	p.Screenshot("page-zh-dark")
	p.tab.Button("no-force-push").Click()
	p.editor.Label("示例文本").Fill("git push origin main --force")
	p.editor.Text("这次工具调用会在执行之前被拦下").Wait()
	p.Screenshot("editor-zh-dark")
	p.editor.Label("匹配模式").Fill("push (--force")
	p.editor.Role("alert", "").Having("第 6 个字符处，这个 ( 没有闭合").Wait()
	p.editor.Button("保存").Click()
	p.editor.Label("匹配模式").WaitFocused()
	p.editor.Role("alert", "").Having("没有闭合").Wait()
	p.Screenshot("editor-error-zh-dark")
	p.SetLanguage("en")
	p.editor.Role("alert", "").Having("at character 6, this ( is never closed").Wait()
	p.Press(browser.Escape)
	p.Role("dialog", "Discard your changes?").Button("Discard").Click()
	p.editor.WaitGone()
	p.SetTheme(browser.Light)
}

func (p rulesPage) scrollALongList() {
	files := map[string]string{".dsh/rules/broken.md": "---\ncondition: 'a('\n---\nBody", ".dsh/rules/notes.txt": "No rule"}
	for i := range 100 {
		files[fmt.Sprintf(".roo/rules/many-%03d.md", i)] = fmt.Sprintf("Rule number %d.", i)
	}
	dshtest.Write(p.t, p.host.Project, files)
	browser.Eval[bool](p.Page, `window.dispatchEvent(new Event("focus"))`)
	p.own.CSS("li").Having("broken").Text("never closed").Wait()
	if drawn := p.own.CSS("li").Count(); drawn >= 100 {
		p.t.Errorf("%d rows are drawn before any scrolling", drawn)
	}
	p.Screenshot("page-long")
	p.own.WaitFor("(e.scrollTop = e.scrollHeight, e.textContent.includes('many-099'))")
	p.tab.Text("1 file in rule folders not read").Click()
	p.tab.Text(".dsh/rules/notes.txt").Wait()
	p.Resize(620, 800)
	p.tab.Label("Source").Choose("Built-in")
	p.tab.WaitFor("e.scrollWidth <= e.clientWidth")
	p.Screenshot("page-narrow")
}
