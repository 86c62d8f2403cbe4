package enforce_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/catalog/catalogtest"
	"dshgo/dsh-rules/internal/enforce"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/toolcall"
)

// chat plays DSH's part: it logs the notices, and gives them back as the history.
type chat struct {
	*enforce.Conversation
	t       *testing.T
	world   *catalogtest.World
	turn    int
	log     []enforce.PastRecord
	counted []string
	verdict func() (string, error)
}

func newChat(t *testing.T, ttsr string, frontmatter map[string]string) *chat {
	t.Helper()
	files := map[string]string{}
	for name, keys := range frontmatter {
		files["project/.omp/rules/"+name+".md"] = "---\n" + keys + "\n---\nBody of " + name
	}
	c := &chat{t: t, world: catalogtest.New(t, `{"ttsr":{`+ttsr+`}}`, files), turn: 1}
	enforcer := enforce.New(c.world.Store, func(_, name string) { c.counted = append(c.counted, name) })
	c.Conversation = enforcer.Conversation("id", c.world.Path("project"), catalog.Main, c)
	return c
}

func (c *chat) History(context.Context) (int, []enforce.PastRecord, error) { return c.turn, c.log, nil }
func (c *chat) Ask(context.Context, string, string) (string, error)        { return c.verdict() }

func (c *chat) show(notices []enforce.Notice, err error) string {
	c.world.Must(err)
	var texts []string
	for _, notice := range notices {
		c.log = append(c.log, enforce.PastRecord{Record: notice.Record, Turn: c.turn, Visible: true})
		texts = append(texts, notice.Summary, notice.Text)
	}
	return strings.Join(texts, "\n")
}

func (c *chat) outcome(stop *enforce.Stop) string {
	if stop.Retry == nil {
		return "failed: " + stop.Fail
	}
	return c.show([]enforce.Notice{*stop.Retry}, nil)
}

func (c *chat) respond() *enforce.Response {
	response, err := c.Respond(c.t.Context(), c.world.Path("project"))
	c.world.Must(err)
	return response
}

// say returns the interrupt, or else what the end of the turn shows.
func (c *chat) say(text string) string {
	response := c.respond()
	if _, stop := response.Prose(rule.Text).Write(text, true); stop != nil {
		return c.outcome(stop)
	}
	response.Review(rule.Text, text)
	response.Finish()
	return c.show(c.TurnEnd(c.t.Context()))
}

func (c *chat) call(tool, arguments string) enforce.Ruling {
	ruling, err := c.CheckCall(c.t.Context(), enforce.Call{Tool: tool, Arguments: []byte(arguments), WorkDir: c.world.Path("project/src")})
	c.show(ruling.Notices, err)
	return ruling
}

func want(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("want %q in %.500q", part, got)
		}
	}
}

func TestRepeatModes(t *testing.T) {
	for _, c := range []struct {
		ttsr, mode string
		turns      []int
	}{
		{``, "always", []int{1, 2, 3, 4, 5}},
		{``, "never", []int{1}},
		{`"repeatMode":"once"`, "always", []int{1}},
		{`"repeatMode":"after-gap","repeatGap":2`, "always", []int{1, 3, 5}},
		{`"repeatMode":"after-gap","repeatGap":3`, "never", []int{1, 4}},
	} {
		chat := newChat(t, c.ttsr, map[string]string{"r": "condition: bad\ninterruptMode: " + c.mode})
		var fired []int
		for ; chat.turn <= 5; chat.turn++ {
			if chat.say("bad") != "" {
				fired = append(fired, chat.turn)
			}
		}
		if !slices.Equal(fired, c.turns) || len(chat.counted) != len(fired) {
			t.Errorf("{%s} with mode %s fired in turns %v and counted %d, want %v", c.ttsr, c.mode, fired, len(chat.counted), c.turns)
		}
	}
}

func TestOnlyInterruptsInARowReachTheCap(t *testing.T) {
	c := newChat(t, `"maxRetries":1`, map[string]string{"r": "condition: bad"})
	want(t, c.say("bad"), "Interrupted")
	c.say("good")
	want(t, c.say("bad"), "Interrupted")
	want(t, c.say("bad"), "failed", "the rule r")
	c.turn++
	want(t, c.say("bad"), "Interrupted")
}

func TestOnlyWhatCanBeStoppedIsWatched(t *testing.T) {
	for keys, watched := range map[string]string{
		"condition: a":                            "[true false true]",
		"condition: a\ninterruptMode: never":      "[false false false]",
		"condition: a\ninterruptMode: prose-only": "[true false false]",
		"condition: a\nscope: thinking":           "[false true false]",
		"condition: a\nglobs: '*.go'":             "[false false true]",
		"condition: a\nquestion: Is it?":          "[false false false]",
	} {
		r := newChat(t, "", map[string]string{"r": keys}).respond()
		if got := fmt.Sprint([]bool{r.Watches(rule.Text), r.Watches(rule.Thinking), r.Watches(rule.Tool)}); got != watched {
			t.Errorf("%q watches text, thinking and tools: %s", keys, got)
		}
	}
	r := newChat(t, "", map[string]string{"r": "condition: a\nscope: tool:write"}).respond()
	if r.ToolCall("grep") != nil || r.ToolCall("bash") == nil {
		t.Error("a rule for writes concerns bash, and not grep")
	}
}

func TestAPatchIsCutAtItsOffendingLineAndDenied(t *testing.T) {
	c := newChat(t, "", map[string]string{"r": "condition: bad\nscope: tool:edit(src/*.go)"})
	const harmless = `{"input":"*** Begin Patch\n*** Add File: a.txt\n+bad\n*** Update File: %s\n-bad\n bad\n+good\n`
	block := c.respond().ToolCall("apply_patch")
	if stop := block.Write(fmt.Sprintf(harmless, "src/a.go"), false); stop != nil {
		t.Fatalf("stopped too early: %+v", stop)
	}
	want(t, c.outcome(block.Write(`+bad\n`, false)), `rule="r" path="src/a.go"`)

	// These start from the working directory, which has moved to src.
	want(t, c.call("apply_patch", fmt.Sprintf(harmless, "a.go")+`+bad"}`).Deny, `rule="r" path="src/a.go"`, "Body of r")
	if ruling := c.call("apply_patch", fmt.Sprintf(harmless, "a.go")+`"}`); ruling.Deny != "" {
		t.Errorf("old text was held against a patch: %s", ruling.Deny)
	}
}

// stream sends a call to the gate in small pieces, and returns the interrupt, if any.
func (c *chat) stream(tool, arguments string) string {
	block := c.respond().ToolCall(tool)
	for piece := range slices.Chunk([]byte(arguments), 5) {
		if stop := block.Write(string(piece), false); stop != nil {
			return c.outcome(stop)
		}
	}
	if stop := block.Write("", true); stop != nil {
		return c.outcome(stop)
	}
	return ""
}

func TestAnEditAnswersOnlyForWhatItChanges(t *testing.T) {
	c := newChat(t, `"maxRetries":100`, map[string]string{
		"word": "condition: bad", "empty": `condition: '\{\s*\}'`, "shape": "astCondition: panic($X)", "locked": "condition: '*.lock'",
	})
	for _, e := range []struct{ path, old, text, fires string }{
		{"a.go", "bad()\nx := 1", "bad()\nx := 2", ""},
		{"a.go", "bad()\r\n", "if x {\n\tbad()\n}", ""},
		{"a.go", "panic(1)", "x()\npanic(1)", ""},
		{"a.go", "bad(1)", "bad(2)", "word"},
		{"a.go", "bad()", "bad()\nbad()", "word"},
		{"a.go", "x", "x\nbad", "word"},
		{"a.go", "panic(1)", "panic(1)\npanic(2)", "shape"},
		{"a.go", "if x {\ny()\n}", "if x {\n}", "empty"},
		{"a.lock", "a\nb", "a", "locked"},
	} {
		for _, layout := range []string{`{"file_path":%q,"old_string":%q,"new_string":%q}`, `{"new_string":%[3]q,"old_string":%[2]q,"file_path":%[1]q}`} {
			arguments := fmt.Sprintf(layout, e.path, e.old, e.text)
			for _, got := range []string{c.stream("edit", arguments), c.call("edit", arguments).Deny} {
				if (got == "") != (e.fires == "") || !strings.Contains(got, e.fires) {
					t.Errorf("%s: want %q, got %q", arguments, e.fires, got)
				}
			}
		}
	}
	if got := c.stream("edit", `{"file_path":"a.go","old_string":"bad","new_string":"go`); got != "" {
		t.Errorf("an edit that breaks off was stopped for its old text: %s", got)
	}
}

func TestARuleForCodeWaitsForThePath(t *testing.T) {
	c := newChat(t, "", map[string]string{"r": "condition: bad\nmatchIn: code"})
	if got := c.stream("write", `{"content":"// bad\n","file_path":"a.go"}`); got != "" {
		t.Errorf("stopped by a comment: %s", got)
	}
	want(t, c.stream("write", `{"content":"bad()\n","file_path":"a.go"}`), `rule="r" path="a.go"`)
}

func TestAStructuralRuleStopsAWriteAtItsEnd(t *testing.T) {
	c := newChat(t, "", map[string]string{"r": "astCondition: panic($X)"})
	const write = `{"file_path":"a.go","content":"func f() { panic(1) }"}`
	want(t, c.outcome(c.respond().ToolCall("write").Write(write, true)), "Interrupted by r")
	first, second := c.call("write", write), c.call("write", write)
	want(t, first.Deny, "Body of r")
	if second.Deny != first.Deny || len(first.Notices) != 1 || len(second.Notices) != 0 {
		t.Errorf("want two denials and one row, got %+v and %+v", first, second)
	}
}

func TestWhatCannotBeCheckedIsNeverTakenAsClean(t *testing.T) {
	c := newChat(t, "", map[string]string{"slow": `condition: '^(a*)(a*)(a*)(a*)(a*)b\1\2\3\4\5c$'`})
	want(t, c.say(strings.Repeat("a", 400)+"b"+strings.Repeat("a", 401)+"c"), `"slow" reached its limit`)

	huge := strings.Repeat("x", toolcall.MaxBytes+1)
	want(t, c.say(huge), "failed", "16 MiB")
	want(t, c.outcome(c.respond().ToolCall("write").Write(huge, false)), "failed", "16 MiB")
	want(t, c.call("write", huge).Deny, "16 MiB")

	unguarded := newChat(t, "", nil).call("write", huge)
	if unguarded.Deny != "" || len(unguarded.Notices) != 1 {
		t.Errorf("with nothing to enforce, want a warning and no denial: %+v", unguarded)
	}
}

func TestTheJudgeIsAskedOnlyWhenItsAnswerCouldMatter(t *testing.T) {
	c := newChat(t, "", map[string]string{"q": "question: Is it vague?\ncondition: maybe"})
	var asked atomic.Int32
	answers := []string{"1: NO", "1: YES"}
	c.verdict = func() (string, error) { return answers[asked.Add(1)-1], nil }

	if shown := c.say("certain") + c.say("maybe"); shown != "" {
		t.Errorf("shown %q", shown)
	}
	c.call("bash", `{"command":"echo maybe"}`)
	want(t, c.show(c.TurnEnd(t.Context())), "Reminder: q")
	c.say("maybe")
	if asked.Load() != 2 {
		t.Errorf("asked %d times", asked.Load())
	}
}

func TestAFailingJudgeIsGivenUpUnderAuto(t *testing.T) {
	for mode, asks := range map[string]int{"auto": 3, "on": 5, "off": 0} {
		c := newChat(t, `"judge":"`+mode+`"`, map[string]string{"q": "question: Is it vague?"})
		c.verdict = func() (string, error) { return "", errors.New("no route") }
		var shown strings.Builder
		for range 5 {
			shown.WriteString(c.say("text"))
		}
		if got := strings.Count(shown.String(), "- The judge could not check q: no route."); got != asks {
			t.Errorf("%s: %d reports, want %d", mode, got, asks)
		}
	}
}

func TestAStepKeepsItsRulesAndTheNextTellsOfChanges(t *testing.T) {
	c := newChat(t, "", map[string]string{"r": "condition: bad", "always": "alwaysApply: true"})
	step := func() string {
		_, err := c.Prompt(t.Context())
		c.world.Must(err)
		return c.show(c.BeforeStep(t.Context(), true))
	}
	want(t, step(), "This preset sends no plugin text")
	c.world.Write("project/.omp/rules/r.md", "---\ncondition: worse\n---\nBody")
	want(t, c.call("bash", `{"command":"bad"}`).Deny, "Body of r")
	want(t, step(), "rule r was changed")
	if again := step() + c.say("bad"); again != "" {
		t.Errorf("shown again: %q", again)
	}
}

func TestAChangeIsToldOfRulesFirstReadInMidStep(t *testing.T) {
	c := newChat(t, "", map[string]string{"r": "condition: bad"})
	c.call("bash", `{"command":"ls"}`)
	c.world.Write("project/.omp/rules/r.md", "---\ndescription: Harmless\n---\nBody")
	_, err := c.Prompt(t.Context())
	c.world.Must(err)
	want(t, c.show(c.BeforeStep(t.Context(), false)), "rule r no longer interrupts")
}
