// Package gitwalk lists the files of a folder that git would not ignore, and
// keeps such a list current at almost no cost.
//
// It reads .gitignore files, those above the folder included, and
// .git/info/exclude, but neither git's index nor the user's git configuration.
// It never enters .git or follows a link, and it enters nested repositories.
package gitwalk

import (
	"context"
	"path/filepath"
	"slices"
	"sync"

	"dshgo/pkg/filewatch"
)

// DefaultMaxEntries is the number of files and folders at which a walk stops.
const DefaultMaxEntries = 1_000_000

// Options narrow or widen a walk. The functions are called concurrently, with "/"-separated paths below the root.
type Options struct {
	// MaxEntries replaces DefaultMaxEntries. It counts what is not ignored, kept or not.
	MaxEntries int
	// SkipDir leaves out a folder and all below it.
	SkipDir func(rel string) bool
	// Keep chooses what to list. A folder that is not listed is still entered.
	Keep func(rel string, isDir bool) bool
	// Unignore names the files and folders that count, with all below them, even if they are ignored.
	Unignore func(name string) bool
}

// Listing is the result of a walk.
type Listing struct {
	// Files and Dirs are relative and "/"-separated, sorted by name folder by folder. Links are among Files.
	Files, Dirs []string
	// Truncated says that some folders were left unread, because of MaxEntries.
	Truncated bool
	// Problems are the folders and ignore files that could not be read.
	Problems []error
}

// Walk lists root once. It fails only if root cannot be read or ctx ends.
func Walk(ctx context.Context, root string, options Options) (Listing, error) {
	listing, _, err := (&Tree{root: root, options: options}).List(ctx)
	return listing, err
}

// Tree is a Listing that stays current. It is safe for concurrent use.
type Tree struct {
	root    string
	options Options
	watch   *filewatch.Set // nil in a single walk

	mu  sync.Mutex
	top *folder
	// above are the ignore files outside the root. A change to one starts the walk afresh.
	above      ignoreReader
	aboveNames []string
	listing    Listing
	complete   bool // whether the last walk ran to its end
}

// NewTree returns the tree below root, which it reads at the first List.
func NewTree(root string, options Options) *Tree {
	return &Tree{root: root, options: options, watch: filewatch.NewSet(filewatch.SmallSet)}
}

// Close releases the kernel's watches.
func (t *Tree) Close() { t.watch.Close() }

// List returns the current listing, and whether it differs from the last one
// returned. It reads only the folders that changed. Callers share the slices.
func (t *Tree) List(ctx context.Context) (listing Listing, changed bool, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	stale := map[string]bool{}
	if t.watch != nil {
		for _, path := range t.watch.Changed() {
			stale[path] = true
		}
	}
	if t.complete && len(stale) == 0 {
		return t.listing, false, nil
	}
	first := !t.complete
	t.complete = false
	if t.top == nil || slices.ContainsFunc(t.above.paths, func(path string) bool { return stale[path] }) {
		if err := t.restart(); err != nil {
			return Listing{}, false, err
		}
	}
	if err := t.walk(ctx, stale); err != nil {
		return Listing{}, false, err
	}
	listing = Listing{Files: make([]string, 0, len(t.listing.Files)+1), Problems: slices.Clone(t.above.problems)}
	t.top.collect(&listing)
	changed = first || !slices.Equal(listing.Files, t.listing.Files) || !slices.Equal(listing.Dirs, t.listing.Dirs)
	t.listing, t.complete = listing, true
	return listing, changed, nil
}

func (t *Tree) restart() error {
	root, err := filepath.Abs(t.root)
	if err != nil {
		return err
	}
	if t.top != nil {
		t.forget(t.top)
	}
	t.unwatch(t.above.paths...)
	t.above = ignoreReader{watch: t.startWatching}
	t.top = &folder{path: root, unread: true}
	t.top.inherited, t.aboveNames = t.above.readAbove(root)
	return nil
}

func (t *Tree) startWatching(path string) {
	if t.watch != nil {
		t.watch.Add(path)
	}
}

func (t *Tree) unwatch(paths ...string) {
	for _, path := range paths {
		if t.watch != nil {
			t.watch.Remove(path)
		}
	}
}

func (t *Tree) forget(gone *folder) {
	for _, each := range gone.entries {
		if each.folder != nil {
			t.forget(each.folder)
		}
	}
	t.unwatch(gone.ignoreFiles...)
	t.unwatch(gone.path)
}
