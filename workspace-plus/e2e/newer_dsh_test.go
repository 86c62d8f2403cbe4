package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/browser"
)

// newerDSH gives the installed DSH two methods of later versions. The grant is only logged, so
// this shows what the plugin asks for, and not that a sandbox honours it.
const newerDSH = `
export const inject = ["workspaceRegistry", "sandboxPolicy"];
export function apply(ctx) {
  const registry = ctx.workspaceRegistry;
  registry.initializeDefault = async (resolver) => registry.list()[0] ?? resolver();
  ctx.sandboxPolicy.registerWritableRoot = (session, dir) => {
    console.error("granted " + dir);
    return () => console.error("revoked " + dir);
  };
}`

func TestDefaultWorkspaceAndWritableFoldersOnAFake(t *testing.T) {
	v := newVisit(t, dshtest.Options{Scripts: map[string]string{"newer": newerDSH}})
	logs := func(line string) {
		t.Helper()
		dshtest.Eventually(t, "DSH logs "+line, func() bool { return strings.Contains(v.web.Stderr(), line) })
	}
	ask := func() string {
		v.page.Composer().Fill("Where is backend?")
		return contextOf(v.send())
	}
	v.cli("add", "backend", v.at("backend"))
	v.contains(ask(), "!Labelled")
	v.contains(v.cli("context"), "!Labelled")

	settings := v.page.OpenSettings("workspace+")
	settings.Text("Default").Wait()
	settings.Role("switch", "Use labels in "+filepath.Base(v.Project)).Click()
	settings.Role("switch", "").WaitFor("e.checked")
	v.page.CloseSettings()
	v.contains(ask(), "(outside the sandbox)")
	v.contains(v.web.Stderr(), "!granted")

	v.page.Button("Labelled folders").Click()
	v.dialog().Button("Edit backend").Click()
	allow := v.dialog().Label("Let the agent write here without asking")
	allow.Click()
	v.screenshots("writable")
	v.dialog().Button("Save").Click()
	v.row("backend").Text("Writable").Wait()
	v.page.Press(browser.Escape)
	v.contains(ask(), "(the user made it writable)")
	logs("granted " + v.at("backend"))

	v.page.Button("Labelled folders").Click()
	v.dialog().Button("Edit backend").Click()
	v.dialog().Label("Folder").Fill(v.at("mobile"))
	allow.WaitFor("!e.checked")
	v.dialog().Button("Save").Click()
	v.row("backend").Text("Asks before writing").Wait()
	v.page.Press(browser.Escape)
	v.contains(ask(), v.quoted("mobile")+" (outside the sandbox)")
	logs("revoked " + v.at("backend"))
}
