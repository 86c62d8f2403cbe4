package e2e

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

func TestAKilledOrFrozenChildIsReplacedMidStream(t *testing.T) {
	t.Parallel()
	h := guardedHost(t, dshtest.Options{})
	onceShown := func(text string, act func()) model.Reply {
		return model.Do(func(context.Context) {
			dshtest.Eventually(t, text+" is shown", func() bool {
				sessions := h.Sessions()
				return len(sessions) > 0 && strings.Contains(sessions[0].Events.Streamed(), text)
			})
			act()
		})
	}
	kill := func() {
		if h.KillChildren() != 1 {
			t.Error("found no child to kill")
		}
	}
	h.Model.Script(
		model.Text("It is a zeb").Then(onceShown("It is a ", kill), model.Text("ra.")),
		model.Text("One, ").Then(onceShown("One,", func() { dshtest.Check(t, h.Children()[0].Suspend()) }), model.Text("two.")),
	)

	result := h.Run("Name the animal.").OK(t)

	if result.Stdout != "One, two.\n" || result.Streamed() != "It is a One, two." {
		t.Errorf("streamed %q: %v", result.Streamed(), result)
	}
	wantText(t, "stderr", result.Stderr, "its process ended", "its process stopped answering")
	if left := h.Children(); len(left) > 0 {
		t.Errorf("DSH left %v running", left)
	}
}

func TestOutputThatCannotBeCheckedIsStopped(t *testing.T) {
	t.Parallel()
	h := guardedHost(t, dshtest.Options{})
	executable := h.Executable(dshtest.Headless, "dsh-rules")
	h.Model.Script(model.Do(func(context.Context) {
		dshtest.Check(t, os.Rename(executable, executable+".gone"))
		h.KillChildren()
	}).Then(model.Text("A zebra.")))

	result := h.Run("Name the animal.")

	if result.ExitCode != 1 {
		t.Errorf("the turn did not fail: %v", result)
	}
	wantText(t, "stderr", result.Stderr, "dsh-rules could not check this answer", "executable is missing")
	wantNoText(t, "the output", result.Stdout+result.Log(), "zebra")
}

func TestAPluginThatCannotStartSaysSoAndDSHGoesOn(t *testing.T) {
	t.Parallel()
	for cause, damage := range map[string]func(*dshtest.Host){
		"executable is missing": func(h *dshtest.Host) { dshtest.Check(t, os.Remove(h.Executable(dshtest.Headless, "dsh-rules"))) },
		"config":                func(h *dshtest.Host) { h.Configure(map[string]any{"dsh-rules": []string{"not a map"}}) },
	} {
		h := guardedHost(t, dshtest.Options{})
		damage(h)
		h.Model.Script(model.Text("Hello."))

		result := h.Run("Greet.").OK(t)

		if lines := strings.Count(result.Stderr, "\n"); lines != 1 || result.Stdout != "Hello.\n" {
			t.Errorf("want the answer and one line of error: %v", result)
		}
		wantText(t, "stderr", result.Stderr, "dsh-rules: could not start", cause)
		wantText(t, "the conversation", h.Model.Last().Text(), "rules are not enforced", cause, "dsh-rules doctor")
	}
}

func TestABadSettingOrRuleCostsOnlyItself(t *testing.T) {
	t.Parallel()
	h := guardedHost(t, dshtest.Options{
		Config: map[string]any{"dsh-rules": map[string]any{"ttsr": map[string]any{"interruptMode": "sometimes"}}},
		Files:  map[string]string{".omp/rules/broken.md": ruleFile("condition: 'a(b'", "Never fires.")},
	})
	h.Model.Script(model.Text("A zebra."), model.Call("bash", map[string]string{"command": "true", "description": "wait"}), model.Text("A horse."))

	result := h.Run("Name the animal.").OK(t)

	wantText(t, "stderr", result.Stderr, "sometimes")
	text := h.Model.Last().Text()
	wantText(t, "the conversation", text, "sometimes", "broken", stripesInterrupt)
	if times := strings.Count(text, "sometimes"); times != 1 {
		t.Errorf("warned %d times", times)
	}
}

func TestNoChildOutlivesAKilledDSH(t *testing.T) {
	t.Parallel()
	h := guardedHost(t, dshtest.Options{})
	h.Model.Script(model.Text("Half").Then(model.AwaitClose()))
	dsh := h.Start("Talk.")
	dshtest.Eventually(t, "the model is asked", func() bool { return len(h.Model.Requests(model.Main)) == 1 })
	if running := len(h.Children()); running != 1 {
		t.Fatalf("%d children are running", running)
	}

	dsh.Signal(os.Kill)

	dshtest.Eventually(t, "the child has gone", func() bool { return len(h.Children()) == 0 })
}

func TestAPluginMountedLateHasAllRulesAtOnce(t *testing.T) {
	t.Parallel()
	h := guardedHost(t, dshtest.Options{
		Patch: "- id: dsh-rules\n  disabled: true\n",
		Files: map[string]string{".cursorrules": "Keep commits small."},
	})
	web := h.Web()
	mount := model.Do(func(context.Context) {
		replacePatch(t, h, "[]\n")
		dshtest.Eventually(t, "the plugin answers", func() bool {
			var refusal *dshtest.APIError
			return errors.As(web.CallPlugin("dsh-rules", "none", nil, nil), &refusal) && refusal.Code == "unknown-method"
		})
	})
	h.Model.Script(mount.Then(model.Call("write", map[string]string{"file_path": "a.txt", "content": "zebra"})), model.Text("Done."))

	web.Conversation(h.Project).Prompt("Write.")

	wantNoText(t, "the request before the mount", h.Model.Requests(model.Main)[0].System, "Keep commits small.")
	wantText(t, "the request after it", h.Model.Last().Text(), "Keep commits small.", `rule="no-stripes" path="a.txt"`)
	wantNoFile(t, h, "a.txt")
}
