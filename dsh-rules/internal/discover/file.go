package discover

import (
	"path/filepath"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/convention"
	"dshgo/dsh-rules/internal/glob"
	"dshgo/dsh-rules/internal/rule"
)

// File is one rule file.
type File struct {
	origin
	// Rule is never nil. If the file is unreadable, it has only its name, provider and path.
	Rule *rule.Rule
	// Unreadable says why the file could not be read.
	Unreadable bilingual.Text

	text string
}

// origin is all but the content that decides what a file's rule is.
type origin struct {
	Level      Level
	Convention *convention.Convention
	// Real is the file's path with links resolved. It is empty if a link must not be followed.
	Real string
	// Boundary is the folder that the file's links must stay in, or "" for a user's own file.
	Boundary string

	name, provider, path string
	subproject, globBase string
	forManyProjects      bool
}

func (l *lister) addFile(at place, name string, c *convention.Convention, err error) {
	file := &File{
		Level: l.source.Level, Convention: c, Real: at.resolved, Boundary: l.boundary,
		name: name, provider: l.source.Provider, path: at.path, subproject: l.source.subproject,
		globBase: l.source.globBase, forManyProjects: l.source.forManyProjects,
	}
	if err != nil {
		file.refuse(describe(err))
	} else if known := l.known(file); known != nil && known.Unreadable.EN == "" && l.unchanged(at.path) {
		file = known
	} else if l.watch != nil {
		l.watched[at.path] = true // its reader arms it, in parallel with the others
	}
	l.found.Files = append(l.found.Files, file)
}

func (f *File) refuse(why bilingual.Text) {
	f.Unreadable = why
	f.Rule = &rule.Rule{Name: f.name, Provider: f.provider, Path: f.path, Activation: rule.Manual}
}

// Place adds what follows from the file's location to a rule that was read from its text.
func (f *File) Place(r *rule.Rule) {
	r.Provider, r.Path, r.GlobBase = f.provider, f.path, f.globBase
	r.ForManyProjects = f.forManyProjects
	if base := filepath.Base(f.path); f.Convention == convention.Cursor && !hasSuffixFold(base, ".mdc") && !isRuleFile(base) {
		r.Warnings = append(r.Warnings, bilingual.New("Cursor itself ignores plain .md files: name it .mdc to have it apply there too"))
	}
	if f.subproject != "" {
		if r.Activation == rule.Always {
			r.Activation, r.Globs = rule.Glob, []string{"**"}
		}
		for i, pattern := range r.Globs {
			r.Globs[i] = glob.Under(f.subproject, pattern)
		}
	}
}
