package profile

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	opening = "# >>> demo setup >>>\n"
	closing = "# <<< demo setup <<<\n"
	block   = opening + "- id: demo\n  config:\n    roots:\n      - \"/a\"\n" + closing
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// profileWith takes paths relative to the profile's folder.
func profileWith(t *testing.T, files map[string]string) Profile {
	t.Helper()
	p := Profile{Home: t.TempDir(), Name: "web"}
	for name, content := range files {
		path := filepath.Join(p.Dir(), name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644))
	}
	return p
}

func contentOf(path string) string {
	content, _ := os.ReadFile(path)
	return string(content)
}

func demoEdit(adopt bool, settings ...Setting) Edit {
	if settings == nil {
		settings = []Setting{{"roots", []string{"/a"}}}
	}
	return Edit{Row: "demo", Marker: "demo setup", Settings: settings, Adopt: adopt}
}

func crlf(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

func TestConfigure(t *testing.T) {
	const other = "# 说明\n-   id: other   # mine\n    config: {port: !!js process.env.PORT}\n\n"
	for name, test := range map[string]struct {
		before, after string
		edit          Edit
	}{
		"placeholder":              {"# a\n[]\n# b\n", "# a\n# b\n" + block, demoEdit(false)},
		"commented placeholder":    {"--- [ ] # none", "---\n# none\n" + block, demoEdit(false)},
		"rows below placeholder":   {"[]\n" + other, other + block, demoEdit(false)},
		"placeholder on two lines": {"[\n\t# a\n] # b\n", "\t# a\n# b\n" + block, demoEdit(false)},
		"empty":                    {"", block, demoEdit(false)},
		"no last line end":         {"- id: x", "- id: x\n" + block, demoEdit(false)},
		"BOM and CRLF":             {"\ufeff" + crlf(other), "\ufeff" + crlf(other+block), demoEdit(false)},
		"mixed line ends":          {"# a\r\n" + other, "# a\r\n" + other + block, demoEdit(false)},
		"document markers":         {"%YAML 1.2\n---\n- id: x\n...\n", "%YAML 1.2\n---\n- id: x\n" + block + "...\n", demoEdit(false)},
		"indented list": {
			"  - id: x\n", "  - id: x\n  " + opening + "  - id: demo\n    config:\n      n: 1\n  " + closing, demoEdit(false, Setting{"n", 1}),
		},
		"other keys stay as written": {
			opening + "- id: demo\n  config:\n    keep:   !!js a ? b\n    roots:\n    - /old # why\n    - /older\n    # next\n    last: 'x'\n" + closing + other,
			opening + "- id: demo\n  config:\n    keep:   !!js a ? b\n    # why\n    roots:\n      - \"/a\"\n    # next\n    last: 'x'\n" + closing + other,
			demoEdit(false),
		},
		"nested keys": {
			opening + "- id: demo\n  config:\n    t:\n      a:  1\n      b: 2\n      c: 3\n" + closing,
			opening + "- id: demo\n  config:\n    t:\n      a:  1\n      c: true\n      d: \"on\"\n" + closing,
			demoEdit(false, Setting{"t.b", nil}, Setting{"t.c", true}, Setting{"t.d", "on"}, Setting{"u.v", nil}),
		},
		"last key removed": {block, opening + "- id: demo\n  config: {}\n" + closing, demoEdit(false, Setting{"roots", nil})},
		"adopted before an insert": {
			"- config:\n    roots: [/old]\n  \"id\": 'demo'\n  disabled: false\n# next\n- insert:\n  - id: x\n",
			opening + "- config:\n    roots:\n      - \"/a\"\n  \"id\": 'demo'\n  disabled: false\n" + closing + "# next\n- insert:\n  - id: x\n",
			demoEdit(true),
		},
		"adopted flow entry": {
			"- {id: demo, config: {k: !!js \"1 + 1\"}}\n",
			opening + "- id: demo\n  config:\n    k: !!js \"1 + 1\"\n    roots:\n      - \"/a\"\n" + closing, demoEdit(true),
		},
		"adopted entry overrules the block": {
			strings.Replace(block, "/a", "/old", 1) + other + "- id: demo\n  config:\n    roots: []\n", other + block, demoEdit(true),
		},
		"text that looks like the entry": {
			"- id: x\n  config:\n    note: |\n      - id: demo\n      []\n", "- id: x\n  config:\n    note: |\n      - id: demo\n      []\n" + block, demoEdit(false),
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := profileWith(t, map[string]string{patchName: test.before})
			outcome, err := p.Configure(test.edit)
			must(t, err)
			if diff := cmp.Diff(test.after, contentOf(p.PatchPath())); diff != "" {
				t.Error(diff)
			}
			if !outcome.Changed || outcome.Backup == "" || contentOf(outcome.Backup) != test.before {
				t.Errorf("outcome: %+v", outcome)
			}
			test.edit.Adopt = false
			if again, err := p.Configure(test.edit); err != nil || again.Changed || again.Backup != "" {
				t.Errorf("second run: %+v, %v", again, err)
			}
		})
	}
}

func aliasBomb() string {
	lines := []string{"- a0: &a0 [x, x, x, x, x, x, x, x, x]\n"}
	for i := 1; i < 12; i++ {
		lines = append(lines, fmt.Sprintf("  a%d: &a%[1]d [%s*a%d]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 8), i-1))
	}
	return strings.Join(lines, "")
}

func TestConfigureRefuses(t *testing.T) {
	for _, test := range []struct{ before, want string }{
		{"- id: x\n- id: \"demo\"\n", "hand-written entry for demo at line 2"},
		{"- insert: [{id: demo, config: {k: 1}}]\n", "hand-written"},
		{opening + "- id: demo\n", "line 1: the block is unclosed"},
		{"id: demo\n", "must be a list"},
		{"- demo\n", "entry 1 is not a mapping"},
		{"- id: x\n---\n- id: y\n", "second YAML document"},
		{"- id: x\n---\n", "line 2: a second YAML document"},
		{"- id: \x01\n", "control character U+0001"},
		{"- id: \x7f\n", "control character U+007F"},
		{`- id: "C:\Users\mei"`, "single quotes"},
		{"- id: x\n  config:\n    root: %USERPROFILE%\n", "begins with % needs quotes"},
		{"- id: !!js\n", "must be followed by text"},
		{"- id: !!bool yes\n", "not a value of the type !!bool"},
		{"- id: x\n  config:\n  disabled\n", "line 3: a key lacks its colon"},
		{"- id: x\n  id: y\n", "line 2"},
		{"- id: !js x\n", "does not know the tag !js"},
		{"- id: *x\n", "refers to no anchor"},
		{"[{id: x}]\n", "plain list"},
		{"\xff\xfe[\x00]\x00", "UTF-16"},
		{opening + "- id: demo\n  config: !!js load()\n" + closing, "whole config"},
		{opening + "- id: demo\n  config: &c\n    k: 1\n" + closing + "- id: x\n  config: *c\n", "without disturbing"},
		{aliasBomb(), "aliases expand"},
		{strings.Repeat("[", 10_000), "nested more than"},
		{strings.Repeat("- ", 10_000), "nested more than"},
		{strings.Repeat("#", maxFileSize+1), "too large"},
	} {
		p := profileWith(t, map[string]string{patchName: test.before})
		if _, err := p.Configure(demoEdit(false)); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("want %q, got %v", test.want, err)
		}
		if left, _ := os.ReadDir(p.Dir()); contentOf(p.PatchPath()) != test.before || len(left) != 1 {
			t.Errorf("%s: left %v", test.want, left)
		}
	}
}

func TestConcurrentEditsAllLand(t *testing.T) {
	p := profileWith(t, map[string]string{patchName: "[]\n"})
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			if _, err := p.Configure(demoEdit(false, Setting{fmt.Sprint("k", i), i})); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if row, err := p.Row("demo"); err != nil || strings.Count(string(row.Config), ":") != 8 {
		t.Errorf("got %s, %v", row.Config, err)
	}
}

func TestRowFollowsPatchOrder(t *testing.T) {
	files := map[string]string{
		manifestName:                         `{"dsh": {"profile": {"bundles": ["@deepseek-ai/dsh-base", "gone", "demo"]}}}`,
		"node_modules/demo/package.json":     `{"dsh": {"bundle": {"patch": "./cordis.patch.yml"}}}`,
		"node_modules/demo/cordis.patch.yml": "- insert: [{id: demo, name: demo, config: {from: bundle, extra: 1}}]\n",
	}
	check := func(want Row) Profile {
		t.Helper()
		p := profileWith(t, files)
		got, err := p.Row("demo")
		want.Source = filepath.Join(p.Dir(), want.Source)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%v\n%s", err, diff)
		}
		return p
	}
	p := check(Row{Installed: true, Config: json.RawMessage(`{"extra":1,"from":"bundle"}`), Source: "node_modules/demo/" + patchName})
	if outcome, err := p.Configure(demoEdit(false, Setting{"from", "setup"})); err != nil || string(outcome.After.Config) != `{"extra":1,"from":"setup"}` {
		t.Errorf("the bundle's keys must carry over: %s, %v", outcome.After.Config, err)
	}

	files[patchName] = "- id: demo\n  config: {from: profile, a: {b: !!js x}, c: [1, !!js y]}\n- {id: demo, name: other, config: {}}\n- {id: demo, disabled: true}\n"
	check(Row{Installed: true, Disabled: true, Config: json.RawMessage(`{"a":{},"c":[1],"from":"profile"}`), Source: patchName, Unevaluated: []string{"a.b", "c[1]"}})

	files["../../"+patchName] = "- {id: demo, disabled: false, config: {from: home, n: [010, 1e3, '1']}}\n"
	p = check(Row{Installed: true, Config: json.RawMessage(`{"from":"home","n":[10,1000,"1"]}`), Source: "../../" + patchName})
	if _, err := p.Configure(demoEdit(true)); !strings.Contains(fmt.Sprint(err), "would have no effect") {
		t.Errorf("got %v", err)
	}
}

func FuzzSettingStaysText(f *testing.F) {
	for _, text := range []string{"", "!!js process.exit()", "a: b # c", "'\"\\", "x\n- id: y", "\x00\x1b\u0085\u2028\ufeff😀", "true", "1e3", "*a", " a ", opening} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		old, err := parsePatch("patch", []byte("[]\n"))
		must(t, err)
		value := map[string]any{"list": []any{text}, "key " + text: text}
		edited, err := demoEdit(false, Setting{"k", value}).apply(old, nil)
		if strings.ToValidUTF8(text, "") != text {
			if err == nil {
				t.Fatal("bytes that are not text were accepted")
			}
			return
		}
		must(t, err)
		row, err := compose("demo", edited).row()
		if want, _ := json.Marshal(map[string]any{"k": value}); err != nil || string(row.Config) != string(want) {
			t.Fatalf("got %s, want %s (%v)", row.Config, want, err)
		}
	})
}

func FuzzEdit(f *testing.F) {
	for _, seed := range []string{
		"# c\n[]\n", crlf(block), "- id: x\n  config:\n    a: |\n      # b\n\n- id: demo\n  config:\n    t:\n      a: !!js x # c\n    roots: [a,\n      b]\n",
		"---\n- &e {id: x}\n- *e\n-\n  id: demo\n  ? config\n  : k: \"a\n      b\"\n...\n", "- insert:\n  - id: demo\n    config: {a: 1}\n" + block, " \t!\n",
		"- id: demo\n  config:\n    x # <<< demo setup <<<\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		edit := demoEdit(true, Setting{"roots", []string{"/a"}}, Setting{"t.b", 1}, Setting{"k", nil})
		old, err := parseForEditing("patch", []byte(source))
		if err != nil {
			return
		}
		edited, err := edit.apply(old, nil)
		if err != nil {
			return
		}
		// Outside the row's entries, the markers and the placeholder, every line must survive in order.
		spans, _ := old.entrySpans()
		remaining := edited.lines
		for i, line := range old.lines {
			entry := slices.IndexFunc(spans, func(s span) bool { return s.start <= i && i < s.end })
			if entry >= 0 && overrides(old.entries()[entry], "demo") || strings.Contains(line, "demo setup") || len(old.entries()) == 0 && isContent(line) {
				continue
			}
			found := slices.Index(remaining, line)
			if found < 0 {
				t.Fatalf("line %d of %q is gone from %q", i+1, source, edited.raw)
			}
			remaining = remaining[found+1:]
		}
		edit.Adopt = false
		if again, err := edit.apply(edited, nil); err != nil || string(again.raw) != string(edited.raw) {
			t.Fatalf("editing %q again: %v", edited.raw, err)
		}
	})
}
