package mention

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/workspace-plus/internal/folders"
)

type fixture struct {
	*Finder
	t    *testing.T
	root string
	w    folders.Workspace
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	root := dshtest.Dir(t, map[string]string{
		".gitignore": "node_modules/\n*.log\n", "README.md": "", "debug.log": "", "node_modules/log/index.js": "", ".git/logs/HEAD": "",
		"src/auth/Login.go": "", "src/auth/token.go": "", "src/log.go": "", "src/catalog.go": "", "文档/登录 流程.md": "",
	})
	f := &fixture{Finder: NewFinder(), t: t, root: root, w: folders.Workspace{Switch: folders.Switch{Enabled: true}, Dirs: []folders.Dir{
		{Label: "callback", Path: filepath.Join(root, "src")},
		{Label: "文档", Path: filepath.Join(root, "文档"), Note: "Backlog and manual"},
		{Label: "Backend", Path: root},
		{Label: "gone", Path: filepath.Join(root, "gone")},
	}}}
	t.Cleanup(f.Close)
	return f
}

func (f *fixture) menu(query string) Menu {
	menu, err := f.Complete(f.t.Context(), f.w, query)
	if err != nil {
		f.t.Error(err)
	}
	return menu
}

func (f *fixture) want(query, want string) {
	f.t.Helper()
	var got []string
	for _, candidate := range f.menu(query).Candidates {
		if candidate.Descend {
			candidate.Typed += "/"
		}
		got = append(got, candidate.Typed)
	}
	if strings.Join(got, ", ") != want {
		f.t.Errorf("@%s offers %q, want %s", query, got, want)
	}
}

func TestLabels(t *testing.T) {
	f := newFixture(t)
	f.want("", "callback, 文档, Backend, gone")
	f.want("BACK", "Backend, callback, 文档")
	f.want("src", "callback")
	f.want("nothing", "")
	if !f.menu("gone").Candidates[0].Missing {
		t.Error("a missing folder is not flagged")
	}
}

func TestFiles(t *testing.T) {
	f := newFixture(t)
	f.want("backend/log", "Backend/src/log.go, Backend/src/auth/Login.go, Backend/src/catalog.go")
	f.want(`backend\auth\tkn`, "Backend/src/auth/token.go")
	f.want("文档／登流", "文档/登录 流程.md")
	f.want("callback/", "callback, callback/auth/, callback/catalog.go, callback/log.go, callback/auth/Login.go, callback/auth/token.go")
	f.want("backend/src/auth/", "Backend/src/auth, Backend/src/auth/Login.go, Backend/src/auth/token.go")
	f.want("gone/", "")
	f.want("unknown/log", "")

	plain, spaced := f.menu("backend/token").Candidates[0], f.menu("文档/md").Candidates[0]
	if plain.Sent != "@"+filepath.Join(f.root, "src", "auth", "token.go") || spaced.Sent != `@"`+filepath.Join(f.root, "文档", "登录 流程.md")+`"` {
		t.Errorf("the model gets %s and %s", plain.Sent, spaced.Sent)
	}
}

func TestAChangeShowsInTheVeryNextSearch(t *testing.T) {
	f := newFixture(t)
	f.want("backend/token", "Backend/src/auth/token.go")
	dshtest.Check(t, os.Remove(filepath.Join(f.root, "src/auth/token.go")))
	dshtest.Write(t, f.root, map[string]string{"new/deep/token_test.go": ""})
	f.want("backend/token", "Backend/new/deep/token_test.go")
	dshtest.Write(t, f.root, map[string]string{".gitignore": "new/\n"})
	f.want("backend/token", "")
	f.want("backend/debug", "Backend/debug.log")
}

func TestSearchesRunTogetherOverMoreFoldersThanAreKept(t *testing.T) {
	f := newFixture(t)
	for i := range 3 * mostFolders {
		name := fmt.Sprint("f", i)
		dshtest.Write(t, f.root, map[string]string{name + "/" + name + ".txt": ""})
		f.w.Dirs = append(f.w.Dirs, folders.Dir{Label: name, Path: filepath.Join(f.root, name)})
	}
	var group sync.WaitGroup
	for i := range 6 * mostFolders {
		name := fmt.Sprint("f", i/2)
		group.Go(func() { f.want(name+"/txt", name+"/"+name+".txt") })
	}
	group.Wait()
}

func TestACancelledSearchDoesNotSpoilTheNext(t *testing.T) {
	f := newFixture(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := f.Complete(ctx, f.w, "backend/t"); err != nil && !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	f.want("backend/token", "Backend/src/auth/token.go")
}
