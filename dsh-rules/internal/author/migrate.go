package author

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/discover"
	"dshgo/pkg/confine"
	"dshgo/pkg/textfile"
)

// Route names the folders that a migration moves rules between. What it leaves out of the
// destination is as in the source.
type Route struct {
	Scope, FromConvention string
	ToScope, ToConvention string
}

// Move is what becomes of one file.
type Move struct {
	Name string `json:"name"`
	From string `json:"from"`
	To   string `json:"to"`
	// Skipped says why the file stays where it is.
	Skipped string `json:"skipped,omitempty"`
}

// Migration is a plan to move every rule of one folder to another.
type Migration struct {
	Route Route  `json:"-"` // with nothing left out
	From  string `json:"from"`
	To    string `json:"to"`
	Moves []Move `json:"moves"`

	source, target folder
}

// PlanMigration moves nothing yet.
func PlanMigration(cat *catalog.Catalog, route Route) (*Migration, error) {
	route = route.completed(cat)
	source, err := findFolder(cat, route.Scope, route.FromConvention)
	if err != nil {
		return nil, err
	}
	target, err := findFolder(cat, route.ToScope, route.ToConvention)
	if err != nil {
		return nil, err
	}
	if confine.Inside(source.path, target.path) || confine.Inside(target.path, source.path) {
		return nil, refuse("scope", "the rules are already in %s: name another scope or convention to move them to", target.path)
	}
	taken := map[string]string{}
	for _, e := range cat.Entries {
		if target.holds(e) {
			taken[strings.ToLower(e.Name)] = e.Path
		}
	}
	above, _ := confine.Real(filepath.Dir(source.path))
	m := &Migration{Route: route, From: source.path, To: target.path, Moves: []Move{}, source: source, target: target}
	for _, e := range cat.Entries {
		if !source.holds(e) {
			continue
		}
		relative, _ := confine.Rel(source.path, e.Path)
		move := Move{Name: e.Name, From: e.Path, To: filepath.Join(target.path, relative), Skipped: e.File.Unreadable.EN}
		if holder := taken[strings.ToLower(e.Name)]; holder != "" {
			move.Skipped = "the name is taken by " + holder
		} else if strings.EqualFold(relative, "RULES.md") {
			move.Skipped = "RULES.md is never moved"
		} else if e.File.Unreadable.EN == "" && e.File.Real != filepath.Join(above, filepath.Base(source.path), relative) {
			move.Skipped = "it is a link to " + e.File.Real + ", or in a folder that is one"
		}
		m.Moves = append(m.Moves, move)
	}
	return m, nil
}

func (r Route) completed(cat *catalog.Catalog) Route {
	r.Scope = cmp.Or(r.Scope, Project)
	r.ToScope = cmp.Or(r.ToScope, r.Scope)
	if r.FromConvention == "" && r.ToScope == r.Scope {
		r.FromConvention = map[string]string{OMP: DSH, DSH: OMP}[r.ToConvention]
	}
	r.FromConvention = cmp.Or(r.FromConvention, usualConvention(cat, r.Scope))
	r.ToConvention = cmp.Or(r.ToConvention, r.FromConvention)
	return r
}

// Movable counts the files that are not skipped.
func (m *Migration) Movable() int {
	count := 0
	for _, move := range m.Moves {
		if move.Skipped == "" {
			count++
		}
	}
	return count
}

// Run moves the files, and records in Moves each one that it could not.
func (m *Migration) Run() error {
	if m.Movable() == 0 {
		return nil
	}
	source, err := m.source.open()
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := m.target.open()
	if err != nil {
		return err
	}
	defer target.Close()
	for i, move := range m.Moves {
		if move.Skipped != "" {
			continue
		}
		relative, _ := confine.Rel(m.From, move.From)
		if err := m.moveFile(source, target, relative); err != nil {
			m.Moves[i].Skipped = err.Error()
		}
	}
	return nil
}

// moveFile links or copies and then removes, which works across devices, cannot replace a file,
// and at worst leaves two copies.
func (m *Migration) moveFile(source, target *confine.Root, name string) error {
	info, err := source.Lstat(name)
	if err != nil {
		return err
	}
	if info.Mode()&fs.ModeSymlink != 0 {
		return errors.New("it is a link, which would break")
	}
	if err := target.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	if !m.linked(name) {
		raw, err := textfile.ReadBytesIn(source, name, discover.MaxFileBytes)
		if err != nil {
			return err
		}
		if err := target.Create(name, raw, info.Mode().Perm()); err != nil {
			return err
		}
	}
	if err := source.Remove(name); err != nil {
		return errors.Join(err, target.Remove(name))
	}
	return nil
}

// linked tries to give a file its second name within the project. Unlike a copy, that does not wait for the disk.
func (m *Migration) linked(name string) bool {
	from, fromInside := confine.Rel(m.source.project, filepath.Join(m.From, name))
	to, toInside := confine.Rel(m.source.project, filepath.Join(m.To, name))
	return m.source.project != "" && fromInside && toInside &&
		inRoot(m.source.project, func(project *confine.Root) error { return project.OS().Link(from, to) }) == nil
}
