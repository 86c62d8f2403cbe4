package roots

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgo/pkg/confine"
	"dshgo/recowork-dsh/internal/refusal"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// layOut makes files, folders (ending in "/") and links, and returns their real parent.
func layOut(t *testing.T, paths []string, links map[string]string) string {
	t.Helper()
	top := must(confine.Real(t.TempDir()))
	for _, path := range paths {
		folder, name := filepath.Split(path)
		must(0, os.MkdirAll(filepath.Join(top, folder), 0o755))
		if name != "" {
			must(0, os.WriteFile(filepath.Join(top, path), nil, 0o644))
		}
	}
	for name, target := range links {
		if err := os.Symlink(filepath.Join(top, target), filepath.Join(top, name)); err != nil {
			t.Skip(err)
		}
	}
	return top
}

func TestOpenProject(t *testing.T) {
	top := layOut(t, []string{"root/a/b/", "root/~/a/", "root/~old/", "root-two/a/", "outside/a/"},
		map[string]string{"alias": "root", "root/out": "outside", "root/in": "root/a", "root/self": "root", "root/gone": "outside/gone"})
	at := func(name string) string { return filepath.Join(top, name) }
	allowed := Allowed{"relative", at("vanished"), at("alias")}
	for _, test := range []struct{ root, destination, want string }{
		{at("root"), "a", at("root/a")},
		{at("alias") + "/", "./a/b/", at("root/a/b")},
		{at("root"), "in/b", at("root/a/b")},
		{at("root-two"), "a", "root-not-allowed"},
		{at("root/a"), "b", "root-not-allowed"},
		{at("root/out"), "a", "root-not-allowed"},
		{"relative", "a", "root-not-allowed"},
		{"", "a", "root-not-allowed"},
		{at("vanished"), "a", "root-missing"},
		{at("root"), "", "not-below-root"},
		{at("root"), "a/..", "not-below-root"},
		{at("root"), "../outside", "not-below-root"},
		{at("root"), at("root/a"), "not-below-root"},
		{at("root"), "~/a", "not-below-root"},
		{at("root"), "./~", "not-below-root"},
		{at("root"), "~mei/a", "not-below-root"},
		{at("root"), "～/a", "not-below-root"},
		{at("root"), "$HOME/a", "not-below-root"},
		{at("root"), `%USERPROFILE%\a`, "not-below-root"},
		{at("root"), "~old", at("root/~old")},
		{at("root"), "out/a", "leads-outside"},
		{at("root"), "gone", "leads-outside"},
		{at("root"), "self", "leads-outside"},
		{at("root"), "nothing", "missing"},
	} {
		project, err := allowed.OpenProject(test.root, test.destination)
		got := fmt.Sprint(err)
		if refused, ok := errors.AsType[*refusal.Error](err); ok {
			got = refused.Code
		} else if err == nil {
			got = project.Path()
			must(0, project.Close())
		}
		if got != test.want {
			t.Errorf("%q in %q: got %s, want %s", test.destination, test.root, got, test.want)
		}
	}
}

func TestListings(t *testing.T) {
	top := layOut(t,
		[]string{"root/w/rw-manifest.json", "root/old/main.go", "root/empty/", "root/.git/HEAD", "root/file", "root/.recowork-staging/rw-manifest.json",
			"root/team/deep/rw-manifest.json", "root/team/deep/src/", "outside/rw-manifest.json"},
		map[string]string{"root/in": "root/w", "root/out": "outside", "root/loop": "root/loop", "root/gone": "root/nothing", "root/to-file": "root/file"})
	root := must(confine.Open(filepath.Join(top, "root")))
	defer root.Close()
	if diff := cmp.Diff(Listing{Names: []string{"in", "w"}, Skipped: []string{"loop", "out"}}, must(Workspaces(root))); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(Listing{Names: []string{"old", "team"}, Skipped: []string{"loop", "out"}}, must(Importable(root))); diff != "" {
		t.Error(diff)
	}
	for dir, want := range map[string]string{"root/team/deep/src": "team/deep", "root/in": "w", "root/old": "", "root": "", "outside": ""} {
		if got := WorkspaceAround(root, filepath.Join(top, dir)); got != want {
			t.Errorf("around %s: got %q, want %q", dir, got, want)
		}
	}
}

func TestAWorkspaceAfterManyOtherFoldersIsListed(t *testing.T) {
	paths := []string{"zebra/rw-manifest.json"}
	for i := range 1000 {
		paths = append(paths, fmt.Sprintf("p%d/", i))
	}
	root := must(confine.Open(layOut(t, paths, nil)))
	defer root.Close()
	if diff := cmp.Diff(Listing{Names: []string{"zebra"}}, must(Workspaces(root))); diff != "" {
		t.Error(diff)
	}
}
