package catalog_test

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"testing"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/catalog/catalogtest"
	"dshgo/pkg/filewatch"
)

func TestEveryChangeIsSeenByTheNextLoad(t *testing.T) {
	t.Run("by stat", func(t *testing.T) { everyChangeIsSeen(t, 0) })
	t.Run("by the kernel's events", func(t *testing.T) { everyChangeIsSeen(t, filewatch.SmallSet) })
}

func everyChangeIsSeen(t *testing.T, otherRules int) {
	initial := files{"project/.omp/rules/stop.md": file("condition: x", "Stop."), "project/docs/real.md": "One."}
	for i := range otherRules {
		initial[fmt.Sprintf("project/.omp/rules/z%d.md", i)] = file("condition: z", "Stop.")
	}
	w := catalogtest.New(t, "", initial)
	stop := w.Load().Stream[0]
	for _, step := range []struct {
		change func()
		want   string
	}{
		{func() { w.Write("project/.claude/rules/a.md", "First.") }, "First."},
		{func() { w.Write("project/.claude/rules/a.md", "Other.") }, "Other."},
		{func() {
			w.Write("project/saved", "Renamed over.")
			w.Must(os.Rename(w.Path("project/saved"), w.Path("project/.claude/rules/a.md")))
		}, "Renamed over."},
		{func() { w.Write("project/.claude/rules/x/y/b.md", "Deep.") }, "Renamed over. Deep."},
		{func() { w.Write("project/CLAUDE.md", "Deep.") }, "Renamed over."},
		{func() {
			w.Must(os.RemoveAll(w.Path("project/.claude")))
			w.Write("project/.claude/rules/a.md", "Remade.")
		}, "Remade."},
		{func() { w.Must(os.Rename(w.Path("project/.claude"), w.Path("project/away"))) }, ""},
		{func() { w.Link("project/.claude/rules/l.md", "project/docs/real.md") }, "One."},
		{func() { w.Write("project/docs/real.md", "Two.") }, "Two."},
		{func() { w.Must(os.Remove(w.Path("project/docs/real.md"))) }, ""},
		{func() { w.Write("project/docs/real.md", "Back.") }, "Back."},
		{func() { w.Write("project/docs/new/.cursor/rules/n.mdc", always("Nested.")) }, "Nested. Back."},
		{func() { w.Write("project/.gitignore", "docs/") }, "Back."},
		{func() { w.Write(".clinerules", "Above.") }, "Above. Back."},
		{func() { w.Write("home/.dsh/rules/u.md", always("Mine.")) }, "Mine. Above. Back."},
	} {
		step.change()
		cat := w.Load()
		var bodies []string
		for _, e := range cat.Entries {
			if e.Active && e.Delivery != catalog.Streamed {
				bodies = append(bodies, e.Body)
			}
		}
		same(t, step.want, strings.Join(bodies, " "))
		if w.Load() != cat || cat.Stream[0] != stop {
			t.Errorf("at %q, what did not change got a new address", step.want)
		}
	}
	cat := w.Load()
	w.Write("project/src/main.go", "package main")
	w.Write("home/.dsh/rules/u.md", always("Mine."))
	if w.Load() != cat {
		t.Error("writes that changed no rule made a new catalog")
	}
	w.Must(os.RemoveAll(w.Path("project")))
	noticed(t, w.Load(), "project does not exist")
	w.Write("project/.cursorrules", "Again.")
	same(t, "u:prompt cursorrules:prompt clinerules:prompt", states(w.Load()))
}

func TestSwitches(t *testing.T) {
	w := catalogtest.New(t, `{"ttsr": {"disabledRules": ["ts-no-any"]}}`, files{"project/.omp/rules/go-rand-v2.md": file("condition: x", "Ours.")})
	w.Must(w.Store.SetEnabled([]string{"go-ioutil", "go-rand-v2"}, false))
	w.Must(w.Store.SetEnabled([]string{"ts-no-any"}, true))
	cat := w.Load()
	same(t, []bool{false, true, true}, []bool{cat.Find("go-ioutil").Active, cat.Find("go-rand-v2").Active, cat.Find("ts-no-any").Active})
	if w.Store.SetEnabled([]string{"go-ioutil", "nope"}, true) == nil || w.Load().Find("go-ioutil").Active {
		t.Error("a list with an unknown name was applied")
	}
	w.Write("home/.dsh/dsh-rules/switches.json", "{oops")
	noticed(t, w.Load(), "switches.json")
	w.Write("home/.dsh/dsh-rules/switches.json", `{"rules": {"go-ioutil": {"enabled": "true"}}}`)
	noticed(t, w.Load(), "do not apply")
	same(t, true, w.Load().Find("go-ioutil").Active)
}

func TestLinksStayInTheProject(t *testing.T) {
	w := catalogtest.New(t, "", files{"secret/key.md": "SECRET", "project/.git/HEAD": "", "project/shared/team.md": "Team.", "dotfiles/me.md": "Me."})
	w.Link("project/app/.claude/rules/leak.md", "secret/key.md")
	w.Link("project/app/.claude/rules/folder", "secret")
	w.Link("project/app/.claude/rules/shared", "project/shared")
	w.Link("project/app/.cursorrules", "secret/key.md")
	w.Link("project/app/.roo/rules", "secret")
	w.Link("home/.claude/rules/leak.md", "dotfiles/me.md")
	cat := w.LoadIn("project/app", catalog.Main)
	same(t, "cursorrules:unreadable leak:unreadable shared/team:prompt leak:prompt", states(cat))
	noticed(t, cat, "leak.md was not read: it links to", "folder is skipped", "rules is skipped")

	w.Write("home/.git/HEAD", "")
	w.Link("home/notes/.cursorrules", "home/.git/HEAD")
	same(t, catalog.Unreadable, w.LoadIn("home/notes", catalog.Main).Find("cursorrules").Reason)
}

func TestOneBadFileCostsOnlyItself(t *testing.T) {
	var bomb strings.Builder
	bomb.WriteString("a0: &a0 [x, x]\n")
	for i := 1; i < 60; i++ {
		fmt.Fprintf(&bomb, "a%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
	}
	w := catalogtest.New(t, "", files{
		"project/.claude/rules/binary.md": "\x89PNG\x00\x00",
		"project/.claude/rules/bomb.md":   file(bomb.String()+"description: *a59", "Bomb."),
		"project/.claude/rules/gbk.md":    "\xd6\xd0\xce\xc4",
		"project/.claude/rules/good.MD":   "\xff\xfeG\x00o\x00o\x00d\x00",
		"project/.claude/rules/huge.md":   "",
		"project/.omp/rules":              "a file",
	})
	w.Must(os.Truncate(w.Path("project/.claude/rules/huge.md"), 100<<20))
	w.Link("project/.claude/rules/loop.md", "project/.claude/rules/loop.md")
	w.Link("project/.claude/rules/up", "project")
	want := "binary:unreadable bomb:prompt gbk:prompt good:prompt huge:unreadable loop:unreadable"
	if runtime.GOOS != "windows" {
		w.Must(exec.Command("mkfifo", w.Path("project/.claude/rules/pipe.md"), w.Path("project/AGENTS.md"), w.Path("project/.cursor")).Run())
		want += " pipe:unreadable"
	}
	cat := w.Load()
	same(t, want, states(cat))
	same(t, "Good", cat.Find("good").Body)
	noticed(t, cat, "not text", "YAML alias", "not UTF-8", "larger than 2 MiB", "links back", "where a folder of rules should be")
}

func TestManyWorkspacesAtOnce(t *testing.T) {
	w := catalogtest.New(t, "", nil)
	const workspaces = 40
	for i := range workspaces {
		w.Write(fmt.Sprintf("p%d/.cursorrules", i), fmt.Sprintf("Rule %d.", i))
	}
	openFiles := func() int {
		entries, _ := os.ReadDir("/proc/self/fd")
		return len(entries)
	}
	before := openFiles()
	var loaders sync.WaitGroup
	for first := range 4 {
		loaders.Go(func() {
			for i := range workspaces {
				n := (first*3 + i) % workspaces
				if got := w.LoadIn(fmt.Sprint("p", n), catalog.Main).Prompt; !strings.Contains(got, fmt.Sprintf("Rule %d.", n)) {
					t.Errorf("workspace %d has %q", n, got)
				}
			}
		})
	}
	loaders.Wait()
	w.Store.Close()
	if after := openFiles(); after > before+2 {
		t.Errorf("%d files were open, and now %d are", before, after)
	}
}
