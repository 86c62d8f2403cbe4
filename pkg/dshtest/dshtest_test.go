package dshtest_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

func TestHeadless(t *testing.T) {
	h := dshtest.New(t, dshtest.Options{
		Files: map[string]string{"note.txt": "a note"},
		Scripts: map[string]string{
			"approver": dshtest.Approver("allowed-once"),
			"probe":    `export const inject = ["invariants"]; export function apply() { console.error("checkers are on") }`,
		},
	})
	outside := filepath.Join(h.Root, "outside.txt")
	h.Model.Script(
		model.Reasoning("Let me ", "look.").Then(
			model.CallDeltas("read", model.Split(`{"file_path":"note.txt"}`, 5)...),
			model.Call("write", map[string]string{"file_path": outside, "content": "denied"}),
		),
		model.Call("write", map[string]string{"file_path": outside, "content": "approved", "sandbox_permissions": "danger-full-access", "justification": "a test"}),
		model.Call("subagent", map[string]any{"description": "help", "prompt": "Help.", "run_in_background": false}),
		model.Text("All ", "done."),
	)
	h.Model.ScriptFor(model.Subagent, model.Text("Helped."))

	result := h.Run("Do it.").OK(t)

	if result.Stdout != "All done.\n" || !strings.Contains(result.Stderr, "approval: write") || !strings.Contains(result.Stderr, "checkers are on") {
		t.Errorf("unexpected output: %v", result)
	}
	results := h.Model.Last().ToolResults()
	for i, want := range []string{"a note", "file access denied", outside, "Helped."} {
		if !strings.Contains(results[i], want) {
			t.Errorf("tool result %d lacks %q: %s", i, want, results[i])
		}
	}
	if written, _ := os.ReadFile(outside); string(written) != "approved" {
		t.Errorf("the approved write left %q", written)
	}
	if len(result.Sessions) != 2 || result.Sessions[1].Origin != "subagent" {
		t.Errorf("want the main session, then the subagent's; got:\n%s", result.Log())
	}
	if want := `Let me look.{"file_path":"note.txt"}`; !strings.HasPrefix(result.Streamed(), want) {
		t.Errorf("streamed %q, want it to start with %q", result.Streamed(), want)
	}
	if request := h.Model.Last(); request.Sent() != 2 || request.Cut() || request.Tool("bash") == nil {
		t.Errorf("last request: %d deltas sent, cut %v, tools %v", request.Sent(), request.Cut(), request.Tools)
	}
}

func TestWeb(t *testing.T) {
	h := dshtest.New(t, dshtest.Options{})
	web := h.Web()
	chat := web.Conversation(h.Project)

	h.Model.Script(model.Text(strings.Repeat("A long first answer. ", 200)))
	if got := chat.Prompt("One.").Streamed(); !strings.HasPrefix(got, "A long first answer.") {
		t.Errorf("first turn streamed %q", got)
	}

	h.Model.Script(model.Text("Half").Then(model.AwaitClose(), model.Text(" and the rest")))
	wait := chat.Send("Two.")
	dshtest.Eventually(t, "the answer has begun", func() bool { return strings.HasSuffix(chat.Events().Streamed(), "Half") })
	dshtest.Check(t, chat.Cancel())
	wait()
	if request := h.Model.Last(); request.Sent() != 1 || !request.Cut() {
		t.Errorf("cancelled request: %d deltas sent, cut %v", request.Sent(), request.Cut())
	}

	if got := chat.Command("/compact"); got.Kind != "success" || len(h.Model.Requests(model.Compaction)) != 1 {
		t.Errorf("/compact answered %+v", got)
	}
	var refusal *dshtest.APIError
	if err := web.Call("workspace.create", map[string]string{"path": filepath.Join(h.Root, "absent")}, nil); !errors.As(err, &refusal) {
		t.Errorf("a workspace in a missing folder gave %v", err)
	}

	web.Stop()
	h.Model.Script(model.Text("Back."))
	h.Web().Resume(chat.ID).Prompt("Three.")
	if text := h.Model.Last().Text(); !strings.Contains(text, "Scripted summary.") {
		t.Errorf("the resumed conversation lacks its summary:\n%s", text)
	}
}

func TestDoStopsAtAFailureAndCleansUp(t *testing.T) {
	var dir string
	err := dshtest.Do(func(script dshtest.T) {
		dir = dshtest.Dir(script, map[string]string{"a/b": "c"})
		script.Fatalf("out of %s", "luck")
		t.Error("went on after Fatalf")
	})
	if err == nil || err.Error() != "out of luck" {
		t.Errorf("got the error %v", err)
	}
	if _, err := os.Stat(dir); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("%s is still there: %v", dir, err)
	}
}
