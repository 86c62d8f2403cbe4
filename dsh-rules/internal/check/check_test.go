package check

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgo/dsh-rules/internal/rule"
	"dshgo/dsh-rules/internal/structural"
)

func writeOf(path string) rule.Subject {
	return rule.Subject{Source: rule.Tool, Tools: []string{"write"}, Path: path}
}

func describe(findings []Finding) []string {
	var lines []string
	for _, f := range findings {
		line := fmt.Sprintf("%s@%d", f.Rule.Name, f.Start)
		if f.Undecided {
			line += "?"
		}
		lines = append(lines, line)
	}
	return lines
}

func expect(t *testing.T, findings []Finding, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, describe(findings)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func mixedRules() []*rule.Rule {
	return []*rule.Rule{
		{Name: "word", Conditions: []string{"(", `\bfoo\b(?!\.bar)`, "fo+ "}},
		{Name: "call", ASTConditions: []string{"defer $F()", "eval($X)"}},
		{Name: "todo", Conditions: []string{`(?m)^\s*// TODO`, "TODO"}, MatchIn: []string{"comments"}},
		{Name: "both", Conditions: []string{"exec"}, ASTConditions: []string{"spawn($$$)"}},
		{Name: "judged", Question: "Is it rude?"},
	}
}

func TestFirstAndAll(t *testing.T) {
	selection := New(mixedRules()).For(writeOf("a.ts"), nil)
	const text = "spawn(TODO); foo ; eval(a)\n  // TODO eval(b)\neval(foo); exec"
	expect(t, selection.First(text), "both@0", "word@13", "call@19", "todo@27")
	expect(t, selection.All(text), "both@0", "word@13", "call@19", "todo@27", "todo@32", "call@45", "word@50", "both@56")
	expect(t, selection.All("foo.bar('TODO eval(a)')"))
}

func TestFirstLooksPastManyMentions(t *testing.T) {
	code := strings.Repeat("TODO;", 100)
	expect(t, New(mixedRules()).For(writeOf("a.ts"), nil).First(code+"/* TODO */"), "todo@503")
}

func TestSelection(t *testing.T) {
	rules := append(mixedRules(), &rule.Rule{Name: "docs", Conditions: []string{"a"}, Globs: []string{"*.md"}})
	checker := New(rules)
	for _, c := range []struct {
		subject rule.Subject
		keep    func(*rule.Rule) bool
		want    string
	}{
		{writeOf("A.TS"), nil, "word call todo both"},
		{writeOf("a.md"), nil, "word todo both docs"},
		{rule.Subject{Source: rule.Text}, nil, "word todo both"},
		{rule.Subject{Source: rule.Thinking}, nil, ""},
		{writeOf("a.ts"), func(r *rule.Rule) bool { return r.Name == "call" }, "call"},
	} {
		selection := checker.For(c.subject, c.keep)
		var names []string
		for _, r := range selection.Rules() {
			names = append(names, r.Name)
		}
		if got := strings.Join(names, " "); got != c.want || selection.Empty() != (c.want == "") {
			t.Errorf("%+v: got %q, want %q", c.subject, got, c.want)
		}
	}
}

func TestMatchInNarrowsNothingWithoutAGrammar(t *testing.T) {
	expect(t, New(mixedRules()).For(writeOf("A.java"), nil).First("int TODO;"), "todo@4")
}

func TestASTUnless(t *testing.T) {
	rules := []*rule.Rule{{Name: "log", ASTConditions: []string{"log($$$)"}, ASTUnless: []string{`\berr\b`}}}
	expect(t, New(rules).For(writeOf("a.py"), nil).First("log(err)\nlog(errand)\nerr"), "log@9")
}

func TestTextTooLargeToParseIsUndecided(t *testing.T) {
	selection := New(mixedRules()).For(writeOf("a.ts"), nil)
	padding := strings.Repeat("\t", structural.MaxBytes)
	expect(t, selection.All("TODO; TODO; eval(a); foo;"+padding), "call@0?", "todo@0?", "word@21")
	expect(t, selection.First("spawn(); exec"+padding), "both@9")
	expect(t, selection.All("nothing"+padding))
}

func TestMinGo(t *testing.T) {
	checker := New([]*rule.Rule{{Name: "new", Conditions: []string{"x"}, MinGo: "1.22"}})
	for goMod, want := range map[string]bool{
		"module m\ngo 1.22\n":                        true,
		"module m\ngo 1.22.0 // why\n":               true,
		"\ufeffgo 1.23rc1\r\nrequire (\r\n":          true,
		"module m\ngo 1.100\n":                       true,
		"module m\ngo 1.21.13\ntoolchain go1.25.0\n": false,
		"module m\n// go 1.25\ngo 1.9\n":             false,
		"module m\n":                                 false,
	} {
		root := t.TempDir()
		if err := os.Mkdir(filepath.Join(root, "inner"), 0o700); err != nil {
			t.Fatal(err)
		}
		outer := map[bool]string{true: "go 1.18", false: "go 1.26"}[want]
		for name, text := range map[string]string{"go.mod": outer, "inner/go.mod": goMod} {
			if err := os.WriteFile(filepath.Join(root, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		for _, path := range []string{"inner/not/yet/a.go", filepath.ToSlash(filepath.Join(root, "inner/a.go"))} {
			subject := writeOf(path)
			subject.Root = root
			if got := !checker.For(subject, nil).Empty(); got != want {
				t.Errorf("%s under %q: selected = %v", path, goMod, got)
			}
		}
	}
	subject := writeOf("a.go")
	subject.Root = t.TempDir()
	if checker.For(subject, nil).Empty() {
		t.Error("outside a module the rule does not apply")
	}
}

func TestStreamReportsRegexesEarlyAndHoldsThemBack(t *testing.T) {
	stream := New(mixedRules()).For(writeOf("a.ts"), nil).Stream(1024)
	expect(t, stream.Write("eval(a); ex"))
	if got := stream.Releasable(); got != len("eval(a); ") {
		t.Errorf("Releasable = %d", got)
	}
	expect(t, stream.Write("ec; spawn(); exec;"), "both@9")
	expect(t, stream.Close(), "call@0")
	expect(t, stream.Close())
}

func TestStreamAgreesWithFirstUnderConcurrency(t *testing.T) {
	checker := New(mixedRules())
	pieces := []string{"foo", ".bar", " ", "\n", ";", "eval(a)", "// ", "TODO", "'", "spawn()", "exec", "中"}
	names := func(findings []Finding) []string {
		var names []string
		for _, f := range findings {
			names = append(names, f.Rule.Name)
		}
		slices.Sort(names)
		return names
	}
	var group sync.WaitGroup
	for seed, path := range []string{"a.ts", "b.ts", "a.py", "a.txt"} {
		group.Go(func() {
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			for range 100 {
				var chosen []string
				for range random.IntN(10) {
					chosen = append(chosen, pieces[random.IntN(len(pieces))])
				}
				text := strings.Join(chosen, "")
				selection := checker.For(writeOf(path), nil)
				stream := selection.Stream(16)
				var got []Finding
				for chunk := range slices.Chunk([]byte(text), 1+random.IntN(5)) {
					got = append(got, stream.Write(string(chunk))...)
				}
				if diff := cmp.Diff(names(selection.First(text)), names(append(got, stream.Close()...))); diff != "" {
					t.Errorf("%s, %q (-First +Stream):\n%s", path, text, diff)
				}
			}
		})
	}
	group.Wait()
}
