package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

// occurs checks how often each phrase is in text.
func occurs(t *testing.T, what, text string, times int, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if got := strings.Count(text, phrase); got != times {
			t.Errorf("%s holds %q %d times, want %d", what, phrase, got, times)
		}
	}
}

func callRuleTool(keysAndValues ...string) model.Reply {
	arguments := map[string]string{}
	for i := 0; i < len(keysAndValues); i += 2 {
		arguments[keysAndValues[i]] = keysAndValues[i+1]
	}
	return model.Call("rule", arguments)
}

func TestEachActivationReachesTheModelItsOwnWay(t *testing.T) {
	const template = "Quote `${{ matrix.os }}` and leave {{cwd}} alone."
	h := dshtest.New(t, dshtest.Options{
		Plugins: []string{"dsh-rules"},
		Files: map[string]string{
			"AGENTS.md":                   "Format before each commit.\n",
			".claude/rules/copy.md":       "Format before each commit.\n",
			".clinerules/templates.md":    template,
			".cursor/rules/catch-all.mdc": "---\nglobs: **/*\n---\nCATCH-ALL BODY",
			".cursor/rules/exports.mdc":   "\ufeff---\r\nglobs: *.ts,*.tsx\r\nalwaysApply: false\r\n---\r\nEXPORTS BODY\r\n",
			".windsurf/rules/caching.md":  "---\ntrigger: model_decision\ndescription: When adding a cache\n---\nCACHING BODY",
			".windsurf/rules/handover.md": "---\ntrigger: manual\n---\nHANDOVER BODY",
			".omp/rules/no-guessing.md":   "---\ncondition: probably fine\n---\nGUESSING BODY",

			".github/instructions/sql.instructions.md": "---\napplyTo: 'db/*.sql'\n---\nSQL BODY",
			"web/app.ts": "export const a = 1\n",
		},
		HomeFiles: map[string]string{".cursor/rules/exports.mdc": "---\nalwaysApply: true\n---\nSHADOWED BODY"},
	})
	write := func(content string) model.Reply {
		return model.CallDeltas("write", `{"file_path":"db/new.sql",`, `"content":"`+content+`"}`)
	}
	h.Model.Script(
		model.Call("read", map[string]any{"file_path": "web/app.ts"}),
		write("uninformed"),
		write("informed"),
		callRuleTool("name", "caching").Then(callRuleTool("name", "rule://handover")),
		model.Text("It is probably fine."),
		model.Text("It passed."),
	)
	result := h.Run("work").OK(t)

	requests := h.Model.Requests(model.Main)
	first := requests[0]
	occurs(t, "the first prompt", first.System, 1, template, "CATCH-ALL BODY", "- caching: When adding a cache")
	occurs(t, "the first request", first.Text(), 1, "Format before each commit.")
	occurs(t, "the first request", first.Text(), 0, "EXPORTS BODY", "SQL BODY", "CACHING BODY", "handover", "GUESSING BODY")
	occurs(t, "the request after the read", requests[1].Text(), 1, "EXPORTS BODY")
	occurs(t, "the request after the first write", requests[2].Text(), 1, "SQL BODY")
	occurs(t, "the last request", h.Model.Last().Text(), 1, "EXPORTS BODY", "SQL BODY", "CACHING BODY", "HANDOVER BODY", "GUESSING BODY")
	occurs(t, "the last request", h.Model.Last().Text(), 0, "SHADOWED BODY", "uninformed")
	occurs(t, "the output", result.Stdout, 0, "probably fine")
	for i, request := range requests {
		if request.System != first.System {
			t.Errorf("the prompt of request %d differs from the first", i)
		}
	}
	if written, _ := os.ReadFile(filepath.Join(h.Project, "db", "new.sql")); string(written) != "informed" {
		t.Errorf("db/new.sql holds %q", written)
	}
}

func TestEditsAndCompactionMidConversation(t *testing.T) {
	styleRule := func(body string) string { return "---\nglobs: *.go\n---\n" + body }
	h := dshtest.New(t, dshtest.Options{
		Plugins: []string{"dsh-rules"},
		Files:   map[string]string{".cursorrules": "OLD ORDER", ".cursor/rules/style.mdc": styleRule("OLD STYLE"), "main.go": "package main\n"},
	})
	conversation := h.Web().Conversation(h.Project)
	readTwice := func() string {
		read := model.Call("read", map[string]any{"file_path": "main.go"})
		h.Model.Script(read, read, model.Text(strings.Repeat("Long enough to be worth compacting. ", 120)))
		conversation.Prompt("look")
		return h.Model.Last().Text()
	}
	occurs(t, "the first turn", readTwice(), 1, "OLD ORDER", "OLD STYLE")

	dshtest.Write(t, h.Project, map[string]string{".cursorrules": "NEW ORDER", ".cursor/rules/style.mdc": styleRule("NEW STYLE")})
	edited := readTwice()
	occurs(t, "the turn after the edit", edited, 1, "NEW ORDER", "NEW STYLE")
	occurs(t, "the turn after the edit", edited, 0, "OLD ORDER")

	if result := conversation.Command("/compact"); result.Kind != "success" {
		t.Fatalf("/compact: %+v", result)
	}
	asked := len(h.Model.Requests(model.Main))
	occurs(t, "the turn after compaction", readTwice(), 1, "NEW STYLE")
	occurs(t, "the first request after compaction", h.Model.Requests(model.Main)[asked].Text(), 0, "NEW STYLE")

	occurs(t, "/rules", conversation.Command("/rules").Text, 1, ".cursor/rules/style.mdc")
	occurs(t, "/rules style", conversation.Command("/rules style").Text, 1, "style is in force", "3 here, 3 in all")
	occurs(t, "/rules main.go", conversation.Command("/rules main.go").Text, 1, "attached on a read or write: style")
	occurs(t, "/rules check", conversation.Command("/rules check").Text, 1, "0 errors")
}

func TestTheRuleToolWhereNobodyCanBeAsked(t *testing.T) {
	h := dshtest.New(t, dshtest.Options{Plugins: []string{"dsh-rules"}})
	const body = "It's $HOME's \"rule\".\nSecond line."
	h.Model.Script(
		callRuleTool("action", "create", "name", "tone", "frontmatter", "alwaysApply: true", "body", "TONE BODY"),
		callRuleTool("action", "create", "name", "tone", "frontmatter", "alwaysApply: true", "body", "Again."),
		callRuleTool("action", "create", "name", "broken", "frontmatter", "condition: 'a('", "body", "Text."),
		callRuleTool("action", "disable", "name", "go-ioutil"),
		callRuleTool("action", "list"),
		callRuleTool("action", "create", "name", "mine", "scope", "global", "frontmatter", "alwaysApply: true", "body", body),
		model.Text("done"),
	)
	h.Run("manage").OK(t)

	occurs(t, "the next prompt", h.Model.Requests(model.Main)[1].System, 1, "TONE BODY")
	results := h.Model.Last().ToolResults()
	for i, want := range []string{"tone is on", "is taken", "is not valid", "go-ioutil is off", "off go-ioutil [bundled] (disabled)", "nobody can be asked"} {
		occurs(t, "the result "+results[i], results[i], 1, want)
	}
	global := filepath.Join(h.DSHHome, "rules", "mine.md")
	if _, err := os.Stat(global); err == nil {
		t.Fatal("a global rule was written without approval")
	}

	_, printed, _ := strings.Cut(results[5], "\n")
	shell := exec.Command("bash", "-c", printed)
	if runtime.GOOS == "windows" {
		shell = exec.Command("pwsh", "-Command", printed)
	}
	shell.Env = h.Environ()
	output, err := shell.CombinedOutput()
	if written, _ := os.ReadFile(global); err != nil || !strings.Contains(string(written), body) {
		t.Errorf("%s\ngave %v, %s and the rule %q", printed, err, output, written)
	}
}

func TestTheRuleToolAsksBeforeItMigrates(t *testing.T) {
	h := dshtest.New(t, dshtest.Options{
		Plugins: []string{"dsh-rules"},
		Files:   map[string]string{".omp/rules/tone.md": "---\nalwaysApply: true\n---\nTONE BODY"},
		Scripts: map[string]string{"approver": dshtest.Approver("allowed-once")},
	})
	h.Model.Script(callRuleTool("action", "migrate", "toScope", "global", "toConvention", "dsh"), model.Text("done"))
	result := h.Run("move them").OK(t)

	occurs(t, "stderr", result.Stderr, 1, "approval: rule: Move 1 rule from")
	occurs(t, "the next prompt", h.Model.Last().System, 1, "TONE BODY")
	if _, err := os.Stat(filepath.Join(h.DSHHome, "rules", "tone.md")); err != nil {
		t.Error(err)
	}
}
