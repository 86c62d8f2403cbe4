// Package discover finds the rule files that apply to a workspace, and keeps them read.
package discover

import (
	"context"
	"path"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/pkg/filewatch"
	"dshgo/pkg/gitwalk"
)

// maxWalkEntries bounds the search for subprojects, in case the workspace is a whole disk.
const maxWalkEntries = 500_000

// Found is all that one look at the disk found. It is not changed afterwards.
type Found struct {
	Files   []*File // in order of priority
	Skipped []Skipped
	// Problems are those that concern no single rule.
	Problems []bilingual.Text
	// Instructions are the files that DSH sends to the model by itself.
	Instructions []Instructions
	Sources      []Source
}

// Skipped is something in a rules folder that is not a rule.
type Skipped struct {
	Path string         `json:"path"`
	Why  bilingual.Text `json:"reason"`
}

func (f *Found) equal(other *Found) bool {
	return slices.Equal(f.Files, other.Files) && slices.Equal(f.Skipped, other.Skipped) &&
		slices.Equal(f.Problems, other.Problems) && slices.Equal(f.Instructions, other.Instructions) &&
		slices.EqualFunc(f.Sources, other.Sources, func(a, b Source) bool { return a.Path == b.Path })
}

// Workspace remembers what it found in one folder. It is not safe for concurrent use.
type Workspace struct {
	dir    string
	places Places
	watch  *filewatch.Set // nil if every Find reads the disk
	tree   *gitwalk.Tree

	last        *scan
	found       *Found
	subprojects subprojects
}

type subprojects struct {
	markers   []string
	truncated bool
}

// Open prepares to find the rules of dir, which is absolute and clean, or "" for the user's alone.
// With watch, later calls of Find read only what changed, at the price of kernel watches.
func Open(dir string, places Places, watch bool) *Workspace {
	w := &Workspace{dir: dir, places: places}
	if watch {
		w.watch = filewatch.NewSet(filewatch.SmallSet)
		if dir != "" {
			w.tree = gitwalk.NewTree(dir, walkOptions())
		}
	}
	return w
}

// Close releases the watches.
func (w *Workspace) Close() {
	if w.watch != nil {
		w.watch.Close()
	}
	if w.tree != nil {
		w.tree.Close()
	}
}

// Find returns the rule files as they are now: the same pointer as last time if none changed.
// It fails only when ctx ends.
func (w *Workspace) Find(ctx context.Context) (*Found, error) {
	below, err := w.findSubprojects(ctx)
	if err != nil {
		return nil, err
	}
	var changed []string
	if w.watch != nil && w.last != nil {
		changed = w.watch.Changed()
		if len(changed) == 0 && below.truncated == w.subprojects.truncated &&
			slices.Equal(below.markers, w.subprojects.markers) && w.last.probesHold() {
			return w.found, nil
		}
	}
	next := newScan(w, changed)
	found := next.run(below.markers)
	if below.truncated {
		found.Problems = append(found.Problems, bilingual.New(
			"%s holds more than %d entries, so the rules of some subprojects may be missing", w.dir, maxWalkEntries))
	}
	w.last, w.subprojects = next, below
	if w.found == nil || !w.found.equal(found) {
		w.found = found
	}
	return w.found, nil
}

func (w *Workspace) findSubprojects(ctx context.Context) (subprojects, error) {
	var (
		listing gitwalk.Listing
		err     error
	)
	switch {
	case w.tree != nil:
		listing, _, err = w.tree.List(ctx)
	case w.dir != "":
		listing, err = gitwalk.Walk(ctx, w.dir, walkOptions())
	}
	if err != nil {
		return subprojects{}, ctx.Err() // the scan reports a folder that is gone
	}
	markers := slices.Concat(listing.Dirs, listing.Files) // a link is listed as a file
	slices.Sort(markers)
	return subprojects{markers: markers, truncated: listing.Truncated}, nil
}

func walkOptions() gitwalk.Options {
	isMarker := func(name string) bool { return slices.Contains(subprojectMarkers, name) }
	return gitwalk.Options{
		MaxEntries: maxWalkEntries,
		// Dependencies, caches and other checkouts bring rules that are not this project's.
		SkipDir: func(rel string) bool {
			name := path.Base(rel)
			return name == "node_modules" || name == "vendor" || isMarker(path.Base(path.Dir(rel))) ||
				strings.HasPrefix(name, ".") && !isMarker(name)
		},
		Keep:     func(rel string, _ bool) bool { return isMarker(rel[strings.LastIndexByte(rel, '/')+1:]) },
		Unignore: isMarker,
	}
}
