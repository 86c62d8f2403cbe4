package e2e

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

type object = map[string]any

// editLogin is the read and the two edits with which a model changes a file outside the sandbox.
func (s shop) editLogin() []model.Reply {
	file := s.at("backend/src/auth/login.go")
	edit := object{"file_path": file, "old_string": "/login", "new_string": "/session"}
	escalated := object{"sandbox_permissions": "danger-full-access", "justification": "The user asked for this change in backend."}
	maps.Copy(escalated, edit)
	return []model.Reply{model.Call("read", object{"file_path": file}), model.Call("edit", edit), model.Call("edit", escalated), model.Text("done")}
}

func TestTheTableReachesEveryRequest(t *testing.T) {
	s := newShop(t, dshtest.Headless, dshtest.Options{})
	s.cli("add", "--note", "Templates use {{x}}", "backend", s.at("backend"))
	table := strings.TrimSpace(s.cli("context"))
	s.Model.Script(
		model.Call("workspace_dirs", object{"action": "add", "label": "文档", "path": s.at("design docs"), "note": "{{y}}\nand more"}),
		model.Call("subagent", object{"description": "look", "prompt": "Look at backend", "run_in_background": false}),
		model.Text("done"))
	s.Model.ScriptFor(model.Subagent, model.Text("looked"))
	s.Run("Label the docs").OK(t)

	requests := s.Model.Requests(model.Main)
	s.contains(table, "- backend: "+s.quoted("backend")+" (outside the sandbox), instructions: "+s.quoted("backend/AGENTS.md")+`, note: "Templates use {{x}}"`)
	s.contains(contextOf(requests[0]), table, "!文档")
	s.contains(contextOf(requests[1]), "- 文档: "+s.quoted("design docs"), `note: "{{y}} and more"`)
	s.contains(contextOf(s.Model.Requests(model.Subagent)[0]), "- backend: ", "- 文档: ", "a subagent cannot ask for approval")
	if count := strings.Count(requests[2].Text(), "Labelled folders of"); count != 2 {
		t.Errorf("two versions of the table take %d messages", count)
	}
}

func TestAnEditOutsideLandsAfterApproval(t *testing.T) {
	s := newShop(t, dshtest.Headless, dshtest.Options{Scripts: map[string]string{"approver": dshtest.Approver("allowed-once")}})
	s.cli("add", "backend", s.at("backend"))
	s.Model.Script(s.editLogin()...)
	result := s.Run("Change the login endpoint in backend")
	result.OK(t)

	s.contains(lastResult(s.Model.Requests(model.Main)[2]), "[sandbox: file access denied")
	s.contains(result.Stderr, "approval: edit")
	s.contains(s.content("backend/src/auth/login.go"), "/session")
}

func TestAnEditOutsideIsExplainedWhereNobodyCanApprove(t *testing.T) {
	s := newShop(t, dshtest.Headless, dshtest.Options{})
	s.cli("add", "backend", s.at("backend"))
	s.cli("update", "--writable", "on", "backend") // this DSH cannot honour the mark, and the table must not claim so
	s.Model.Script(s.editLogin()...)
	s.Run("Change the login endpoint in backend").OK(t)

	last := s.Model.Requests(model.Main)[3]
	s.contains(lastResult(last), "no approval channel is available")
	s.contains(contextOf(last), "(outside the sandbox)", "If approval is refused or cannot be asked, do not work around it")
	s.contains(s.content("backend/src/auth/login.go"), "/login")
}

func TestALookAlikeIsStoppedOnce(t *testing.T) {
	s := newShop(t, dshtest.Headless, dshtest.Options{Env: []string{dshtest.FullAccess}})
	s.cli("add", "backend", s.at("backend"))
	write := model.Call("write", object{"file_path": "../backend-legacy/new.go", "content": "package legacy\n"})
	s.Model.Script(write)
	s.Model.Handle(model.Main, func(request *model.Request) model.Reply {
		if len(request.ToolResults()) > 1 {
			return model.Text("done")
		}
		s.contains(lastResult(request), "stopped this call once", s.quoted("backend-legacy"), s.quoted("backend"))
		s.contains(s.content("backend-legacy/new.go"), "!package")
		return write
	})
	s.Run("Add a file to backend").OK(t)

	s.contains(s.content("backend-legacy/new.go"), "package legacy")
	s.contains(contextOf(s.Model.Requests(model.Main)[0]), "- backend: ", "!outside the sandbox")
}

func TestADamagedFileAndTheSlashCommand(t *testing.T) {
	s := newShop(t, dshtest.WebProfile, dshtest.Options{})
	dshtest.Write(t, filepath.Join(s.DSHHome, "workspaceplus"), map[string]string{"directories.json": `{"workspaces": {`})
	web := s.Web()
	conversation := web.Conversation(s.Project)
	ask := func() string {
		s.Model.Script(model.Text("ok"))
		conversation.Prompt("Hello")
		requests := s.Model.Requests(model.Main)
		return contextOf(requests[len(requests)-1])
	}
	s.contains(ask(), "Current DSH file policy", "!Labelled")
	dshtest.Eventually(t, "DSH's log names the damage", func() bool { return strings.Contains(web.Stderr(), "directories.json is damaged") })

	s.contains(conversation.Command(`/dirs add docs "../design docs"`).Text, "Added docs", ".bak")
	s.contains(ask(), "- docs: "+s.quoted("design docs"))
	if result := conversation.Command("/dirs remove nothing"); result.Kind != "error" {
		t.Errorf("a refusal arrives as %+v", result)
	}
	conversation.Command("/dirs off")
	s.contains(ask(), "!Labelled")
}

func TestTheToolWorksOnAHandEditedFile(t *testing.T) {
	s := newShop(t, dshtest.Headless, dshtest.Options{})
	entry := func(workspace string, dirs ...object) string {
		return model.JSON(workspace) + ": " + model.JSON(object{"path": workspace, "dirs": dirs}) + ",\r\n"
	}
	dshtest.Write(t, s.DSHHome, map[string]string{"workspaceplus/directories.json": "\ufeff// Mine\r\n{\"version\": 1, \"workspaces\": {\r\n" +
		entry(s.Project, object{"label": "backend", "path": s.at("backend")}, object{"label": "old", "path": s.at("gone")}) +
		entry(s.at("mobile"), object{"label": "docs", "path": s.at("design docs")}) + "}}"})
	s.Model.Script(
		model.Call("workspace_dirs", object{"action": "update", "label": "BACKEND", "note": "Go API"}),
		model.Call("workspace_dirs", object{"action": "remove", "label": "old"}),
		model.Call("workspace_dirs", object{"action": "list"}),
		model.Call("workspace_dirs", object{"action": "list", "workspace": s.at("mobile")}),
		model.Call("edit", object{"file_path": s.at("backend-legacy/login.go"), "old_string": "a", "new_string": "b"}),
		model.Text("done"))
	s.Run("Tidy the labels").OK(t)

	s.contains(contextOf(s.Model.Requests(model.Main)[0]), "- old: "+s.quoted("gone")+" (missing)")
	results := s.Model.Last().ToolResults()
	s.contains(results[2], `note: "Go API"`, "!- old: ", "!- docs: ")
	s.contains(results[3], "- docs: ", "!- backend: ")
	s.contains(results[4], "stopped this call once")
	s.contains(s.content(filepath.Join(strings.TrimPrefix(s.DSHHome, s.Root), "workspaceplus/directories.json")), "\ufeff// Mine\r\n", "Go API")
}
