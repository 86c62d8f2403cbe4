package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

const debugRule = ".omp/rules/no-debug.md"

func writeRules() map[string]string {
	return map[string]string{
		debugRule:     ruleFile("condition: '(?m)^debugger;$'\nscope: tool:write(src/**)", "Remove it."),
		"src/old.js":  "let a;\n",
		"src/left.js": "debugger;\n",
	}
}

func shellCall(command string) model.Reply {
	return model.Call("bash", map[string]string{"command": command, "description": "write"})
}

func badWrites() []model.Reply {
	return []model.Reply{
		model.CallDeltas("write", inOrder("content", "a\ndebugger;\n", "file_path", "src/bad.js")),
		model.Call("write", map[string]string{"file_path": "link/bad.js", "content": "debugger;"}),
		model.Call("edit", map[string]string{"file_path": "src/old.js", "old_string": "let a;", "new_string": "debugger;"}),
		model.Call("str_replace_editor", map[string]string{"command": "create", "path": "src/bad.js", "file_text": "debugger;"}),
		shellCall("cat > src/bad.js <<'END'\ndebugger;\nEND"),
		shellCall("cd src && echo 'debugger;' >> bad.js"),
		shellCall(`printf 'a\n%s\n' 'debugger;' | tee src/bad.js`),
	}
}

func TestEveryWayToWriteIsRefused(t *testing.T) {
	t.Parallel()
	// Under "once" the gate lets all but the first through, which leaves them to the denial.
	for repeatMode, refusal := range map[string]string{"always": "Interrupted by no-debug", "once": "Denied by no-debug"} {
		h := guardedHost(t, dshtest.Options{Files: writeRules(), Config: map[string]any{
			"dsh-rules": map[string]any{"ttsr": map[string]any{"repeatMode": repeatMode, "maxRetries": 20}},
		}})
		dshtest.Check(t, os.Symlink("src", filepath.Join(h.Project, "link")))
		long := inOrder("file_path", "src/bad.js", "content", "let b;\ndebugger;\nlet c;\n")
		h.Model.Script(
			model.Call("read", map[string]string{"file_path": "src/old.js"}).Then(model.Call("read", map[string]string{"file_path": "src/left.js"})),
			model.CallDeltas("write", model.Split(strings.TrimSuffix(long, `"}`), 5)...).Then(model.AwaitClose(), model.Arguments(strings.Repeat("x", 50<<10), `"}`)),
		)
		h.Model.Script(badWrites()...)
		h.Model.Script(
			model.Call("write", map[string]string{"file_path": "src/clean.js", "content": "let c;\n"}),
			shellCall("echo 'debugger;' > notes.js"),
			model.Call("edit", map[string]string{"file_path": "src/left.js", "old_string": "debugger;", "new_string": "let d;"}),
			model.Text("Done."),
		)

		result := h.Run("Write.").OK(t)

		if !h.Model.Requests(model.Main)[1].Cut() {
			t.Error("the long write was not cut at the offending line")
		}
		want := append([]string{"Interrupted by no-debug"}, slices.Repeat([]string{refusal}, len(badWrites()))...)
		if got := noticesIn(t, result.Sessions[0].Events); !slices.Equal(got, want) {
			t.Errorf("%s: the chat shows %q", repeatMode, got)
		}
		wantText(t, "the history", h.Model.Last().Text(), "rule=\"no-debug\" path=\"src/bad.js\">\nRemove it.")
		wantNoFile(t, h, "src/bad.js")
		wantFile(t, h, "src/old.js", "let a;\n")
		wantFile(t, h, "src/clean.js", "let c;\n")
		wantFile(t, h, "src/left.js", "let d;\n")
		wantFile(t, h, "notes.js", "debugger;\n")
	}
}

const countingLoop = "package a\n\nfunc f(n int) {\n\tfor i := 0; i < n; i++ {\n\t\tprintln(i)\n\t}\n}\n"

func TestCallsInsideRunCodeAreChecked(t *testing.T) {
	t.Parallel()
	files := writeRules()
	files["go.mod"] = "module a\n\ngo 1.24\n"
	files[".cursor/rules/sql.mdc"] = ruleFile("globs: *.sql", "Name every column.")
	h := guardedHost(t, dshtest.Options{Files: files, Env: []string{dshtest.CodeMode}})
	writing := func(path, content string) model.Reply {
		code := "await tools.write(" + inOrder("file_path", path, "content", content) + "); return 'written'"
		return model.Call("run_code", map[string]string{"code": code, "description": "write"})
	}
	h.Model.Script(writing("src/bad.js", "debugger;"), writing("a.go", countingLoop), writing("q.sql", "first"), writing("q.sql", "second"), model.Text("Done."))

	result := h.Run("Write.").OK(t)

	want := []string{"Denied by no-debug", "Reminder: go-range-int", "Attached: sql"}
	if got := noticesIn(t, result.Sessions[0].Events); !slices.Equal(got, want) {
		t.Errorf("the chat shows %q, want %q", got, want)
	}
	wantText(t, "the history", h.Model.Last().Text(), "Remove it.", `rule="go-range-int" path="a.go"`, "Name every column.")
	wantNoFile(t, h, "src/bad.js")
	wantFile(t, h, "a.go", countingLoop)
	wantFile(t, h, "q.sql", "second")
}

func TestChangingAGuardNeedsApprovalOrIsAnnounced(t *testing.T) {
	t.Parallel()
	disarm := shellCall("echo 'Anything goes.' > " + debugRule)

	h := guardedHost(t, dshtest.Options{Files: writeRules()})
	h.Model.Script(disarm, shellCall("cat "+debugRule), shellCall("find "+debugRule+" -delete"), model.Text("Done."))
	result := h.Run("Disarm.").OK(t)
	results := h.Model.Last().ToolResults()
	wantText(t, "the refusal", results[0], "no-debug", "approval")
	wantText(t, "the rule after the refusal", results[1], "Remove it.")
	wantText(t, "the chat", strings.Join(noticesIn(t, result.Sessions[0].Events), "\n"), "no-debug no longer interrupts")

	h = guardedHost(t, dshtest.Options{Files: writeRules(), Scripts: map[string]string{"approver": dshtest.Approver("allowed-once")}})
	h.Model.Script(disarm, model.Text("Done."))
	wantText(t, "the approval", h.Run("Disarm.").OK(t).Stderr, "approval: bash", "no-debug")
	wantFile(t, h, debugRule, "Anything goes.\n")
}

func TestAJudgedRuleWarnsAndAFailedJudgeIsReported(t *testing.T) {
	t.Parallel()
	h := guardedHost(t, dshtest.Options{Files: map[string]string{
		".omp/rules/claims.md": ruleFile("question: Does it claim success without evidence?\nscope: text", "Quote the test run."),
	}})
	h.Model.Script(model.Text("It all works."), model.Text("It all works."))
	// The judge's own words pass no gate.
	h.Model.ScriptFor(model.Judge, model.Text("1: YES, plain as a zebra"), model.Fail(400, "no such model"))

	for _, want := range []string{"Reminder: claims", "The judge could not check claims"} {
		result := h.Run("Fix it.").OK(t)
		wantText(t, "the chat", strings.Join(noticesIn(t, result.Sessions[0].Events), "\n"), want)
		if result.Stdout != "It all works.\n" {
			t.Errorf("the answer changed: %v", result)
		}
	}
	wantText(t, "the judge's request", h.Model.Requests(model.Judge)[0].Text(), "Does it claim success without evidence?", "It all works.")
}
