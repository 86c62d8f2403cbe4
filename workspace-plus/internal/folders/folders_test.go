package folders

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRefusalsChangeNothing(t *testing.T) {
	f := newFixture(t)
	f.add("Backend", "api")
	f.add("docs", "docs")
	f.link("loop", "loop")
	before := f.content(f.Path())
	add := func(name, path string) string { return codeOf(f.Add(f.web, Change{Label: &name, Path: &path})) }
	for want, got := range map[string]string{
		"label-taken":       add("BACKEND", f.at("docs")),
		"label-empty":       add(" ", f.at("docs")),
		"label-shape":       add("a b", f.at("docs")),
		"label-long":        add(strings.Repeat("x", 33), f.at("docs")),
		"label-reserved":    codeOf(f.Update(f.web, "docs", Change{Label: new("Root"), Note: new("lost")})),
		"label-unknown":     codeOf(f.Remove(f.web, "nothing")),
		"path-empty":        add("x", ""),
		"path-missing":      add("x", f.at("gone")),
		"path-not-folder":   add("x", f.Path()),
		"path-unreadable":   add("x", f.at("loop")),
		"workspace-missing": codeOf(f.Add(f.at("gone"), Change{Label: new("x"), Path: &f.web})),
		"holds-state":       codeOf(f.Update(f.web, "docs", Change{Path: &f.root, Writable: new(true)})),
	} {
		if got != want {
			t.Errorf("refused with %q, want %q", got, want)
		}
	}
	if code := add("x", f.at("GBK \xd6\xd0")); code != "path-unreadable" {
		t.Errorf("a path that JSON cannot hold is refused with %q", code)
	}
	if after := f.content(f.Path()); after != before {
		t.Errorf("the file changed:\n%s", after)
	}
}

func TestPathsAreReadAsPeopleTypeThem(t *testing.T) {
	f := newFixture(t)
	t.Setenv("HOME", f.root)
	t.Setenv("USERPROFILE", f.root)
	for i, typed := range []string{"../api", "~/api", ` "` + f.at("api") + `" `, f.at("api") + "/"} {
		if got := f.ok(f.Add(f.web, Change{Label: new(fmt.Sprint(i)), Path: &typed})).Path; got != f.at("api") {
			t.Errorf("%q is stored as %q", typed, got)
		}
	}
}

func TestAnEditKeepsEveryOtherByte(t *testing.T) {
	const before = "\ufeff" + `{
  "version": 1, // mine
  "settings": {"sortWorkspacesByRecent": true, "sortWorkspaceCooldownMinutes": 5},
  "workspaces": {
    "$/web": {
      "path": "$/web",
      "dirs": [
        {"label": "api", "path": "$/api", "color": "red", "note": "old"},
        {"label": "not valid", "path": "$/docs"},
      ]
    }
  }
}
`
	f := newFixture(t)
	f.write(before)
	f.ok(f.Update(f.web, "API", Change{Label: new("后端"), Note: new("new")}))
	want := strings.NewReplacer(`"label": "api"`, `"label": "后端"`, `"old"`, `"new"`).Replace(before)
	if diff := cmp.Diff(f.expand(want), f.content(f.Path())); diff != "" {
		t.Error(diff)
	}
}

func TestHandEditsApplyAndOddEntriesAreExplained(t *testing.T) {
	f := newFixture(t)
	f.wantLabels()
	f.write(`{"workspaces": {"an old key": {"path": "$/web", "dirs": [
		{"label": " root ", "path": "../api", "note": "a\nb` + strings.Repeat("c", 500) + `"},
		{"label": "ROOT", "path": "$/docs"}, {"label": "a b", "path": "$/docs"}, {"label": "pathless"},
		{"label": "gone", "path": "$/gone"}]}}}`)
	f.wantLabels("root=api", "gone=gone")
	w := f.labels()
	if note := w.Dirs[0].Note; !strings.HasPrefix(note, "a bc") || !strings.HasSuffix(note, "…") || w.Dirs[0].Missing || !w.Dirs[1].Missing {
		t.Errorf("folders: %+v", w.Dirs)
	}
	if len(w.Warnings) != 4 {
		t.Errorf("want a warning for the note and for three labels, got %q", w.Warnings)
	}

	f.must(os.Remove(f.web))
	for _, name := range []string{"root", "ROOT", "a b", "pathless", "gone"} {
		f.ok(f.Remove(f.web, name))
	}
	if content := f.content(f.Path()); strings.Contains(content, "an old key") {
		t.Errorf("the empty entry stays:\n%s", content)
	}
}

func TestADamagedFileIsReportedAndBackedUp(t *testing.T) {
	for _, damaged := range []string{`{"workspaces": {"/x": {"dirs": [`, `[1]`, `{"workspaces": ["mine"]}`, strings.Repeat("[", 1<<20)} {
		f := newFixture(t)
		f.write(damaged)
		if w := f.labels(); len(w.Dirs) > 0 || !strings.Contains(w.FileProblem, f.Path()) {
			t.Errorf("%.30q reads as %+v", damaged, w)
		}
		f.must(f.RememberDefault(f.web))
		if backup := f.add("api", "api").Backup; backup == "" || f.content(backup) != damaged {
			t.Errorf("%.30q is not in the backup %q", damaged, backup)
		}
		f.wantLabels("api=api")
		f.must(f.Problem())
	}
}

func TestAFileThatCannotBeUsedIsLeftAlone(t *testing.T) {
	f := newFixture(t)
	f.write(`{"version": 1, "workspace": {}}`)
	if problem := f.labels().FileProblem; !strings.Contains(problem, `no "workspaces"`) {
		t.Errorf("a misspelled key is reported as %q", problem)
	}

	const size = 100 << 20
	f.must(os.Truncate(f.Path(), size))
	_, err := f.Add(f.web, Change{Label: new("api"), Path: &f.web})
	info, statErr := os.Stat(f.Path())
	f.must(statErr)
	if err == nil || info.Size() != size || !strings.Contains(f.labels().FileProblem, "too large") {
		t.Errorf("adding gave %v and left %d bytes; the problem is %q", err, info.Size(), f.labels().FileProblem)
	}
}

func TestSpellingsOfAWorkspaceAreOneWorkspace(t *testing.T) {
	f := newFixture(t)
	f.link("alias", "web")
	f.link("above", ".")
	f.write(`{"settings": {"workspaceEnabled": {"$/alias": false}}, "workspaces": {
		"$/alias": {"dirs": [{"label": "one", "path": "$/api"}]},
		"$/above/web": {"dirs": [{"label": "two", "path": "$/api"}]},
		"$/web": {"dirs": [{"label": "three", "path": "$/docs"}]}}}`)
	f.wantLabels("three=docs", "two=api", "one=api")
	if workspaces, _ := f.Stored(Default{}); f.labels().Enabled || len(workspaces) != 1 || workspaces[0].Path != f.web {
		t.Errorf("enabled: %t, stored: %+v", f.labels().Enabled, workspaces)
	}
	if code := codeOf(f.Add(f.at("alias"), Change{Label: new("THREE"), Path: &f.web})); code != "label-taken" {
		t.Errorf("a label of another spelling is free: %q", code)
	}
	f.ok(f.SetEnabled(f.at("above/web"), Default{}, true))
	if !f.Switch(f.at("alias"), Default{}).Enabled {
		t.Error("the switch under the other spelling still counts")
	}

	f.link("alias", "docs")
	f.wantLabels("three=docs", "two=api")
}

func TestSwitches(t *testing.T) {
	const optIn, ownOn, ownOff = `"defaultWorkspaceEnabled": true`, `"workspaceEnabled": {"$/web": true}`, `"workspaceEnabled": {"$/web": false}`
	f := newFixture(t)
	isDefault, another, pending := Default{Path: f.web}, Default{Path: f.at("api")}, Default{Pending: true}
	for _, c := range []struct {
		settings string
		known    Default
		want     bool
	}{
		{"", Default{}, true}, {"", another, true}, {"", isDefault, false}, {"", pending, false},
		{optIn, isDefault, true}, {optIn, pending, true}, {ownOn, isDefault, true}, {ownOn, pending, true},
		{ownOff, another, false}, {optIn + "," + ownOff, isDefault, false},
		{`"workspaceEnabled": {"$/web": "false"}`, Default{}, true},
		{`"defaultWorkspacePath": "$/web"`, Default{}, false}, {`"defaultWorkspacePath": "$/web"`, another, true},
	} {
		f.write(`{"settings": {` + c.settings + `}, "workspaces": {}}`)
		if got := f.Switch(f.web, c.known).Enabled; got != c.want {
			t.Errorf("{%s} with %+v: enabled is %t", c.settings, c.known, got)
		}
	}

	f.write(`{"settings": {` + ownOff + `}, "workspaces": {}}`)
	f.must(f.RememberDefault(f.web))
	f.ok(f.SetDefaultEnabled(true))
	if !f.Switch(f.web, isDefault).Enabled {
		t.Error("an older switch outweighs opting in")
	}
}

func TestTheWritableMarkIsBoundToOneFolder(t *testing.T) {
	f := newFixture(t)
	f.link("current", "api")
	f.add("api", "current")
	wantRoots := func(when string, want ...string) {
		t.Helper()
		if got := f.labels().WritableRoots(); !slices.Equal(got, want) {
			t.Errorf("%s: the roots are %q, want %q", when, got, want)
		}
	}
	wantRoots("with a label alone")
	f.ok(f.Update(f.web, "api", Change{Writable: new(true)}))
	f.ok(f.Update(f.web, "api", Change{Label: new("backend"), Note: new("x"), Path: new(f.at("current"))}))
	wantRoots("once marked", f.at("api"))

	f.link("current", "docs")
	wantRoots("once the link leads elsewhere")
	f.link("current", "api")
	f.ok(f.SetEnabled(f.web, Default{}, false))
	wantRoots("while switched off")
	f.ok(f.SetEnabled(f.web, Default{}, true))

	if !f.ok(f.Update(f.web, "backend", Change{Path: new(f.at("docs"))})).MarkCleared {
		t.Error("clearing the mark is not reported")
	}
	f.ok(f.Update(f.web, "backend", Change{Path: new(f.at("current"))}))
	wantRoots("once the path has changed and changed back")

	f.write(`{"workspaces": {"$/.": {"dirs": [{"label": "x", "path": "$/api", "writablePath": "$/api"}]}}}`)
	if w := f.Workspace(f.root, Default{}); len(w.Dirs) != 1 || len(w.WritableRoots()) > 0 {
		t.Errorf("a mark that the model could have written counts: %+v", w)
	}
}

func TestTheNumberOfLabelsIsBounded(t *testing.T) {
	f := newFixture(t)
	var dirs strings.Builder
	for i := range MaxDirs - 1 {
		fmt.Fprintf(&dirs, `{"label": "l%d", "path": "$/api"},`, i)
	}
	f.write(`{"workspaces": {"$/web": {"dirs": [` + dirs.String() + `]}}}`)
	f.add("last", "api")
	if code := codeOf(f.Add(f.web, Change{Label: new("more"), Path: &f.web})); code != "too-many" {
		t.Errorf("refused with %q", code)
	}
}

func TestOtherWorkspacesSurviveEveryEdit(t *testing.T) {
	f := newFixture(t)
	// The first is filed under web's key, but names another workspace.
	const others = `"$/web": {"path": "$/docs", "dirs": [{"label": "a", "path": "$/api"}]}, "$/api": {"dirs": [{"label": "b", "path": "$/docs"}]}`
	f.write(`{"version": 1, "workspaces": {` + others + `}}`)
	f.add("backend", "api")
	f.wantLabels("backend=api")
	f.ok(f.SetEnabled(f.web, Default{}, false))
	f.ok(f.Remove(f.web, "backend"))
	if got := f.content(f.Path()); !strings.Contains(got, f.expand(others)) || strings.Contains(got, "backend") {
		t.Errorf("the file is %s", got)
	}
}

func TestAWritableFolderMayBeTypedInAnotherCase(t *testing.T) {
	f := newFixture(t)
	f.must(os.MkdirAll(f.at("API"), 0o755)) // Where case is ignored, this is the fixture's api.
	f.ok(f.Add(f.web, Change{Label: new("api"), Path: new(f.at("API")), Writable: new(true)}))
	if w := f.labels(); !w.Dirs[0].Writable {
		t.Errorf("not writable: %q", w.Warnings)
	}
}
