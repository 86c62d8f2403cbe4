package plugin

import (
	"testing"

	"dshgo/pkg/dsh"
	"dshgo/pkg/dshtest"
)

func (f *fixture) denial(tool string, arguments object) string {
	decision, err := f.BeforeTool(f.t.Context(), dsh.Call{Session: f.session, Tool: tool}, f.encode(arguments))
	return f.outcome(decision.Deny, err)
}

func (f *fixture) write(name string) string {
	return f.denial("write", object{"file_path": f.at(name)})
}

func TestALookAlikeIsStoppedOnce(t *testing.T) {
	f := newFixture(t)
	f.equal(f.write("backend-legacy/main.go"), "")
	f.slash("add api ../backend")
	const stopped = `workspace-plus stopped this call once, and nothing was written. It targets "$/backend-legacy", which has no label ` +
		`and only looks like "$/backend", the folder labelled api. If the user meant api, write there. If you do mean "$/backend-legacy", repeat the call.`
	f.equal(f.write("backend-legacy/main.go"), stopped)
	f.equal(f.write("backend-legacy/sent-alongside.go"), stopped)
	f.equal(f.write("backend-legacy/main.go"), "")

	f.table()
	f.equal(f.write("backend-legacy/after-reading-the-warning.go"), "")
	f.contains(f.write("backend2/new.go"), `"$/backend2"`)
	f.session.ID = "another"
	f.equal(f.write("backend-legacy/main.go"), stopped)

	f.session.ID = "while off"
	f.slash("off")
	f.equal(f.write("backend-legacy/main.go"), "")
}

func TestWhatCountsAsALookAlike(t *testing.T) {
	f := newFixture(t)
	dshtest.Write(t, f.root, map[string]string{"backend-v2/x": "", "we/x": "", "web/pkg/core/x": "", "deep/store/x": ""})
	f.link("web/old", "backend-legacy")
	f.link("backend-alias", "backend")
	f.link("db", "deep/store")
	for _, command := range []string{"add api ../backend", "add v2 ../backend-v2", "add we ../we", "add core pkg/core", "add db ../db", "add all .."} {
		f.contains(f.slash(command), "Added")
	}
	for file, meant := range map[string]string{
		"backend/main.go":        "",
		"backend-alias/main.go":  "", // leads into the labelled folder
		"backend-v2/main.go":     "", // has its own label
		"backend.md":             "", // a file, not a folder
		"old-backend/main.go":    "",
		"back/main.go":           "",
		"x/backend-legacy/a":     "", // not a sibling
		"web/index.ts":           "", // the workspace, although its name extends "we"
		"Backend.bak/a/b.go":     "api",
		"web/old/main.go":        "api", // through a link
		"backend-v2-old/main.go": "v2",
		"web/pkg/core-old/a.go":  "core",
		"db-copy/a":              "db",
		"deep/store-copy/a":      "db",
	} {
		f.session.ID = file
		if got := f.write(file); meant == "" && got != "" {
			t.Errorf("%s is stopped: %s", file, got)
		} else if meant != "" {
			f.contains(got, "labelled "+meant+".")
		}
	}
}

func TestEveryEditingToolIsGuarded(t *testing.T) {
	f := newFixture(t)
	f.slash("add api ../backend")
	const file = "../backend-legacy/main.go"
	f.equal(f.denial("str_replace_editor", object{"command": "view", "path": file}), "")
	f.equal(f.denial("bash", object{"command": "cat " + file}), "")
	f.equal(f.denial("write", object{"file_path": 7}), "")
	for tool, arguments := range map[string]object{
		"bash":               {"command": "cd ../backend-legacy && echo x > main.go"},
		"edit":               {"file_path": file},
		"str_replace_editor": {"command": "create", "path": file},
		"apply_patch":        {"input": "*** Begin Patch\r\n*** Update File: a.go\r\n*** Move to: " + file + "\r\n*** End Patch"},
	} {
		f.session.ID = tool
		f.contains(f.denial(tool, arguments), "stopped this call once")
	}
}

func TestAShellCommandIsStoppedOnlyForAFolderThatIsThere(t *testing.T) {
	f := newFixture(t)
	f.slash("add api ../backend")
	dshtest.Write(t, f.root, map[string]string{"backend-legacy/a.go": ""})
	for command, stopped := range map[string]bool{
		"sed -i 1d ../backend-legacy/a.go": true, "rm ../backend-legacy/a.go": true,
		"cp -r ../backend ../backend-backup": false, "touch ../backend*/a": false,
	} {
		f.session.ID = command
		if got := f.denial("bash", object{"command": command}); (got != "") != stopped {
			t.Errorf("%s: %q", command, got)
		}
	}
}
