package e2e

import (
	"slices"
	"strings"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

const stripesInterrupt = "<system-interrupt reason=\"rule_violation\" rule=\"no-stripes\" path=\"\">\nSay {{x}} horse instead.\n</system-interrupt>"

func TestViolationsNeverReachTheUser(t *testing.T) {
	t.Parallel()
	const always = "Quote `${{ matrix.os }}` & keep <b>this</b>.\n\n  二 spaces."
	h := guardedHost(t, dshtest.Options{Files: map[string]string{
		".omp/rules/always.md": ruleFile("alwaysApply: true", always),
		".omp/rules/ending.md": ruleFile("condition: ['goodbye$', 'almost(?! there)']", "Do not end like that."),
	}})
	never := model.AwaitClose().Then(model.Text("never sent"))
	h.Model.Script(
		model.Text("It is a ze", "b", "ra, I think").Then(never),
		model.Reasoning("Surely a Ze", "bra then").Then(never),
		model.Text("Fine, and good", "bye"),
		model.Call("subagent", map[string]any{"description": "help", "prompt": "Name it.", "run_in_background": false}),
		model.Text("A 🐎, almost", " there; zebra", "fish say goodbye", "."),
	)
	h.Model.ScriptFor(model.Subagent, model.Text("One zeb", "ra."), model.Text("One horse."))

	result := h.Run("Name the animal.").OK(t)

	if result.Stdout != "A 🐎, almost there; zebrafish say goodbye.\n" {
		t.Errorf("printed %q", result.Stdout)
	}
	shown := strings.NewReplacer("zebrafish", "", "goodbye.", "").Replace(result.Streamed() + result.Log())
	wantNoText(t, "the log", shown, "a ze", "a Ze", "One z", "zebra", "and g")
	wantText(t, "the log", result.Streamed(), "It is a ", "One horse.")

	requests := h.Model.Requests(model.Main)
	wantText(t, "the first system prompt", requests[0].System, always)
	if !requests[0].Cut() || !requests[1].Cut() {
		t.Error("an interrupted request was left open")
	}
	wantText(t, "the retry", requests[1].Text(), stripesInterrupt)
	wantNoText(t, "the history", h.Model.Last().Text(), "It is a", "Surely", "discarded")
	wantText(t, "the subagent's retry", h.Model.Requests(model.Subagent)[1].Text(), stripesInterrupt)
	if turns := len(result.Sessions[0].Events.OfType("turn/start")); turns != 1 {
		t.Errorf("took %d turns", turns)
	}
	if left := h.Children(); len(left) > 0 {
		t.Errorf("DSH left %v running", left)
	}
}

func TestRetryCapEndsTheTurn(t *testing.T) {
	t.Parallel()
	h := guardedHost(t, dshtest.Options{})
	h.Model.Handle(model.Main, func(*model.Request) model.Reply { return model.Text("A zeb", "ra.") })

	result := h.Run("Name the animal.")

	if requests := len(h.Model.Requests(model.Main)); result.ExitCode != 1 || requests != 6 {
		t.Errorf("want exit 1 after five retries; %d requests gave %v", requests, result)
	}
	wantText(t, "stderr", result.Stderr, "DSH_RULES_STOPPED", "no-stripes")
	wantNoText(t, "the output", result.Stdout+result.Stderr+result.Log()+result.Streamed(), "A z", "zebra")
}

func TestKeepLeavesTheCleanPrefixInHistory(t *testing.T) {
	t.Parallel()
	h := guardedHost(t, dshtest.Options{Config: map[string]any{"dsh-rules": map[string]any{"ttsr": map[string]any{"contextMode": "keep"}}}})
	h.Model.Script(
		model.Reasoning("A zebra?"),
		model.Reasoning("Think z").Then(model.Text("First half. A zeb", "ra!")),
		model.Text("Writing z").Then(model.Call("write", map[string]string{"file_path": "a.txt", "content": "zebra\n"})),
		model.Text("A horse."),
	)

	result := h.Run("Name the animal.").OK(t)

	var kept []string
	for _, message := range h.Model.Last().Messages {
		if message.Role == "assistant" {
			kept = append(kept, message.Content+strings.Repeat("<call>", len(message.ToolCalls)))
		}
	}
	if want := []string{"First half. A ", "Writing z"}; !slices.Equal(kept, want) || result.Stdout != "A horse.\n" {
		t.Errorf("history holds %q, want %q; %v", kept, want, result)
	}
	wantNoText(t, "the log", result.Log()+result.Streamed(), "zeb")
	wantNoFile(t, h, "a.txt")
}

func TestAConversationRemembersWhatFired(t *testing.T) {
	t.Parallel()
	h := guardedHost(t, dshtest.Options{
		Config: map[string]any{"dsh-rules": map[string]any{"ttsr": map[string]any{"repeatMode": "once"}}},
		Files:  map[string]string{".omp/rules/hedge.md": ruleFile("condition: probably\ninterruptMode: never", "Check it.")},
	})
	web := h.Web()
	chat := web.Conversation(h.Project)

	h.Model.Script(model.Text("Up to a ze").Then(model.AwaitClose()))
	wait := chat.Send("One.")
	dshtest.Eventually(t, "the answer has begun", func() bool { return strings.Contains(chat.Events().Streamed(), "Up to a") })
	dshtest.Check(t, chat.Cancel())
	wait()
	if shown := chat.Events().Streamed(); shown != "Up to a " || !h.Model.Last().Cut() {
		t.Errorf("the cancelled answer showed %q, or stayed open", shown)
	}

	h.Model.Script(model.Text("A zebra."), model.Text("A zebra, probably."))
	wantText(t, "the answer under a spent rule", chat.Prompt("Two.").Streamed(), "A zebra, probably.")

	web.Stop()
	chat = h.Web().Resume(chat.ID)
	h.Model.Script(model.Call("write", map[string]string{"file_path": "a.txt", "content": "zebra"}), model.Text("Still a zebra, probably."))
	wantText(t, "the answer after a resume", chat.Prompt("Three.").Streamed(), "Still a zebra, probably.")

	wantText(t, "the request after the reminder", h.Model.Last().Text(), "<system-reminder reason=\"rule_violation\" rule=\"hedge\" path=\"\">\nCheck it.")
	wantText(t, "the denial", h.Model.Last().ToolResults()[0], "no-stripes", "Say {{x}} horse instead.")
	wantNoFile(t, h, "a.txt")
	want := []string{"Interrupted by no-stripes", "Reminder: hedge", "Denied by no-stripes"}
	if got := noticesIn(t, chat.Events()); !slices.Equal(got, want) {
		t.Errorf("the chat shows %q, want %q", got, want)
	}
}
