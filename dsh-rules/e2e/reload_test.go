package e2e

import (
	"context"
	"fmt"
	"os"
	"slices"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

func TestAConfigEditDuringATurnLosesNothing(t *testing.T) {
	t.Parallel()
	h := guardedHost(t, dshtest.Options{Files: map[string]string{
		".cursorrules":        "Keep commits small.",
		".omp/rules/hedge.md": ruleFile("condition: probably\ninterruptMode: never", "Check it."),
	}})
	chat := h.Web().Conversation(h.Project)

	// Each new process starts slowly, so that the turn goes on while the plugin is being mounted.
	executable := h.Executable(dshtest.WebProfile, "dsh-rules")
	dshtest.Check(t, os.Rename(executable, executable+".real"))
	slowStart := "#!/bin/sh\ntouch \"$0.starting\"; sleep 1; exec \"$0.real\" \"$@\"\n"
	dshtest.Check(t, os.WriteFile(executable, []byte(slowStart), 0o700)) //nolint:gosec // It has to run.
	edits := 0
	editConfig := model.Do(func(context.Context) {
		edits++
		replacePatch(t, h, fmt.Sprintf("- id: dsh-rules\n  config: {alwaysBudget: %d}\n", 1000+edits))
		dshtest.Eventually(t, "a new process starts", func() bool { return os.Remove(executable+".starting") == nil })
	})
	h.Model.Script(
		model.Text("A ze").Then(editConfig, model.Text("bra.")),
		model.Text("Still a zebra."),
		editConfig.Then(model.Call("write", map[string]string{"file_path": "a.txt", "content": "probably"})),
		model.Text("A ho").Then(editConfig, model.Text("rse.")),
		model.Text("Bye."),
	)

	events := chat.Prompt("Name the animal.")
	chat.Prompt("Thanks.")

	want := []string{"Interrupted by no-stripes", "Interrupted by no-stripes", "Reminder: hedge"}
	if got := noticesIn(t, events); !slices.Equal(got, want) {
		t.Errorf("the chat shows %q, want %q", got, want)
	}
	wantText(t, "the answer", events.Streamed(), "A horse.")
	wantNoText(t, "the answer", events.Streamed(), "zebra")
	for _, request := range h.Model.Requests(model.Main) {
		wantText(t, "a system prompt", request.System, "Keep commits small.")
	}
	dshtest.Eventually(t, "the old processes have gone", func() bool { return len(h.Children()) == 1 })
}
