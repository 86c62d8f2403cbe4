package frontmatter

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
)

func entryOf(t *testing.T, header string) Entry {
	t.Helper()
	doc := Parse("---\n" + header + "\nafter: kept\n---\nbody")
	entry, ok := doc.Get("k")
	if after, _ := doc.Get("after"); !ok || after.Text() != "kept" || doc.Body() != "body" {
		t.Fatalf("%q spoils the rest: %+v", header, doc)
	}
	return entry
}

func TestText(t *testing.T) {
	for header, want := range map[string]string{
		"k: Use when: step #2":    "Use when: step #2",
		"k: text # comment":       "text",
		"k: [WIP] draft":          "[WIP] draft",
		"k: one\n  two":           "one two",
		"k:\n  on the next line":  "on the next line",
		"k: 'it''s' # comment":    "it's",
		"k: 'it's unescaped'":     "it's unescaped",
		`k: "never closed`:        `"never closed`,
		`k: "a\tb \u00e9"`:        "a\tb é",
		"k: \"one\n  two\"":       "one two",
		"k: |\n  a\n\n  # b\n":    "a\n\n# b",
		"k: >-\n  a\n  b\n\n  c":  "a b\nc",
		"k：“中文”":                  "中文",
		"K:tight":                 "tight",
		`"k" : quoted key`:        "quoted key",
		"k: 1.20":                 "1.20",
		"k: ~":                    "",
		"k: first\nk: last":       "last",
		"other:\n  k: no\nk: yes": "yes",
	} {
		if got := entryOf(t, header).Text(); got != want {
			t.Errorf("%q gives %q, want %q", header, got, want)
		}
	}
}

func TestList(t *testing.T) {
	for header, want := range map[string][]string{
		"k: *.ts,*.tsx":                       {"*.ts", "*.tsx"},
		"k: src/*.{ts,tsx}, docs/** #note":    {"src/*.{ts,tsx}", "docs/**"},
		"k: '**/*.{sh,bash}, Makefile'":       {"**/*.{sh,bash}", "Makefile"},
		"k: !vendor/**":                       {"!vendor/**"},
		"k: {src,lib}":                        {"{src,lib}"},
		"k: [*.ts, 'a', \"b\"] # note":        {"*.ts", "a", "b"},
		"k: [\n  a, # note\n  b,\n]":          {"a", "b"},
		"k: [\ntool:edit,\ntool:write\n]":     {"tool:edit", "tool:write"},
		`k: "text","thinking"`:                {"text", "thinking"},
		"k: tool:edit(*.{a,b}), text":         {"tool:edit(*.{a,b})", "text"},
		"k:\n- a\n\n# note\n- \"b\" # note":   {"a", "b"},
		"k:\n  - *.go\n   - uneven\n\t- tab":  {"*.go", "uneven", "tab"},
		"k: |\n  a\n  b":                      {"a", "b"},
		"k:\n\u00a0\u00a0-\u00a0a\n\u3000- b": {"a", "b"},
		"k: *.ts，*.js":                        {"*.ts", "*.js"},
		"k: [Mm]akefile":                      {"[Mm]akefile"},
		"k:":                                  nil,
		`k: ""`:                               nil,
		"k: []":                               nil,
	} {
		if got := entryOf(t, header).List(); !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", header, got, want)
		}
	}
}

func TestPatterns(t *testing.T) {
	for header, want := range map[string][]string{
		`k: 'a{1,3}, b'`:                    {`a{1,3}, b`},
		`k: a, b`:                           {`a, b`},
		`k: '"math/rand"'`:                  {`"math/rand"`},
		`k: "\bfoo\b"`:                      {`\bfoo\b`},
		`k: "\\bfoo\\s"`:                    {`\bfoo\s`},
		`k: "foo\s+\d"`:                     {`foo\s+\d`},
		`k: "a\.b\n"`:                       {`a\.b\n`},
		`k: [Tt]odo[0-9]`:                   {`[Tt]odo[0-9]`},
		`k: #\[allow`:                       {`#\[allow`},
		`k: 'as any '`:                      {`as any `},
		`k: ['a,b', "c]"]`:                  {`a,b`, `c]`},
		"k:\n  - |\n    a\n    - b\n  - c":  {"a\n- b", "c"},
		"k:\n  # why\n  - 'x: y'\n  - a: b": {"x: y", "a: b"},
	} {
		if got := entryOf(t, header).Patterns(); !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", header, got, want)
		}
	}
}

func TestFences(t *testing.T) {
	for text, body := range map[string]string{
		"\n--- \nk: v\n---\t\n\nbody\n":     "body",
		"---\n---\nbody":                    "body",
		"---\nk: v\n---":                    "",
		"---\nk: |\n  ---\n---\nbody":       "body",
		"---\nk: v\n---\n---\nj: w\n---\nx": "---\nj: w\n---\nx",
		"---\nJust prose\n---\nmore":        "---\nJust prose\n---\nmore",
		"text\n---\nk: v\n---":              "text\n---\nk: v\n---",
		"---\nk: v\nbody":                   "---\nk: v\nbody",
	} {
		if got := Parse(text).Body(); got != body {
			t.Errorf("%q has the body %q, want %q", text, got, body)
		}
	}
	if !Parse("---\nk: v\nbody").Unclosed {
		t.Error("a missing fence is not noticed")
	}
}

// The bound is a thousand times what linear work takes, and a fraction of what quadratic would.
func TestHostileHeadersStayLinear(t *testing.T) {
	const size = 900 << 10
	repeat := func(unit string) string { return strings.Repeat(unit, size/len(unit)) }
	for name, header := range map[string]string{
		"keys":        repeat("k: *a\n"),
		"items":       "k:\n" + repeat("- a\n"),
		"open list":   "k: [\n" + repeat("a,\n"),
		"open quote":  "k: \"\n" + repeat("a\n"),
		"brackets":    "k: " + repeat("[") + "\n",
		"quotes":      "k: [" + repeat("\"a\\,") + "\n",
		"comments":    "k: " + repeat("a ")[:size/2] + "\n" + repeat(" #\n")[:size/2] + "\n",
		"deep dashes": "k:\n- |" + repeat(" ")[:size/2] + "x\n" + repeat("  - a\n")[:size/2] + "\n",
		"padding":     "k:" + repeat(" ")[:size/2] + "\n" + repeat("x\n")[:size/2] + "\n",
		"escapes":     "k: \"" + repeat(`\\b`) + "\"\n",
	} {
		start := time.Now()
		doc := Parse("---\n" + header + "---\n")
		for _, entry := range doc.Entries {
			entry.Text()
			entry.List()
			entry.Lenient()
		}
		if took := time.Since(start); took > 10*time.Second {
			t.Errorf("%s took %v", name, took)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("---\nk: [a, 'b', \"c\\s\"] # note\nj:\n  - |\n    x\n  - y\n---\nbody", "new: value #1")
	f.Add("---\n  k: >\n    a\n  j：*.ts，b\n---", "two\nlines")
	f.Fuzz(func(t *testing.T, text, body string) {
		doc := Parse(text)
		for _, entry := range doc.Entries {
			entry.Word()
			entry.List()
			entry.Patterns()
			entry.Lenient()
			doc.UsesAlias(entry)
			for style := Prose; style <= BareComma; style++ {
				if got := Parse(doc.Replace(entry, []string{"a", "b"}, style).apply(text)).Body(); got != doc.Body() {
					t.Fatalf("editing %s changed the body to %q", entry.Key, got)
				}
			}
		}
		if got := Parse(doc.ReplaceBody(body, true).apply(text)).Body(); got != strings.TrimSpace(body) && utf8.ValidString(text) && utf8.ValidString(body) {
			t.Fatalf("the new body reads as %q", got)
		}
	})
}

func FuzzWrittenTextStaysText(f *testing.F) {
	for _, seed := range []string{"a: b", "#1", "x # y", "it's \"so\"", "a\n---\nb: c", "true", "1.20", "*a", "[x]", `\bfoo\s`, " pad ", "中文：好", "“a”", "~"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, value string) {
		if strings.TrimSpace(value) == "" || !utf8.ValidString(value) || strings.Contains(value, "\b") {
			return
		}
		for _, style := range []Style{Prose, PatternList} {
			text := Parse("").Add("k", []string{value}, style).apply("")
			entry, _ := Parse(text).Get("k")
			var strict struct{ K string }
			err := yaml.Unmarshal([]byte(strings.TrimSuffix(text, "---\n")), &strict)
			if entry.Text() != value || strict.K != value || entry.Lenient() {
				t.Fatalf("%q reads as %q, and in YAML as %q (%v)", text, entry.Text(), strict.K, err)
			}
		}
	})
}

func (e Edit) apply(text string) string { return text[:e.Start] + e.Text + text[e.End:] }
