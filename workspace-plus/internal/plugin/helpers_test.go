package plugin

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgo/pkg/dsh"
	"dshgo/pkg/dshtest"
)

// fakeHost stands in for DSH's workspace registry, in the shapes of versions that cannot be installed too.
type fakeHost struct {
	dsh.Host
	workspaces dsh.Workspaces
	err        error
}

func (h *fakeHost) Workspaces(context.Context) (dsh.Workspaces, error) { return h.workspaces, h.err }

// fixture is the started plugin, with one conversation in the folder web.
type fixture struct {
	dsh.Features
	t       *testing.T
	root    string
	host    *fakeHost
	session dsh.Session
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	root := dshtest.Dir(t, map[string]string{
		"web/AGENTS.md": "", "backend/AGENTS.md": "", "backend/main.go": "", "backend-legacy/main.go": "", "my docs/guide.md": "",
	})
	t.Setenv("DSH_HOME", filepath.Join(root, "dsh"))
	web := filepath.Join(root, "web")
	f := &fixture{t: t, root: root, session: dsh.Session{ID: "one", Dir: web, WorkDir: web, Sandbox: dsh.WorkspaceWrite}}
	f.host = &fakeHost{workspaces: dsh.Workspaces{List: []dsh.Workspace{{ID: "w1", Path: web, Title: "web"}}}}
	var err error
	f.Features, err = New("test").Start(t.Context(), f.host, json.RawMessage("{}"))
	dshtest.Check(t, err)
	t.Cleanup(f.Stop)
	return f
}

func (f *fixture) at(name string) string { return filepath.Join(f.root, name) }

func (f *fixture) link(name, target string) { dshtest.Check(f.t, os.Symlink(f.at(target), f.at(name))) }

// shorten writes the fixture's root as $, with the same slashes on every system.
func (f *fixture) shorten(text string) string {
	slashes := strings.NewReplacer(`\\`, "/", `\/`, `\/`, `\"`, `\"`, `\`, "/")
	if os.PathSeparator == '\\' {
		text = slashes.Replace(text)
	}
	return strings.ReplaceAll(text, filepath.ToSlash(f.root), "$")
}

func (f *fixture) outcome(result any, err error) string {
	if err != nil {
		return f.shorten("Error: " + err.Error())
	}
	if text, ok := result.(string); ok {
		return f.shorten(text)
	}
	return f.shorten(string(f.encode(result)))
}

func (f *fixture) encode(value any) json.RawMessage {
	data, err := json.Marshal(value)
	dshtest.Check(f.t, err)
	return data
}

type object = map[string]any

func (f *fixture) table() string { return f.outcome(f.Prompts[0].Text(f.t.Context(), f.session)) }

func (f *fixture) tool(arguments object) string {
	return f.outcome(f.Tools[0].Run(f.t.Context(), dsh.Call{Session: f.session}, f.encode(arguments)))
}

func (f *fixture) slash(input string) string {
	return f.outcome(f.Commands[0].Run(f.t.Context(), f.session, input))
}

func (f *fixture) call(name string, params object) (any, error) {
	for _, method := range f.Methods {
		if method.Name == name {
			return method.Run(f.t.Context(), f.encode(params))
		}
	}
	f.t.Fatalf("there is no method %s", name)
	return nil, nil
}

// web calls a method for the conversation's workspace.
func (f *fixture) web(name string, params object) string {
	params["workspace"] = f.session.Dir
	return f.outcome(f.call(name, params))
}

func (f *fixture) equal(got, want string) {
	f.t.Helper()
	if got != want {
		f.t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func (f *fixture) contains(got string, parts ...string) {
	f.t.Helper()
	for _, part := range parts {
		if absent, negated := strings.CutPrefix(part, "!"); negated == strings.Contains(got, absent) {
			f.t.Errorf("%q does not hold for:\n%s", part, got)
		}
	}
}
