package mention

import (
	"cmp"
	"slices"
	"strings"

	"dshgo/pkg/gitwalk"
	"dshgo/workspace-plus/internal/fuzzy"
	"dshgo/workspace-plus/internal/label"
)

// listing is a folder's content at one moment, ready to search. It is never modified.
type listing struct {
	files, dirs paths
	partial     bool
}

// paths holds each path as it is and folded. The two share their bytes where they are equal.
type paths struct{ paths, folded []string }

func newListing(walked gitwalk.Listing) *listing {
	fold := func(list []string) paths {
		folded := make([]string, len(list))
		for i, path := range list {
			folded[i] = label.Fold(path)
		}
		return paths{paths: list, folded: folded}
	}
	return &listing{files: fold(walked.Files), dirs: fold(walked.Dirs), partial: walked.Truncated || len(walked.Problems) > 0}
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
	collect := func(list paths, isFolder bool) {
		// Neighbours in the list share their directory, so it is compared once for them all.
		dir, depth := "", 0
		scope, possible := query.In(dir)
		for i, folded := range list.folded {
			slash := strings.LastIndexByte(folded, '/') + 1
			if folded[:slash] != dir {
				dir, depth = folded[:slash], strings.Count(folded, "/")
				scope, possible = query.In(dir)
			}
			if !possible {
				continue
			}
			found := hit{path: list.paths[i], isFolder: isFolder, score: scope.Score(folded[slash:]), tieBreak: len(folded)}
			if browsing {
				found.tieBreak = browsingOrder(depth, isFolder, folded[slash:])
			}
			if found.score > 0 && (len(best) < most || better(found, best[most-1]) < 0) {
				at, _ := slices.BinarySearchFunc(best, found, better)
				best = slices.Insert(best, at, found)
				best = best[:min(len(best), most)]
			}
		}
	}
	collect(l.dirs, true)
	collect(l.files, false)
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
