// Package catalogtest gives tests a project, a home and a store of their own.
package catalogtest

import (
	"os"
	"path/filepath"
	"testing"

	"dshgo/dsh-rules/internal/catalog"
)

// World is a folder that holds the project "project" and the home "home", with DSH's in "home/.dsh".
type World struct {
	Root  string
	Store *catalog.Store

	t testing.TB
}

// New makes a world with the given config, as JSON, and files, by their paths from Root.
func New(t testing.TB, config string, files map[string]string) *World {
	t.Helper()
	w := &World{t: t}
	root, err := filepath.EvalSymlinks(t.TempDir())
	w.Must(err)
	w.Root = root
	w.Must(os.MkdirAll(w.Path("project"), 0o755))
	for name, content := range files {
		w.Write(name, content)
	}
	parsed, err := catalog.ParseConfig([]byte(config))
	w.Must(err)
	w.Store = catalog.NewStore(catalog.Options{Config: parsed, UserHome: w.Path("home"), DSHHome: w.Path("home/.dsh"), Watch: true})
	t.Cleanup(w.Store.Close)
	return w
}

// Must ends the test if err is not nil.
func (w *World) Must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// Path makes name absolute.
func (w *World) Path(name string) string { return filepath.Join(w.Root, name) }

// Write writes a file and the folders that it needs.
func (w *World) Write(name, content string) {
	w.t.Helper()
	w.Must(os.MkdirAll(filepath.Dir(w.Path(name)), 0o755))
	w.Must(os.WriteFile(w.Path(name), []byte(content), 0o644))
}

// Read returns a file's content.
func (w *World) Read(name string) string {
	w.t.Helper()
	content, err := os.ReadFile(w.Path(name))
	w.Must(err)
	return string(content)
}

// Link makes name a link to target, which is also a path from Root.
func (w *World) Link(name, target string) {
	w.t.Helper()
	w.Must(os.MkdirAll(filepath.Dir(w.Path(name)), 0o755))
	w.Must(os.Symlink(w.Path(target), w.Path(name)))
}

// Load returns the main agent's catalog of the project.
func (w *World) Load() *catalog.Catalog { return w.LoadIn("project", catalog.Main) }

// LoadIn returns any catalog.
func (w *World) LoadIn(dir string, agent catalog.Agent) *catalog.Catalog {
	w.t.Helper()
	cat, err := w.Store.Load(w.t.Context(), w.Path(dir), agent)
	w.Must(err)
	return cat
}
