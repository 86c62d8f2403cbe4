package page

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dshgo/dsh-rules/internal/author"
	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/catalog/catalogtest"
	"dshgo/dsh-rules/internal/ledger"
	"dshgo/dsh-rules/internal/rule"
)

var listed = InWorkspace{Workspace: "listed"}

func named(name string) Named { return Named{listed, name} }

// serve makes a service whose one workspace is the folder "project" among files.
func serve(t *testing.T, config string, files map[string]string) (s *Service, project string) {
	t.Helper()
	world := catalogtest.New(t, config, files)
	project = world.Path("project")
	counts := ledger.Open(world.Store.DSHHome(), nil)
	t.Cleanup(func() { counts.Close() })
	return &Service{Store: world.Store, Ledger: counts, WorkspaceDir: func(_ context.Context, id string) (string, error) {
		if id != listed.Workspace {
			return "", ErrUnknownWorkspace
		}
		return project, nil
	}}, project
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rowNamed(overview Overview, name string) Row {
	return overview.Rules[slices.IndexFunc(overview.Rules, func(row Row) bool { return row.Name == name })]
}

func TestOverview(t *testing.T) {
	s, project := serve(t, `{}`, map[string]string{
		"project/.dsh/rules/loud.md":      "---\ncondition: sorry\n---\nNo apologies.",
		"project/.dsh/rules/quiet.md":     "---\ncondition: maybe\ninterruptMode: never\n---\nDecide.",
		"project/.dsh/rules/tone.md":      "---\nalwaysApply: true\n---\nBe brief.",
		"project/.cursor/rules/style.mdc": "---\nglobs: *.ts\n---\nUse tabs.",
		"home/.cursor/rules/style.mdc":    "---\nglobs: *.ts\n---\nUse spaces.",
	})
	for _, delivery := range [][2]string{{project, "style"}, {project, "loud"}, {project, "loud"}, {"/other", "loud"}, {"/other", "foreign"}} {
		s.Ledger.Record(delivery[0], delivery[1])
	}
	got := must(s.Overview(t.Context(), listed))

	want := []Row{
		{Name: "loud", Provider: "native", Path: ".dsh/rules/loud.md", Activation: rule.Stream, Mode: rule.ModeAlways, State: Fired, Deliveries: Deliveries{2, 1}, Opens: true},
		{Name: "quiet", Provider: "native", Path: ".dsh/rules/quiet.md", Activation: rule.Stream, Mode: rule.ModeNever, State: NeverFired, Opens: true},
		{Name: "tone", Provider: "native", Path: ".dsh/rules/tone.md", Activation: rule.Always, State: Standing, Opens: true},
		{Name: "style", Provider: "cursor", Path: ".cursor/rules/style.mdc", Activation: rule.Glob, Globs: []string{"*.ts"}, State: Fired, Deliveries: Deliveries{1, 0}, Opens: true},
		{Name: "style", Provider: "cursor", Path: "~/.cursor/rules/style.mdc", Activation: rule.Glob, Globs: []string{"*.ts"}, State: Off, Reason: catalog.Shadowed, Cause: bilingual.Pair(bilingual.Of(".cursor/rules/style.mdc"))},
	}
	if diff := cmp.Diff(want, got.Rules[:len(want)], cmpopts.IgnoreFields(Row{}, "Description")); diff != "" {
		t.Errorf("rows (-want +got):\n%s", diff)
	}

	builtIns := len(got.Rules) - len(want)
	section := must(s.load(t.Context(), listed)).Prompt
	wantAudit := Audit{
		Found: builtIns + 5, InForce: builtIns + 4, Off: 1, NeverFired: builtIns + 1, Deliveries: Deliveries{3, 1},
		BySource:  []Share{{"native", 3}, {"cursor", 2}, {rule.BuiltInProvider, builtIns}},
		ByState:   []Share{{"fired", 2}, {"standing", 1}, {"never-fired", builtIns + 1}, {"off", 1}},
		ByTrigger: []Share{{"always", 1}, {"glob", 2}, {"stream", builtIns + 2}},
		Ranking:   []Ranked{{"loud", Deliveries{2, 1}}, {"style", Deliveries{1, 0}}},
		Cost:      Cost{Always: 1, Bytes: len(section), Tokens: (3*len(section) + 9) / 10},
	}
	if diff := cmp.Diff(wantAudit, got.Audit); diff != "" {
		t.Errorf("audit (-want +got):\n%s", diff)
	}
}

func TestWhyAStreamRuleIsOff(t *testing.T) {
	for _, test := range []struct {
		config, header string
		want           catalog.Reason
	}{
		{`{"ttsr":{"enabled":false}}`, "condition: x", streamRulesOff},
		{`{}`, "condition: x\nscope: 'text(*.go)'", unusableScope},
		{`{}`, "condition: '('", catalog.NoTrigger},
		{`{"ttsr":{"disabledRules":["r"]}}`, "condition: x", disabledInProfile},
	} {
		s, _ := serve(t, test.config, map[string]string{"project/.dsh/rules/r.md": "---\n" + test.header + "\n---\nBody"})
		if got := rowNamed(must(s.Overview(t.Context(), listed)), "r").Reason; got != test.want {
			t.Errorf("%q under %s: reason %q, want %q", test.header, test.config, got, test.want)
		}
	}
}

func TestBuiltInControls(t *testing.T) {
	s, _ := serve(t, `{}`, nil)
	must(s.Switch(t.Context(), SwitchRequest{Names: []string{"ts-no-any"}}))
	must(s.Mode(t.Context(), ModeRequest{Names: []string{"go-ioutil"}, Mode: rule.ModeAlways}))
	overview := must(s.Overview(t.Context(), InWorkspace{}))
	for name, want := range map[string]BuiltIn{
		"ts-no-any":   {Language: "TypeScript"},
		"go-ioutil":   {Language: "Go", On: true, Override: rule.ModeAlways},
		"rs-box-leak": {Language: "Rust", On: true},
	} {
		if got := *rowNamed(overview, name).BuiltIn; got != want {
			t.Errorf("%s: %+v, want %+v", name, got, want)
		}
	}

	sample := Sample{Source: rule.Tool, Tool: "write", Path: "a.go", Text: "package a\nimport \"io/ioutil\"\n"}
	if got := must(s.Try(t.Context(), TryRequest{Named: named("go-ioutil"), Sample: sample})).Verdict; got != Deny {
		t.Errorf("the tester ignores the mode that was chosen: %s", got)
	}
}

func TestTry(t *testing.T) {
	s, _ := serve(t, `{}`, map[string]string{"project/go.mod": "module x\ngo 1.20\n"})
	type fields = map[string][]string
	answer := func(text string) Sample { return Sample{Source: rule.Text, Text: text} }
	write := func(path, text string) Sample {
		return Sample{Source: rule.Tool, Tool: "write", Path: path, Text: text}
	}
	shell := func(command string) Sample { return Sample{Source: rule.Tool, Tool: "bash", Text: command} }
	inGoFiles := fields{"condition": {"bad"}, "scope": {"tool:write(*.go)"}}
	for _, test := range []struct {
		name    string
		fields  fields
		sample  Sample
		verdict Verdict
		marked  string
	}{
		{"wide characters", fields{"condition": {"抱歉"}}, answer("😀很抱歉，抱歉。"), Interrupt, "😀很[抱歉]，[抱歉]。"},
		{"overlapping patterns", fields{"condition": {"abc", "bcd"}}, answer("abcde"), Interrupt, "[abc][d]e"},
		{"clean", fields{"condition": {"x"}}, answer("y"), NoMatch, ""},
		{"prose only", fields{"condition": {"x"}, "interruptMode": {"prose-only"}}, write("a", "x"), Remind, "[x]"},
		{"structural", fields{"astCondition": {"console.log($$$A)"}}, write("a.ts", "f(); console.log(1)"), Deny, "f(); [console.log(1)]"},
		{"reasoning", fields{"condition": {"x"}}, Sample{Source: rule.Thinking, Text: "x"}, OutOfScope, ""},
		{"other file", fields{"condition": {"x"}, "globs": {"*.go"}}, write("a.ts", "x"), OutOfScope, ""},
		{"an edit stands for a write", fields{"condition": {"x"}, "scope": {"tool:edit"}}, write("a", "x"), Deny, "[x]"},
		{"a command", fields{"condition": {"rm"}, "scope": {"tool:bash"}}, shell("rm a; rm b"), Deny, "[rm] a; [rm] b"},
		{"a command's write", inGoFiles, shell("echo bad > a.go"), Deny, "echo [bad] > a.go"},
		{"a command's clean write", inGoFiles, shell("grep bad b; echo good > a.go"), NoMatch, ""},
		{"a command that writes nothing", fields{"condition": {"bad"}, "scope": {"tool:write"}}, shell("grep bad a.go"), OutOfScope, ""},
		{"old module", fields{"condition": {"x"}, "minGo": {"1.24"}}, write("a.go", "x"), GoVersion, ""},
		{"question", fields{"question": {"Rude?"}}, answer("x"), Judge, ""},
		{"attachment", fields{"description": {"d"}, "globs": {"src/**"}}, write("src/a.ts", ""), Attach, ""},
		{"no attachment", fields{"description": {"d"}, "globs": {"src/**"}}, write("a.ts", ""), NoAttach, ""},
		{"blank", nil, answer(""), NoTrigger, ""},
		{"unfinished", fields{"globs": {"src/**"}}, answer(""), NoTrigger, ""},
		{"always", fields{"alwaysApply": {"true"}}, answer(""), Verdict(rule.Always), ""},
	} {
		trial := must(s.Try(t.Context(), TryRequest{named(""), author.Changes{Fields: test.fields}, test.sample}))
		var marked strings.Builder
		for _, piece := range trial.Pieces {
			if piece.Match {
				piece.Text = "[" + piece.Text + "]"
			}
			marked.WriteString(piece.Text)
		}
		if trial.Verdict != test.verdict || marked.String() != test.marked {
			t.Errorf("%s: %s %q, want %s %q", test.name, trial.Verdict, &marked, test.verdict, test.marked)
		}
	}

	broken := must(s.Try(t.Context(), TryRequest{named(""), author.Changes{Fields: fields{"condition": {"a("}}}, answer("a")}))
	if broken.Verdict != Invalid || len(broken.Problems) != 1 || broken.Problems[0].Field != "condition" {
		t.Errorf("a broken regex gives %+v", broken)
	}

	everything := author.Changes{Fields: fields{"condition": {"a"}}}
	full := must(s.Try(t.Context(), TryRequest{named(""), everything, answer(strings.Repeat("a", maxSampleBytes))}))
	if len(full.Pieces) != 2*maxMarks+1 {
		t.Errorf("the largest sample is cut into %d pieces", len(full.Pieces))
	}
	if _, err := s.Try(t.Context(), TryRequest{named(""), everything, answer(strings.Repeat("a", maxSampleBytes+1))}); err == nil {
		t.Error("a sample past the limit was tried")
	}
}

func TestEveryBuiltInOpensWithinItsScope(t *testing.T) {
	s, _ := serve(t, `{}`, nil)
	for _, row := range must(s.Overview(t.Context(), listed)).Rules {
		sample := must(s.Read(t.Context(), named(row.Name))).Sample
		if trial := must(s.Try(t.Context(), TryRequest{Named: named(row.Name), Sample: sample})); trial.Verdict != NoMatch {
			t.Errorf("%s starts at %+v, where its verdict is %s", row.Name, sample, trial.Verdict)
		}
	}
}

func TestPathsNameNothing(t *testing.T) {
	s, project := serve(t, `{}`, map[string]string{"project/notes.md": "private", "project/.dsh/rules/r.md": "Body"})
	if _, err := s.Overview(t.Context(), InWorkspace{Workspace: project}); !errors.Is(err, ErrUnknownWorkspace) {
		t.Errorf("a folder as the workspace: %v", err)
	}
	for _, path := range []string{"../../notes.md", filepath.Join(project, "notes.md"), filepath.Join(project, ".dsh/rules/r.md")} {
		if _, err := s.Read(t.Context(), named(path)); !errors.Is(err, author.ErrNotFound) {
			t.Errorf("%s as the name: %v", path, err)
		}
	}
}
