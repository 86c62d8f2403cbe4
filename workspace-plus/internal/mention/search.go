package mention

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"dshgo/pkg/gitwalk"
	"dshgo/workspace-plus/internal/fuzzy"
	"dshgo/workspace-plus/internal/label"
)

// listing is a folder's content at one moment, ready to search. It is never modified.
type listing struct {
	runs    []run
	partial bool
}

// run is some files, or some folders, of one directory, which is so compared once for them all.
type run struct {
	// dir and names are folded.
	dir      string
	names    []string
	paths    []string
	isFolder bool
}

func newListing(walked gitwalk.Listing) *listing {
	l := &listing{partial: walked.Truncated || len(walked.Problems) > 0}
	l.add(walked.Dirs, true)
	l.add(walked.Files, false)
	return l
}

func (l *listing) add(paths []string, isFolder bool) {
	names := make([]string, len(paths))
	for start, end := 0, 0; start < len(paths); start = end {
		dir, _ := path.Split(paths[start])
		for ; end < len(paths); end++ {
			name, below := strings.CutPrefix(paths[end], dir)
			if !below || strings.Contains(name, "/") {
				break
			}
			names[end] = label.Fold(name)
		}
		l.runs = append(l.runs, run{dir: label.Fold(dir), names: names[start:end], paths: paths[start:end], isFolder: isFolder})
	}
}

// subfolders returns those whose folded path is typed: several, where only letter case parts them.
func (l *listing) subfolders(typed string) []string {
	dir, name := path.Split(typed)
	var found []string
	for _, r := range l.runs {
		if !r.isFolder || r.dir != dir {
			continue
		}
		for i := range r.names {
			if r.names[i] == name {
				found = append(found, r.paths[i])
			}
		}
	}
	return found
}

type hit struct {
	path     string
	isFolder bool
	score    int
	// tieBreak is lower for the better of two hits with one score.
	tieBreak int
}

func better(a, b hit) int {
	if a.score != b.score {
		return cmp.Compare(b.score, a.score)
	}
	if a.tieBreak != b.tieBreak {
		return cmp.Compare(a.tieBreak, b.tieBreak)
	}
	return strings.Compare(a.path, b.path)
}

// search returns the best hits for typed, which is folded.
func (l *listing) search(typed string, most int) []hit {
	query := fuzzy.Parse(typed)
	browsing := typed == "" || strings.HasSuffix(typed, "/")
	best := make([]hit, 0, most+1)
	for _, r := range l.runs {
		scope, possible := query.In(r.dir)
		if !possible {
			continue
		}
		depth := strings.Count(r.dir, "/")
		for i, name := range r.names {
			score := scope.Score(name)
			if score == 0 {
				continue
			}
			found := hit{path: r.paths[i], isFolder: r.isFolder, score: score, tieBreak: len(r.paths[i])}
			if browsing {
				found.tieBreak = browsingOrder(depth, r.isFolder, name)
			}
			if len(best) < most || better(found, best[most-1]) < 0 {
				at, _ := slices.BinarySearchFunc(best, found, better)
				best = slices.Insert(best, at, found)
				best = best[:min(len(best), most)]
			}
		}
	}
	return best
}

// browsingOrder lists as a file manager does: level by level, folders first, dotfiles last.
func browsingOrder(depth int, isFolder bool, name string) int {
	switch order := depth * 3; {
	case strings.HasPrefix(name, "."):
		return order + 2
	case isFolder:
		return order
	default:
		return order + 1
	}
}
