package convention

import (
	"slices"
	"strings"
	"testing"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/rule"
)

func read(c *Convention, header string) *rule.Rule { return c.Read("r", "---\n"+header+"\n---\nText.") }

func TestActivation(t *testing.T) {
	for _, c := range []struct {
		convention *Convention
		header     string
		want       rule.Activation
		warning    string
	}{
		{Native, "Always-Apply: 'TRUE'", rule.Always, ""},
		{Native, "ttsr_trigger: foo", rule.Stream, ""},
		{Native, "question: Is it rude?", rule.Stream, ""},
		{Native, "description: d\nglobs: '*.go'", rule.Rulebook, ""},
		{Native, "globs: '*.go'", rule.Manual, "needs a description"},
		{Native, "condition: '('\nalwaysApply: true", rule.Always, "condition `(` is not valid"},
		{Native, "conditions: x\ndescription: d", rule.Rulebook, "conditions is not a known key"},
		{Native, "condition: x\ninterruptMode: soft", rule.Stream, "the default mode applies"},
		{Native, "condition: x\nscope: text\nglobs: '*.go'", rule.Stream, "never fires"},
		{Native, "condition: x\nmatchIn: cod", rule.Stream, `matchIn "cod"`},
		{Native, "condition: x\nminGo: new", rule.Stream, `minGo "new"`},
		{Native, "condition: x\nagents: reviewer", rule.Stream, "neither main nor sub"},
		{Native, "name: &a x\ncondition: *a\ndescription: d", rule.Rulebook, "YAML alias"},
		{Native, "astCondition: ')))'\ndescription: d", rule.Rulebook, "astCondition `)))` is not valid"},
		{Native, `condition: /eval\(/i`, rule.Stream, "write /x/i as (?i)x"},
		{Native, "condition: /api/v1/", rule.Stream, ""},
		{Native, "condition: x\nscope: tool:write(*.ts)、tool:edit(*.ts)", rule.Stream, "put a comma"},
		{Native, "condition: x\nscope: tool:write(app/(shop)/*.ts)", rule.Stream, ""},
		{Cursor, "globs: *.ts *.tsx", rule.Glob, "put commas"},
		{Sticky, "alwaysApply: false", rule.Always, "no effect"},
		{Cursor, "alwaysApply: yes", rule.Always, ""},
		{Cursor, "alwaysApply: maybe", rule.Manual, "not one of true, false"},
		{Cursor, "globs: *.{ts\ndescription: d", rule.Rulebook, "braces"},
		{Cursor, "condition: x\nglobs: *.ts", rule.Stream, ""},
		{Cursor, "condition:\nalwaysApply: true", rule.Always, ""},
		{Windsurf, "question: Is it rude?", rule.Stream, ""},
		{Claude, "condition: x", rule.Always, "put the rule in .dsh/rules"},
		{Windsurf, "trigger: Always-On", rule.Always, ""},
		{Windsurf, "trigger: glob", rule.Manual, "needs globs"},
		{Windsurf, "description: d", rule.Manual, "needs a trigger"},
		{Claude, "paths: *.go", rule.Glob, "not valid YAML"},
		{Copilot, "applyTo: '*.go, **'", rule.Always, ""},
		{Kiro, "description: d", rule.Always, ""},
		{Kiro, "inclusion: fileMatch\nfileMatchPattern: '*.go'", rule.Glob, ""},
		{Kiro, "inclusion: auto", rule.Rulebook, ""},
		{Continue, "description: d", rule.Always, ""},
		{Continue, "description: d\nalwaysApply: false", rule.Rulebook, ""},
	} {
		r := read(c.convention, c.header)
		warnings := strings.Join(bilingual.English(r.Warnings), "\n")
		if r.Activation != c.want || !strings.Contains(warnings, c.warning) || c.warning == "" && warnings != "" {
			t.Errorf("%s %q: %s with %q, want %s with %q", c.convention.Tool, c.header, r.Activation, warnings, c.want, c.warning)
		}
	}
}

func TestAStreamRuleInAnotherToolsFolderKeepsItsFiles(t *testing.T) {
	r := read(Copilot, "condition: x\napplyTo: 'src/*.go'")
	if r.Activation != rule.Stream || !r.MatchesPath("/w", "a/src/b.go") || r.MatchesPath("/w", "b.go") || len(r.Warnings) > 0 {
		t.Errorf("read as %+v", r)
	}
}

func TestAnInvalidConditionCostsOnlyItself(t *testing.T) {
	r := read(Native, "condition: ['a(', 'b']\nminGo: 1.20")
	if !slices.Equal(r.Conditions, []string{"b"}) || len(r.Faults) != 1 || r.MinGo != "1.20" {
		t.Errorf("%+v", r)
	}
}

func TestAReadmeIsNoBrokenRule(t *testing.T) {
	for _, c := range []*Convention{Native, Windsurf} {
		if readme, other := c.Read("api/README", "# Rules"), c.Read("style", "# Rules"); len(readme.Warnings) > 0 || len(other.Faults) == 0 {
			t.Errorf("%s warns of %q and %q", c.Tool, readme.Warnings, other.Faults)
		}
	}
}

func TestScope(t *testing.T) {
	tool := func(name, path string) rule.Subject {
		return rule.Subject{Source: rule.Tool, Tools: strings.Fields(name), Path: path, Root: "/p"}
	}
	subjects := map[string]rule.Subject{
		"text": {Source: rule.Text}, "thinking": {Source: rule.Thinking}, "bash": tool("bash", ""),
		"go": tool("write", "gen/v1/a.pb.go"), "ts": tool("Edit", "a.ts"), "heredoc": tool("bash write edit", "a.ts"),
	}
	for header, covered := range map[string]string{
		"condition: x": "text bash go ts heredoc",
		"condition: x\nscope: \"text\",\"thinking\"":    "text thinking",
		"condition: x\nscope: toolcall":                 "bash go ts heredoc",
		"condition: x\nscope: tool:bash":                "bash heredoc",
		"condition: x\nscope: tool(*.go)":               "go",
		"condition: x\nscope: EDIT(*.{ts,tsx}), text":   "text ts heredoc",
		"condition: x\nglobs: '*.ts'":                   "ts heredoc",
		"condition: x\nscope: txet":                     "",
		"condition: x\nscope: 'tool:write(*.go'":        "",
		"condition: x\nglobs: '*.{ts'":                  "",
		"condition: 'gen/**/*.pb.go'":                   "go",
		"condition: ['*.ts', 'x']":                      "ts heredoc",
		"condition: '*.go'\nscope: text, tool:write":    "go",
		"condition: '*.go'\nscope: tool":                "go",
		"condition: 'https?://x'":                       "text bash go ts heredoc",
		"condition: 'rm -rf /*'\nscope: bash":           "bash heredoc",
		"condition: 'import.*/internal/'\nscope: write": "go heredoc",
	} {
		r := read(Native, header)
		for name, subject := range subjects {
			want := slices.Contains(strings.Fields(covered), name)
			if r.Covers(subject) != want || want && !r.MayCover(subject) {
				t.Errorf("%q covers %s: %v", header, name, !want)
			}
		}
	}
}

func TestAGlobConditionMatchesAnythingOnlyWithoutARegex(t *testing.T) {
	for header, want := range map[string]string{"condition: '*.lock'": rule.AnyText, "condition: ['*.ts', 'x']": "x"} {
		if r := read(Native, header); !slices.Equal(r.Conditions, []string{want}) || len(r.Warnings) != 1 {
			t.Errorf("%q: %+v", header, r)
		}
	}
}

func TestAFilePastedWithItsCodeFenceIsReported(t *testing.T) {
	r := Cursor.Read("style", "```markdown\n---\nalwaysApply: true\n---\nUse tabs.\n```\n")
	if len(r.Faults) != 1 || !strings.Contains(r.Faults[0].EN, "code fence") {
		t.Errorf("got %q", r.Faults)
	}
}
