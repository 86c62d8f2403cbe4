package e2e

import (
	"slices"
	"strings"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

func TestGlobRulesAttachBeforeTheyAreNeeded(t *testing.T) {
	t.Parallel()
	h := guardedHost(t, dshtest.Options{
		Config: map[string]any{"dsh-rules": map[string]any{"ttsr": map[string]any{"maxRetries": 1}}},
		Files: map[string]string{
			".cursor/rules/sql.mdc":    ruleFile("globs: *.sql", "Name every column."),
			".claude/rules/styles.md":  ruleFile("paths: web/**", "Use tokens."),
			".cursor/rules/sheets.mdc": ruleFile("globs: *.css", "No important."),
			"q.sql":                    "select 1;\n",
		},
	})
	chat := h.Web().Conversation(h.Project)
	read := model.Call("read", map[string]string{"file_path": "q.sql"})
	expect := func(when string, want ...string) {
		t.Helper()
		if got := noticesIn(t, chat.Prompt("Go on.")); !slices.Equal(got, want) {
			t.Errorf("%s: the chat shows %q, want %q", when, got, want)
		}
	}

	h.Model.Script(read.Then(read), read, model.Text(strings.Repeat("A long answer. ", 400)))
	expect("at the first read", "Attached: sql")
	wantNoText(t, "the first request", h.Model.Requests(model.Main)[0].Text(), "Name every column.")
	wantText(t, "the second request", h.Model.Requests(model.Main)[1].Text(), "Name every column.")

	h.Model.Script(
		model.Text("A zebra."),
		model.CallDeltas("write", `{"file_path":"web/a.css",`).Then(model.AwaitClose(), model.Arguments(`"content":"unguided"}`)),
		model.Call("write", map[string]string{"file_path": "web/a.css", "content": "guided"}),
		model.Text("Written."),
	)
	expect("at a write, with the retries used up", "Interrupted by no-stripes", "Attached: sheets, styles")
	wantFile(t, h, "web/a.css", "guided")

	dshtest.Write(t, h.Project, map[string]string{".cursor/rules/sql.mdc": ruleFile("globs: *.sql", "Alias every table.")})
	h.Model.Script(read, model.Text("Read."))
	expect("after an edit", "Attached: sql")

	if compacted := chat.Command("/compact"); compacted.Kind != "success" {
		t.Fatalf("/compact answered %+v", compacted)
	}
	h.Model.Script(model.Text("Idle."))
	expect("with no file in play")
	wantNoText(t, "the compacted history", h.Model.Last().Text(), "Alias every table.")
	h.Model.Script(read, model.Text("Read."))
	expect("after compaction", "Attached: sql")
	wantText(t, "the last request", h.Model.Last().Text(), "Alias every table.")
}
