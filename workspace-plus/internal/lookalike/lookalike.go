// Package lookalike catches a write that is headed for backend-legacy when the user labelled backend.
package lookalike

import (
	"path/filepath"
	"slices"
	"strings"

	"dshgo/pkg/confine"
	"dshgo/workspace-plus/internal/folders"
	"dshgo/workspace-plus/internal/label"
)

// Match is an unlabelled folder whose name extends that of the labelled folder beside it.
type Match struct {
	// Sibling is the real path of the unlabelled folder.
	Sibling  string
	Labelled folders.Dir
}

// Find reports whether file lies in a look-alike of one of the workspace's folders. The workspace
// must have been inspected. Of several, the one with the longest name is the likeliest meant.
func Find(w folders.Workspace, file string) (Match, bool) {
	target, err := confine.Real(file)
	if err != nil {
		return Match{}, false // the write itself will fail on this path
	}
	var best Match
	for _, dir := range w.Dirs {
		// A label that is a link has two sets of neighbours: the link's and its target's.
		for _, folder := range slices.Compact([]string{dir.Real, dir.Path}) {
			sibling := siblingHolding(folder, target)
			if sibling != "" && !dir.Missing && !claimed(w, sibling, target) && len(dir.Real) > len(best.Labelled.Real) {
				best = Match{Sibling: sibling, Labelled: dir}
			}
		}
	}
	return best, best.Sibling != ""
}

// siblingHolding returns the folder beside folder that holds target, if its name extends folder's.
func siblingHolding(folder, target string) string {
	name := label.Fold(filepath.Base(folder))
	if !strings.Contains(label.Fold(target), name) {
		return ""
	}
	parent, err := confine.Real(filepath.Dir(folder))
	if err != nil {
		return ""
	}
	below, _ := confine.Rel(parent, target)
	sibling, _, isFolder := strings.Cut(below, string(filepath.Separator))
	if rest, extends := strings.CutPrefix(label.Fold(sibling), name); !isFolder || !extends || rest == "" {
		return ""
	}
	return filepath.Join(parent, sibling)
}

// claimed reports whether target is in the workspace's own folder or a labelled one, at or below
// sibling. One above sibling does not count: a monorepo holds both backend and its look-alike.
func claimed(w folders.Workspace, sibling, target string) bool {
	between := func(folder string) bool {
		_, belowSibling := confine.Rel(sibling, folder)
		_, holdsTarget := confine.Rel(folder, target)
		return belowSibling && holdsTarget
	}
	return between(w.Path) || slices.ContainsFunc(w.Dirs, func(dir folders.Dir) bool { return between(dir.Real) })
}
