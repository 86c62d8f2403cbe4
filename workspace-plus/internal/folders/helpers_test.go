package folders

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// fixture is a DSH home beside the folders web (the workspace), api and docs.
type fixture struct {
	*Store
	t         *testing.T
	root, web string
}

func newFixture(t *testing.T) fixture {
	t.Helper()
	root := realPath(t.TempDir())
	f := fixture{Store: Open(filepath.Join(root, "dsh")), t: t, root: root, web: filepath.Join(root, "web")}
	for _, name := range []string{"web", "api", "docs", "dsh/workspaceplus"} {
		f.must(os.MkdirAll(f.at(name), 0o755))
	}
	return f
}

func (f fixture) at(name string) string { return filepath.Join(f.root, name) }

func (f fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f fixture) ok(result Result, err error) Result {
	f.t.Helper()
	f.must(err)
	return result
}

func (f fixture) add(name, folder string) Result {
	f.t.Helper()
	return f.ok(f.Add(f.web, Change{Label: &name, Path: new(f.at(folder))}))
}

func (f fixture) link(name, target string) {
	f.t.Helper()
	_ = os.Remove(f.at(name))
	f.must(os.Symlink(f.at(target), f.at(name)))
}

// expand turns each "$/name" into that folder's path, as a JSON string.
func (f fixture) expand(text string) string {
	parts := strings.Split(text, `"$/`)
	for i := 1; i < len(parts); i++ {
		name, rest, _ := strings.Cut(parts[i], `"`)
		parts[i] = strconv.Quote(f.at(name)) + rest
	}
	return strings.Join(parts, "")
}

func (f fixture) write(text string) {
	f.t.Helper()
	f.must(os.WriteFile(f.Path(), []byte(f.expand(text)), 0o644))
}

func (f fixture) content(path string) string {
	f.t.Helper()
	data, err := os.ReadFile(path)
	f.must(err)
	return string(data)
}

func (f fixture) labels() Workspace { return f.Workspace(f.web, Default{}).Inspect() }

// wantLabels compares with "label=folder" pairs.
func (f fixture) wantLabels(want ...string) {
	f.t.Helper()
	var got []string
	for _, dir := range f.labels().Dirs {
		got = append(got, dir.Label+"="+filepath.Base(dir.Path))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		f.t.Fatalf("labels (-want +got):\n%s", diff)
	}
}

func codeOf(_ Result, err error) string {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Code
	}
	return ""
}
