package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/browser"
	"dshgo/pkg/dshtest/model"
)

// visit is one user's time in DSH Web. Its steps build on each other, to share a boot.
type visit struct {
	shop
	web  *dshtest.Web
	page *browser.Page
}

func newVisit(t *testing.T, options dshtest.Options) visit {
	t.Helper()
	v := visit{shop: newShop(t, dshtest.WebProfile, options)}
	v.web = v.Web()
	v.web.Workspace(v.Project)
	v.page = browser.Open(t, v.web)
	return v
}

func TestInTheBrowser(t *testing.T) {
	v := newVisit(t, dshtest.Options{})
	v.addFromTheRowButton()
	v.editImportAndRemove()
	v.mentionALabelAndAFile()
	v.mentionWhatTheAgentJustAdded()
	v.switchOffAndOn()
	v.seeADamagedFile()
	v.callFromAnotherOrigin()
}

func (v visit) dialog() browser.Locator { return v.page.Role("dialog", "Labelled folders") }

func (v visit) row(label string) browser.Locator {
	return v.page.CSS(fmt.Sprintf(".wsp-folders > [data-label=%q]", label))
}

func (v visit) options() browser.Locator { return v.page.Role("listbox", "").Role("option", "") }

// screenshots shows the view in both languages and themes, if screenshots are wanted.
func (v visit) screenshots(name string) {
	if os.Getenv("SCREENSHOTS") == "" {
		return
	}
	v.page.Screenshot(name + "-en-light")
	v.page.SetLanguage("zh")
	v.page.SetTheme(browser.Dark)
	v.page.Screenshot(name + "-zh-dark")
	v.page.SetLanguage("en")
	v.page.SetTheme(browser.Light)
}

// send submits the draft and returns the request that the model got.
func (v visit) send(replies ...model.Reply) *model.Request {
	before := len(v.Model.Requests(model.Main))
	answer := fmt.Sprintf("Answer %d.", before)
	v.Model.Script(append(replies, model.Text(answer))...)
	v.page.Composer().Type("\n")
	v.page.Chat().Text(answer).Wait()
	v.page.WaitIdle()
	return v.Model.Requests(model.Main)[before]
}

func (v visit) addFromTheRowButton() {
	v.page.Slot("sidebar.workspaces").CSS("[role=treeitem][aria-expanded]").Hover()
	button := v.page.Button("Labelled folders of " + filepath.Base(v.Project)).Wait()
	v.screenshots("row")
	button.Click()
	form := v.dialog().Role("form", "Add a folder")
	form.Label("Folder").WaitFocused()
	v.screenshots("empty")
	v.page.SetLanguage("zh")
	v.page.Role("dialog", "目录标签").Wait()
	v.page.SetLanguage("en")

	form.Label("Folder").Type("../nowhere\n")
	form.Text("This folder does not exist.").Wait()
	v.contains(form.Label("Folder").Description(), "does not exist")
	form.Label("Folder").Fill(v.at("backend"))
	form.Label("Label").WaitFor("e.value === 'backend'")
	form.Label("Note").Type("Go API, <b>not</b> the legacy one\n")
	v.contains(v.row("backend").Content(), v.at("backend"), "<b>not</b>", "Asks before writing", "AGENTS.md")
	form.Label("Folder").WaitFocused()

	form.Button("Browse…").Click()
	picker := v.page.Role("dialog", "Choose a folder")
	picker.Button("design docs").Click()
	picker.Text("No folders here").Wait()
	picker.Button("Use this folder").Click()
	form.Label("Label").WaitFor("e.value === 'design-docs'")
	form.Label("Label").Fill("BACKEND")
	form.Button("Add").Click()
	form.Label("Label").WaitFor("e.ariaInvalid === 'true'")
	v.contains(form.Label("Label").Description(), "Another folder has this label.")
	v.screenshots("refused")
	form.Label("Label").Fill("docs")
	v.page.Press(browser.Enter)
	v.row("docs").Wait()
}

func (v visit) editImportAndRemove() {
	v.dialog().Button("Edit docs").Click()
	form := v.dialog().Role("form", "Edit docs")
	form.Label("Label").WaitFocused()
	v.screenshots("edit")
	v.page.Press(browser.Escape)
	v.dialog().Button("Edit docs").WaitFocused()
	v.page.Press(browser.Enter)
	form.Label("Label").Fill("文档")
	v.page.Press(browser.Enter)
	v.dialog().Button("Edit 文档").WaitFocused()

	dshtest.Write(v.t, v.Root, map[string]string{"shop.code-workspace": `{"folders": [{"path": "backend"}, {"path": "mobile", "name": "iOS app"}]}`})
	v.dialog().Button("Import…").Click()
	v.page.Label(".code-workspace file").WaitFor("e.value.endsWith('shop.code-workspace')")
	v.screenshots("import")
	v.page.Press(browser.Enter)
	v.dialog().Text("Added 1 label.").Wait()
	v.row("iOS-app").Wait()
	v.screenshots("imported")

	v.dialog().Button("Remove iOS-app").Click()
	v.screenshots("remove")
	v.page.Button("Remove").Click()
	v.row("iOS-app").WaitGone()
	v.dialog().Label("Folder").WaitFocused()
	v.page.Press(browser.Escape)
	v.dialog().WaitGone()
	v.contains(v.cli("list"), "backend", "文档", "!iOS")
}

func (v visit) mentionALabelAndAFile() {
	composer := v.page.Composer()
	composer.Type("Compare @")
	v.options().Having("文档").Wait()
	v.screenshots("labels")
	composer.Type("backend/log")
	v.options().Nth(0).Having("backend/src/auth/login.go").Wait()
	v.contains(v.page.Role("listbox", "").Content(), "catalog.go", "!debug.log")
	v.screenshots("files")
	v.page.Press(browser.Enter)
	composer.Type("with @des")
	v.options().Having("文档").Click()
	composer.Type("and @backend/")
	v.options().Having("src/").Click()
	v.options().Having("This folder").Having("backend/src").Wait()
	v.screenshots("browse")
	v.page.Press(browser.Enter)
	v.contains(composer.Content(), "!"+v.Root)
	v.screenshots("chips")

	said := v.send().Contents("user")[0]
	v.contains(said, fmt.Sprintf(`Compare @%s with @"%s%c" and @%s%[3]c`, v.at("backend/src/auth/login.go"), v.at("design docs"), filepath.Separator, v.at("backend/src")))
}

func (v visit) mentionWhatTheAgentJustAdded() {
	v.cli("add", "web", v.Project)
	v.page.Composer().Fill("@web/")
	v.options().Having("This folder").Wait()
	v.page.Composer().Fill("Label the app and add a page")
	v.send(
		model.Call("workspace_dirs", object{"action": "add", "label": "app", "path": v.at("mobile")}),
		model.Call("write", object{"file_path": "pages/checkout.tsx", "content": ""}))
	v.page.Composer().Fill("@app")
	v.options().Having(v.at("mobile")).Wait()
	v.page.Composer().Fill("@web/chk")
	v.options().Having("web/pages/checkout.tsx").Wait()

	v.page.Send("/dirs list")
	v.page.Chat().Text("Labels in").Click()
	v.screenshots("chat")
}

func (v visit) switchOffAndOn() {
	v.CLI(v.profile, pluginName, "add", "--workspace", v.at("mobile"), "api", v.at("backend")).OK(v.t)
	settings := v.page.OpenSettings("workspace+")
	toggle := settings.Role("switch", "Use labels in "+filepath.Base(v.Project))
	settings.Role("list", "Not in the sidebar").Text("1 label").Wait()
	v.screenshots("settings")
	toggle.Click()
	toggle.WaitFor("!e.checked")
	v.page.CloseSettings()
	button := v.page.Button("Labelled folders")
	button.WaitFor("e.dataset.off")
	v.page.Composer().Fill("Where is backend?")
	v.contains(contextOf(v.send()), "!Labelled")

	dshtest.Check(v.t, os.RemoveAll(v.at("mobile")))
	button.Focus()
	v.page.Press(browser.Enter)
	v.row("app").Text("Missing").Wait()
	v.screenshots("off")
	v.dialog().Button("Switch on").Click()
	v.dialog().Role("switch", "").WaitFor("e.checked")
	v.dialog().Button("Done").Click()
	v.page.Composer().Fill("And now?")
	v.contains(contextOf(v.send()), "- backend: ")
}

func (v visit) seeADamagedFile() {
	dshtest.Write(v.t, v.DSHHome, map[string]string{"workspaceplus/directories.json": "{\n  \"workspaces\": oops\n}"})
	settings := v.page.OpenSettings("workspace+")
	v.contains(settings.Role("alert", "").Content(), "directories.json is damaged", "line 2")
	v.screenshots("damaged")
	settings.Button("Add labels").Click()
	v.dialog().Label("Folder").Type("../backend\n")
	v.dialog().Text("The damaged state file was saved as").Wait()
	v.page.Press(browser.Escape)
	settings.Button("1 label").Wait()
}

// callFromAnotherOrigin sends one request from DSH's own page, where it works, and from a page of ours on another port.
func (v visit) callFromAnotherOrigin() {
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<title>other</title>")) }))
	defer other.Close()
	endpoint := browser.Eval[string](v.page, "location.origin") + "/api/workspace_plus/call"
	post := func(label, mode, contentType string) {
		params := object{"workspace": v.Project, "change": object{"label": label, "path": v.Root}}
		body := model.JSON(object{"type": "client-request", "rpcId": label, "method": "workspace_plus/call", "payload": object{"args": object{"method": "add", "params": params}}})
		options := object{"method": "POST", "mode": mode, "headers": object{"content-type": contentType}, "body": body}
		browser.Eval[bool](v.page, fmt.Sprintf("fetch(%q, %s).then(() => true, () => false)", endpoint, model.JSON(options)))
	}
	post("own", "cors", "application/json")
	v.page.Goto(other.URL)
	post("foreign-json", "cors", "application/json")
	post("foreign-form", "no-cors", "text/plain")
	v.contains(v.cli("list"), "own", "!foreign")
}
