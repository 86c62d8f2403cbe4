package builtin_test

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgo/dsh-rules/internal/builtin"
	"dshgo/dsh-rules/internal/check"
	"dshgo/dsh-rules/internal/convention"
	"dshgo/dsh-rules/internal/match"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/dsh-rules/internal/structural"
)

func eachRule(t *testing.T, test func(*testing.T, *rule.Rule, example)) {
	t.Helper()
	files, _ := fs.Glob(builtin.Files, "*.md")
	if len(files) != 27 || len(examples) != 27 {
		t.Fatalf("%d rules, and examples for %d", len(files), len(examples))
	}
	for _, file := range files {
		text, err := fs.ReadFile(builtin.Files, file)
		if err != nil {
			t.Fatal(err)
		}
		r := convention.Native.Read(strings.TrimSuffix(file, ".md"), string(text))
		t.Run(r.Name, func(t *testing.T) { test(t, r, examples[r.Name]) })
	}
}

func selectFor(r *rule.Rule, root, tool, file string) *check.Selection {
	return check.New([]*rule.Rule{r}).For(rule.Subject{Source: rule.Tool, Tools: []string{tool}, Path: file, Root: root}, nil)
}

func TestRulesAreSound(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/built-in-rules.md")
	if err != nil {
		t.Fatal(err)
	}
	eachRule(t, func(t *testing.T, r *rule.Rule, e example) {
		if r.Mode != rule.ModeNever || r.Activation != rule.Stream || r.Description == "" || r.Body == "" || len(r.Warnings) > 0 {
			t.Errorf("not a complete, quiet stream rule: %+v", r)
		}
		for _, source := range slices.Concat(r.Conditions, r.ASTUnless) {
			if _, err := match.Compile(source); err != nil {
				t.Errorf("%s: %v", source, err)
			}
		}
		language, _ := structural.LanguageOf(e.path)
		for _, source := range r.ASTConditions {
			if _, err := structural.Compile(language, source); err != nil {
				t.Errorf("%s: %v", source, err)
			}
		}
		if r.Covers(rule.Subject{Source: rule.Text}) || !selectFor(r, "", "read", e.path).Empty() || !selectFor(r, "", "write", "a.md").Empty() {
			t.Error("it covers more than writes of its language")
		}
		if !strings.Contains(string(manual), "`"+r.Name+"`") {
			t.Error("it is not in the manual")
		}
	})
}

func TestExamples(t *testing.T) {
	eachRule(t, func(t *testing.T, r *rule.Rule, e example) {
		if len(e.fires) == 0 || len(e.clean) == 0 {
			t.Fatal("examples are missing")
		}
		for _, tool := range []string{"write", "edit"} {
			selection := selectFor(r, t.TempDir(), tool, "src/"+e.path)
			for _, code := range e.fires {
				if found := selection.All(code); len(found) != 1 || found[0].Undecided {
					t.Errorf("%s of %q gives %d findings", tool, code, len(found))
				}
			}
			for _, code := range e.clean {
				if len(selection.All(code)) > 0 {
					t.Errorf("%s of %q fires", tool, code)
				}
			}
		}
	})
}

func TestMentionsDoNotFire(t *testing.T) {
	eachRule(t, func(t *testing.T, r *rule.Rule, e example) {
		selection := selectFor(r, t.TempDir(), "write", e.path)
		for _, code := range e.fires {
			mentions := []string{"// " + strings.ReplaceAll(strings.ReplaceAll(code, "*", ""), "\n", "\n// ")}
			if !strings.Contains(code, "*/") {
				mentions = append(mentions, "/*\n"+code+"\n*/")
			}
			if path.Ext(e.path) == ".rs" {
				mentions = append(mentions, `const DOC: &str = r##"`+"\n"+code+"\n"+`"##;`)
			} else {
				mentions = append(mentions, "const doc = `\n"+code+"\n`")
			}
			for _, mention := range mentions {
				if len(selection.All(mention)) > 0 {
					t.Errorf("fires on %q", mention)
				}
			}
		}
	})
}

func TestGoRulesRespectGoMod(t *testing.T) {
	tooOld := map[string]string{
		"go-ioutil": "1.15", "go-exp-promoted": "1.20", "go-rand-v2": "1.21.9", "go-range-int": "1.21",
		"go-add-cleanup": "1.23.4", "go-bench-loop": "1.23", "go-new-expr": "1.25.1",
	}
	eachRule(t, func(t *testing.T, r *rule.Rule, e example) {
		if (r.MinGo != "") != (tooOld[r.Name] != "") {
			t.Fatalf("minGo is %q", r.MinGo)
		}
		if r.MinGo == "" {
			return
		}
		for version, want := range map[string]bool{tooOld[r.Name]: false, r.MinGo: true} {
			root := t.TempDir()
			if err := os.WriteFile(filepath.Join(root, "go.mod"), []byte("module m\n\ngo "+version+"\n"), 0o600); err != nil {
				t.Fatal(err)
			}
			if got := len(selectFor(r, root, "write", e.path).First(e.fires[0])) > 0; got != want {
				t.Errorf("with go %s: fired = %v", version, got)
			}
		}
	})
}
