package author

import (
	"os"
	"path/filepath"
	"slices"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/pkg/confine"
)

// The scopes and conventions that name the four folders which rules are written to.
const (
	Project = "project"
	Global  = "global"

	OMP = "omp"
	DSH = "dsh"
)

type folder struct {
	path string
	// project is the folder that writes cannot leave, or "" for one of the user's own.
	project string
}

func findFolder(cat *catalog.Catalog, scope, convention string) (folder, error) {
	if scope != Project && scope != Global {
		return folder{}, refuse("scope", "the scope is %s or %s, not %q", Project, Global, scope)
	}
	if convention != OMP && convention != DSH {
		return folder{}, refuse("convention", "the convention is %s or %s, not %q", OMP, DSH, convention)
	}
	base := filepath.Join(".", "."+convention)
	if scope == Global {
		base = map[string]string{OMP: cat.Places.UserRulesDir, DSH: cat.Places.DSHHome}[convention]
	}
	switch {
	case filepath.IsAbs(base):
		return folder{path: filepath.Join(base, "rules")}, nil
	case base == "" || cat.Dir == "":
		return folder{}, refuse("scope", "there is no %s folder for %s rules here", convention, scope)
	default:
		return folder{path: filepath.Join(cat.Dir, base, "rules"), project: cat.Dir}, nil
	}
}

// usualConvention is OMP where the user already keeps rules in its folder.
func usualConvention(cat *catalog.Catalog, scope string) string {
	if omp, err := findFolder(cat, scope, OMP); err == nil && slices.ContainsFunc(cat.Entries, omp.holds) {
		return OMP
	}
	return DSH
}

func (f folder) holds(e *catalog.Entry) bool {
	_, inside := confine.Rel(f.path, e.Path)
	return inside && e.File != nil
}

// open makes the folder if need be.
func (f folder) open() (*confine.Root, error) {
	if f.project == "" {
		if err := os.MkdirAll(f.path, 0o755); err != nil {
			return nil, err
		}
		return confine.Open(f.path)
	}
	project, err := confine.Open(f.project)
	if err != nil {
		return nil, err
	}
	defer project.Close()
	relative, _ := filepath.Rel(f.project, f.path)
	if err := project.MkdirAll(relative, 0o755); err != nil {
		return nil, err
	}
	return project.Sub(relative)
}
