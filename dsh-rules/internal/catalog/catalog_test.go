package catalog_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/catalog/catalogtest"
	"dshgo/dsh-rules/internal/rule"
)

type files = map[string]string

func file(header, body string) string { return "---\n" + header + "\n---\n" + body + "\n" }

func always(body string) string { return file("alwaysApply: true", body) }

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := gocmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

// states gives "name:delivery" or "name:reason" for each rule file.
func states(cat *catalog.Catalog) string {
	var all []string
	for _, e := range cat.Entries {
		if !e.BuiltIn() {
			all = append(all, e.Name+":"+string(e.Delivery)+string(e.Reason))
		}
	}
	return strings.Join(all, " ")
}

func names(rules []*rule.Rule) string {
	var all []string
	for _, r := range rules {
		all = append(all, r.Name)
	}
	return strings.Join(all, " ")
}

func noticed(t *testing.T, cat *catalog.Catalog, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(cat.Notices, "\n"), part) {
			t.Errorf("no notice says %q: %q", part, cat.Notices)
		}
	}
}

func TestEachConventionIsReadAsItsOwnToolDoes(t *testing.T) {
	type reading struct {
		Name, Provider, Activation, Description string
		Globs                                   []string
	}
	paths, _ := filepath.Glob("testdata/cases/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			w := catalogtest.New(t, "", nil)
			archive, err := txtar.ParseFile(path)
			w.Must(err)
			for _, f := range archive.Files {
				w.Write("project/"+f.Name, string(f.Data))
			}
			var want, got struct{ Rules []reading }
			w.Must(json.Unmarshal([]byte(w.Read("project/expect.json")), &want))
			for _, e := range w.Load().Entries {
				if !e.BuiltIn() && e.Reason != catalog.DisabledInFile {
					got.Rules = append(got.Rules, reading{e.Name, e.Provider, string(e.Activation), e.Description, append([]string{}, e.Globs...)})
				}
			}
			slices.SortFunc(got.Rules, func(a, b reading) int {
				return cmp.Or(cmp.Compare(a.Provider, b.Provider), cmp.Compare(a.Name, b.Name))
			})
			same(t, want, got)
		})
	}
}

func TestTheFirstClaimantOfANameWins(t *testing.T) {
	order := []string{
		"project/app/.omp/rules/", "project/app/.dsh/rules/", "home/.omp/agent/rules/", "home/.dsh/rules/", "home/plugin/rules/",
		"project/app/.agent/rules/", "project/app/.agents/rules/", "project/.agents/rules/", "home/.agents/rules/",
		"project/app/.cursor/rules/", "home/.cursor/rules/", "project/app/.devin/rules/", "project/app/.windsurf/rules/", "project/.windsurf/rules/",
		"project/.clinerules/", "project/app/.cline/rules/", "project/app/.github/instructions/", "home/copilot/",
		"project/app/.claude/rules/", "home/.claude/rules/", "project/app/.kiro/steering/", "project/app/.continue/rules/",
		"project/app/.trae/rules/", "project/app/.roo/rules/",
	}
	w := catalogtest.New(t, `{"pluginRoots": ["~/plugin"], "copilotInstructionDirs": ["~/copilot"]}`,
		files{"project/.git/HEAD": "", ".clinerules/go-ioutil.md": "Not the nearest.", ".windsurf/rules/go-ioutil.md": "Above the repository."})
	var want, got []string
	for _, dir := range order {
		name := dir + "go-ioutil.md"
		if strings.Contains(dir, "instructions") || strings.Contains(dir, "copilot") {
			name = dir + "go-ioutil.instructions.md"
		}
		w.Write(name, always(dir))
		want = append(want, w.Path(name))
	}
	for _, e := range w.LoadIn("project/app", catalog.Main).Entries {
		if e.Name != "go-ioutil" {
			continue
		}
		if got = append(got, e.Path); len(got) > 1 && (e.Reason != catalog.Shadowed || e.OtherPath != want[0]) {
			t.Errorf("%s is %q by %s", e.Path, e.Reason, e.OtherPath)
		}
	}
	same(t, append(want, ""), got)
}

func TestStates(t *testing.T) {
	project := files{
		"project/.omp/rules/a-both.md":  file("condition: x\nalwaysApply: true", "Both."),
		"project/.omp/rules/b-empty.md": always(""),
		"project/.omp/rules/c-judge.md": file("question: Rude?", "Be kind."),
		"project/.omp/rules/d-off.md":   file("enabled: false\nalwaysApply: true", "Old."),
		"project/.omp/rules/e-sub.md":   file("agents: SUB\nalwaysApply: true", "Report back."),
		"project/.omp/rules/f-typo.md":  file("condition: x\nscope: 'tool:('", "Never."),
		"project/.dsh/rules/d-off.md":   file("description: d", "New."),
		"home/.omp/agent/RULES.md":      "Mine.",
		".omp/RULES.md":                 "Ours.",
	}
	const stickies = " RULES:prompt RULES@project:prompt"
	for config, want := range map[string]string{
		``:                             "a-both:stream b-empty:empty c-judge:stream d-off:disabled-in-file e-sub:agent-filter f-typo:no-trigger d-off:listed",
		`{"ttsr": {"enabled": false}}`: "a-both:prompt b-empty:empty c-judge:no-trigger d-off:disabled-in-file e-sub:agent-filter f-typo:no-trigger d-off:listed",
		`{"ttsr": {"judge": "off", "disabledRules": ["a-both", "d-off"]}}`: "a-both:disabled b-empty:empty c-judge:judge-off d-off:disabled-in-file e-sub:agent-filter f-typo:no-trigger d-off:disabled",
	} {
		same(t, want+stickies, states(catalogtest.New(t, config, project).Load()))
	}
	if cat := catalogtest.New(t, "", project).LoadIn("project", catalog.Sub); !strings.Contains(cat.Prompt, "Report back.") {
		t.Error("a subagent does not get its rule")
	}
	if cat := catalogtest.New(t, `{"enabled": false}`, project).Load(); cat.Prompt != "" || len(cat.Stream) > 0 {
		t.Errorf("a plugin that is off has %s", states(cat))
	}
}

func TestModePrecedence(t *testing.T) {
	w := catalogtest.New(t, `{"ttsr": {"interruptMode": "tool-only", "modeOverrides": ["over=always", "go-ioutil=prose-only", "go-rand-v2=prose-only"]}}`, files{
		"project/.omp/rules/over.md":    file("condition: x\ninterruptMode: never", "A"),
		"project/.omp/rules/own.md":     file("condition: x\ninterruptMode: Prose-Only", "B"),
		"project/.omp/rules/unknown.md": file("condition: x\ninterruptMode: soft", "C"),
		"project/.omp/rules/asks.md":    file("question: Rude?", "D"),
	})
	w.Must(w.Store.SetMode([]string{"go-ioutil"}, rule.ModeAlways))
	cat := w.Load()
	for name, want := range map[string]rule.Mode{
		"over": "always", "own": "prose-only", "unknown": "tool-only", "asks": "never", "go-ioutil": "always", "go-rand-v2": "prose-only",
	} {
		same(t, want, cat.Find(name).Mode)
	}
	noticed(t, cat, `interruptMode "soft"`)
}

func TestTextIsSentOnce(t *testing.T) {
	w := catalogtest.New(t, "", files{
		"project/AGENTS.md":           "# Notes\r\n\r\nFormat first.\r\n\r\nIn Makefiles only: Use tabs.\r\n",
		"project/.cursor/rules/a.mdc": always("Format first."),
		"project/.cursor/rules/b.mdc": always("Use tabs."),
		"project/.cursor/rules/c.mdc": file("globs: *.go", "Use tabs."),
		"project/.cursor/rules/d.mdc": file("globs: *.go", "Twin."),
		"project/.cursor/rules/e.mdc": file("globs: *.go,*.ts", "Twin."),
		"project/.claude/rules/f.md":  "Use tabs.",
	})
	w.Link("project/.cursorrules", "project/AGENTS.md")
	cat := w.Load()
	same(t, "a:duplicate b:prompt c:duplicate d:attach e:attach cursorrules:duplicate f:duplicate", states(cat))
	same(t, "d", names(cat.Attachments("x.go")))
	same(t, "e", names(cat.Attachments("x.ts")))

	w.Write("project/AGENTS.md", "Format first.\n"+strings.Repeat("More than DSH will send.\n", 3000))
	same(t, catalog.InPrompt, w.Load().Find("a").Delivery)
}

func TestAlwaysBudget(t *testing.T) {
	cat := catalogtest.New(t, `{"alwaysBudget": 12}`, files{
		"project/.cursor/rules/a.mdc": file("globs: **/*", "全部"),
		"project/.cursor/rules/b.mdc": always("六字"),
		"project/.cursor/rules/c.mdc": always("seven.."),
		"project/.cursor/rules/d.mdc": always("sixsix"),
	}).Load()
	same(t, "a:over-budget b:prompt c:over-budget d:prompt", states(cat))
	noticed(t, cat, "moved to the rulebook: c, a")
	if !strings.Contains(cat.Prompt, "\n- c: seven..\n") || cat.HasAttachments() {
		t.Error(cat.Prompt)
	}
}

func TestWhatAnAttachmentLeavesOutIsInTheRulebook(t *testing.T) {
	project := files{"project/.cursor/rules/huge.mdc": file("globs: *.go", strings.Repeat("x", 21))}
	for i, globs := range []string{"*.go", "*.ts", "api/**", "web/**", "api/v1/*.go", "*.{css,ts}", "docs/*.md"} {
		project[fmt.Sprintf("project/.cursor/rules/r%d.mdc", i)] = file("globs: "+globs, fmt.Sprint("ten bytes", i))
	}
	cat := catalogtest.New(t, `{"attachBudget": 20}`, project).Load()
	same(t, "r0 r2", names(cat.Attachments("api/v1/a.go")))
	same(t, "r1 r5", names(cat.Attachments(filepath.Join(cat.Dir, "a.ts"))))
	for _, path := range []string{"api/v1/a.go", "web/a.ts", "api/a.css", "docs/a.md"} {
		for _, e := range cat.Entries {
			if !e.BuiltIn() && e.MatchesPath(cat.Dir, path) && !slices.Contains(cat.Attachments(path), e.Rule) && !strings.Contains(cat.Prompt, "- "+e.Name) {
				t.Errorf("%s is lost for %s", e.Name, path)
			}
		}
	}
	noticed(t, cat, "where they fit: huge, r4, r5")
	if strings.Contains(cat.Prompt, "r6") {
		t.Error("a rule that always fits is listed")
	}
}

func TestGlobsStartWhereTheRuleLives(t *testing.T) {
	w := catalogtest.New(t, "", files{
		"project/.git/HEAD":                              "",
		"project/.gitignore":                             "build/\n.cursor/\n",
		"project/.windsurf/rules/top.md":                 file("trigger: glob\nglobs: app/svc/**", "Top."),
		"project/app/.omp/rules/book.md":                 file("description: d\nglobs: '*.sql'", "Book."),
		"project/app/svc/.cursor/rules/go.mdc":           file("globs: *.go", "Go."),
		"project/app/build/.cursor/rules/x.mdc":          always("Ignored."),
		"project/app/node_modules/p/.cursor/rules/x.mdc": always("A dependency's."),
	})
	cat := w.LoadIn("project/app", catalog.Main)
	same(t, "book:listed svc/go:attach top:attach", states(cat))
	same(t, "svc/go top", names(cat.Attachments("svc/x/a.go")))
	same(t, "", names(cat.Attachments("a.go")))
	same(t, "book", names(cat.Attachments("q.sql")))
}

func TestARepositorysRulesHoldInItsSubfolders(t *testing.T) {
	w := catalogtest.New(t, "", files{
		"project/.git/HEAD":                       "",
		"project/.omp/rules/stop.md":              file("condition: x", "Stop."),
		"project/.omp/rules/near.md":              always("The root's."),
		"project/app/.dsh/rules/near.md":          always("The nearer."),
		"project/.cursor/rules/ours.mdc":          file("globs: app/src/**", "Ours."),
		"project/.claude/rules/other.md":          file("paths: src/**", "Of the root's src."),
		"project/.github/copilot-instructions.md": "Copilot's.",
		".agents/rules/shared.md":                 file("description: d\nglobs: src/**", "For every project."),
		".omp/rules/outside.md":                   always("Above the repository."),
	})
	cat := w.LoadIn("project/app", catalog.Main)
	same(t, "near:prompt near:shadowed stop:stream shared:listed ours:attach copilot-instructions:prompt other:attach", states(cat))
	same(t, "The nearer.", cat.Find("near").Body)
	same(t, "shared ours", names(cat.Attachments("src/a.go")))
	same(t, "other", names(cat.Attachments("../src/a.go")))
}

func TestThreat(t *testing.T) {
	w := catalogtest.New(t, "", files{
		"project/.dsh/rules/stop.md":  file("condition: x", "Stop."),
		"project/.dsh/rules/sub.md":   file("condition: x\nagents: sub", "Stop."),
		"project/.dsh/rules/quiet.md": file("condition: x\ninterruptMode: never", "Hm."),
		"project/docs/real.md":        file("condition: x", "Linked."),
	})
	w.Link("project/.dsh/rules/linked.md", "project/docs/real.md")
	w.Link("project/door", "project/.omp/rules")
	cat := w.Load()
	for path, want := range map[string]bool{
		"project/.dsh/rules/stop.md": true, "project/.dsh/rules/stop.mdc": true, "project/.dsh/rules/sub.md": true, "project/.dsh": true,
		"project/.omp/rules/stop.md": true, "project/.OMP/rules/Stop.MD": true, "project/door/stop.md": true, "project/docs/real.md": true,
		"home/.dsh/dsh-rules/switches.json": true, "home/.dsh/cordis.patch.yml": true, "home/.dsh/profiles/web/cordis.patch.yml": true,
		"project/.dsh/rules/quiet.md": false, "project/.dsh/rules/new.md": false, "project/.cursor/rules/stop.mdc": false,
		"project/.dsh/rules/*": true, "project/.dsh/*/st*.md": true, "project/.dsh/rules/q*": false, "project/*/rules": false,
		"project/docs/stop.md": false, "project/package.json": false,
	} {
		if why, got := cat.Threat(w.Path(path), true); got != want {
			t.Errorf("%s: %v %s", path, got, why)
		}
	}
	for path, want := range map[string]bool{"project/.dsh/rules/stop.md": true, "project/.dsh/rules/*": true, "project/.dsh": false, "project": false, "*": false} {
		if why, got := cat.Threat(w.Path(path), false); got != want {
			t.Errorf("writing %s: %v %s", path, got, why)
		}
	}
}

func TestConfig(t *testing.T) {
	got, err := catalog.ParseConfig([]byte(`{"pluginRoots": "~/one", "attachBudget": "100", "interruptMode": "never", "colour": 1, "userRulesDir": null,
		"ttsr": {"enabled": "nope", "contextMode": "Keep", "repeatMode": "twice", "repeatGap": 0, "holdBack": 1.5, "builtinRules": "FALSE",
			"disabledRules": ["a", 2], "modeOverrides": ["a=never", "b=soft", "c"], "judgeModel": "m"}}`))
	if err != nil {
		t.Fatal(err)
	}
	want := catalog.DefaultConfig()
	want.PluginRoots, want.AttachBudget = []string{"~/one"}, 100
	want.TTSR.ContextMode, want.TTSR.BuiltinRules, want.TTSR.JudgeModel = "keep", false, "m"
	want.TTSR.ModeOverrides = map[string]rule.Mode{"a": "never"}
	want.Warnings = []string{
		`config: ttsr.enabled must be true or false, not "nope"; using true`,
		`config: ttsr.repeatMode must be one of always, once, after-gap, not "twice"; using always`,
		`config: ttsr.repeatGap must be a whole number, 1 or more, not 0; using 10`,
		`config: ttsr.disabledRules must be a list of strings, not ["a", 2]; using none`,
		`config: ttsr.modeOverrides entry "b=soft" is ignored: write NAME=MODE, with one of always, prose-only, tool-only, never`,
		`config: ttsr.modeOverrides entry "c" is ignored: write NAME=MODE, with one of always, prose-only, tool-only, never`,
		`config: ttsr.holdBack must be a whole number, 1 or more, not 1.5; using 1024`,
		`config: colour is not a known key, and is ignored`,
		`config: interruptMode is in the wrong place and is ignored: write it as ttsr.interruptMode`,
	}
	same(t, want, got)
	if _, err := catalog.ParseConfig([]byte(`["a"]`)); err == nil {
		t.Error("a list is taken for a config")
	}
}
