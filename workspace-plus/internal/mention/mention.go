// Package mention answers what follows an @ in the composer: a label, or a label, a slash and
// some characters of a path inside its folder.
package mention

import (
	"cmp"
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"dshgo/workspace-plus/internal/folders"
	"dshgo/workspace-plus/internal/label"
)

// maxCandidates is more than the menu shows without scrolling, and few enough to draw at each key.
const maxCandidates = 30

// Candidate is one row of the menu.
type Candidate struct {
	// Name is the label, or the last element of a path.
	Name string `json:"name"`
	// Typed is what follows the @ in the chip: the label, then the path inside its folder.
	Typed string `json:"typed"`
	// Path is absolute, and Sent is how the model gets it.
	Path string `json:"path"`
	Sent string `json:"sent"`
	Note string `json:"note,omitempty"`

	IsFolder bool `json:"isFolder,omitempty"`
	// Descend is set for a subfolder, where picking goes on inside it instead of making a chip.
	Descend bool `json:"descend,omitempty"`
	Missing bool `json:"missing,omitempty"`
}

// Menu is the answer to one query.
type Menu struct {
	// Label is the folder that was searched. It is empty when the candidates are labels.
	Label      string      `json:"label,omitempty"`
	Candidates []Candidate `json:"candidates"`
	// Partial is set when the folder has more files than are searched, or some cannot be listed.
	Partial bool `json:"partial,omitempty"`
}

// Complete answers query, which is the text after the @.
func (f *Finder) Complete(ctx context.Context, w folders.Workspace, query string) (Menu, error) {
	const longestQuery = 500
	if !w.Enabled || len(query) > longestQuery {
		return Menu{Candidates: []Candidate{}}, nil
	}
	// Folding first also turns the full-width slash of a Chinese keyboard into a slash.
	name, rest, inside := strings.Cut(strings.ReplaceAll(label.Fold(query), `\`, "/"), "/")
	if !inside {
		return f.labels(ctx, w, name), nil
	}
	dir, found := w.Find(name)
	if found {
		w.Dirs = []folders.Dir{dir}
		dir = w.Inspect().Dirs[0]
	}
	if !found || dir.Missing {
		return Menu{Candidates: []Candidate{}}, nil
	}
	return f.files(ctx, dir, rest)
}

func (f *Finder) labels(ctx context.Context, w folders.Workspace, typed string) Menu {
	ranks := make(map[string]int, len(w.Dirs))
	w.Dirs = slices.DeleteFunc(slices.Clone(w.Dirs), func(dir folders.Dir) bool {
		ranks[dir.Label] = rank(dir, typed)
		return ranks[dir.Label] == 0
	})
	slices.SortStableFunc(w.Dirs, func(a, b folders.Dir) int { return cmp.Compare(ranks[b.Label], ranks[a.Label]) })
	w.Dirs = w.Dirs[:min(len(w.Dirs), maxCandidates)]

	menu := Menu{Candidates: []Candidate{}}
	for i, dir := range w.Inspect().Dirs {
		if i == 0 && typed != "" && !dir.Missing && ranks[dir.Label] >= rankPrefix {
			f.refresh(context.WithoutCancel(ctx), dir.Real) // the slash is a few keys away
		}
		menu.Candidates = append(menu.Candidates, Candidate{
			Name: dir.Label, Typed: dir.Label, Path: dir.Path, Sent: reference(dir.Path, true), Note: dir.Note, IsFolder: true, Missing: dir.Missing,
		})
	}
	return menu
}

const (
	rankDetail = iota + 1
	rankInside
	rankPrefix
	rankWhole
)

// rank looks at the folder's name but not at the rest of its path, which every label shares and
// which would push DSH's own file matches down the menu.
func rank(dir folders.Dir, typed string) int {
	switch name := label.Fold(dir.Label); {
	case name == typed:
		return rankWhole
	case strings.HasPrefix(name, typed):
		return rankPrefix
	case strings.Contains(name, typed):
		return rankInside
	case strings.Contains(label.Fold(filepath.Base(dir.Path)), typed) || strings.Contains(label.Fold(dir.Note), typed):
		return rankDetail
	}
	return 0
}

func (f *Finder) files(ctx context.Context, dir folders.Dir, typed string) (Menu, error) {
	listed, err := f.list(ctx, dir.Real)
	if err != nil {
		return Menu{}, err
	}
	menu := Menu{Label: dir.Label, Candidates: []Candidate{}, Partial: listed.partial}
	// Whoever has descended into a folder may want that folder.
	if typed == "" {
		menu.Candidates = append(menu.Candidates, candidate(dir, "", true))
	} else if named, descended := strings.CutSuffix(typed, "/"); descended {
		for _, rel := range listed.subfolders(named) {
			menu.Candidates = append(menu.Candidates, candidate(dir, rel, true))
		}
	}
	for _, hit := range listed.search(typed, maxCandidates) {
		found := candidate(dir, hit.path, hit.isFolder)
		found.Descend = hit.isFolder
		menu.Candidates = append(menu.Candidates, found)
	}
	return menu, nil
}

func candidate(dir folders.Dir, rel string, isFolder bool) Candidate {
	typed, absolute := path.Join(dir.Label, rel), filepath.Join(dir.Path, filepath.FromSlash(rel))
	return Candidate{Name: path.Base(typed), Typed: typed, Path: absolute, Sent: reference(absolute, isFolder), IsFolder: isFolder}
}

// reference writes a path as DSH writes its own file references. The chat then draws it as a chip,
// and a message that starts with it is not taken for a slash command.
func reference(absolute string, isFolder bool) string {
	if isFolder && !os.IsPathSeparator(absolute[len(absolute)-1]) {
		absolute += string(filepath.Separator)
	}
	switch {
	case strings.ContainsFunc(absolute, func(r rune) bool { return r == '"' || !unicode.IsGraphic(r) }):
		return "@" + strconv.QuoteToGraphic(absolute)
	case strings.ContainsFunc(absolute, unicode.IsSpace):
		return `@"` + absolute + `"`
	}
	return "@" + absolute
}
