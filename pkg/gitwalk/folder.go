package gitwalk

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// folder is what was found in one folder when it was last read.
type folder struct {
	path, rel string
	inherited *rules
	unignored bool
	unread    bool // never read, or read under other rules

	entries     []entry
	counted     int
	problems    []error
	ignoreFiles []string
	// rules is kept while its source is the same, so that the folders below need no new look.
	rules       *rules
	rulesSource rulesSource
}

type rulesSource struct {
	inherited       *rules
	exclude, ignore string
	workTree        bool
}

type entry struct {
	rel    string
	folder *folder
	listed bool
}

type walk struct {
	*Tree
	stale   map[string]bool
	workers errgroup.Group
	left    atomic.Int64
}

func (t *Tree) walk(ctx context.Context, stale map[string]bool) error {
	w := &walk{Tree: t, stale: stale}
	w.workers.SetLimit(min(runtime.GOMAXPROCS(0), 8))
	w.left.Store(int64(cmp.Or(t.options.MaxEntries, DefaultMaxEntries)))
	if w.isStale(t.top) {
		if err := w.read(t.top); err != nil {
			t.top.unread = true
			return err
		}
	}
	w.descend(ctx, t.top)
	return cmp.Or(w.workers.Wait(), ctx.Err())
}

func (w *walk) isStale(dir *folder) bool {
	return dir.unread || w.stale[dir.path] || slices.ContainsFunc(dir.ignoreFiles, func(path string) bool { return w.stale[path] })
}

func (w *walk) descend(ctx context.Context, dir *folder) {
	w.left.Add(-int64(dir.counted))
	for _, each := range dir.entries {
		child := each.folder
		switch {
		case child == nil:
		case !w.isStale(child):
			w.descend(ctx, child)
		case ctx.Err() != nil || w.left.Load() <= 0:
			w.forget(child)
			*child = folder{path: child.path, rel: child.rel, inherited: child.inherited, unignored: child.unignored, unread: true}
		default:
			visit := func() error {
				// A folder that has just vanished is no problem: its parent's change will show.
				if err := w.read(child); err != nil && !errors.Is(err, fs.ErrNotExist) {
					child.problems = append(child.problems, err)
				}
				w.descend(ctx, child)
				return nil
			}
			if !w.workers.TryGo(visit) {
				_ = visit()
			}
		}
	}
}

// read lists dir again, and keeps what is known of the folders that are still in it.
func (w *walk) read(dir *folder) error {
	w.startWatching(dir.path)
	found, err := os.ReadDir(dir.path)
	names, prefix := slices.Clone(w.aboveNames), ""
	if dir.rel != "" {
		names, prefix = append(names, strings.Split(dir.rel, "/")...), dir.rel+"/"
	}
	w.readRules(dir, found, len(names))
	known := map[string]*folder{}
	for _, old := range dir.entries {
		if old.folder != nil {
			known[old.rel] = old.folder
		}
	}
	dir.entries, dir.counted, dir.unread = make([]entry, 0, len(found)), 0, false
	names = append(names, "")
	for _, item := range found {
		name, isDir := item.Name(), item.IsDir()
		names[len(names)-1] = name
		unignored := dir.unignored || w.options.Unignore != nil && w.options.Unignore(name)
		if name == gitName || item.Type()&^(fs.ModeDir|fs.ModeSymlink|fs.ModeIrregular) != 0 || !unignored && dir.rules.ignores(names, isDir) {
			continue
		}
		next := entry{rel: prefix + name}
		if isDir && w.options.SkipDir != nil && w.options.SkipDir(next.rel) {
			continue
		}
		dir.counted++
		next.listed = w.options.Keep == nil || w.options.Keep(next.rel, isDir)
		if isDir {
			if next.folder = known[next.rel]; next.folder == nil {
				next.folder = &folder{path: filepath.Join(dir.path, name), rel: next.rel, unignored: unignored, unread: true}
			}
			delete(known, next.rel)
			next.folder.unread = next.folder.unread || next.folder.inherited != dir.rules
			next.folder.inherited = dir.rules
		}
		if isDir || next.listed {
			dir.entries = append(dir.entries, next)
		}
	}
	for _, gone := range known {
		w.forget(gone)
	}
	return err
}

func (w *walk) readRules(dir *folder, found []fs.DirEntry, depth int) {
	reader := ignoreReader{watch: w.startWatching}
	source := rulesSource{inherited: dir.inherited}
	for _, item := range found {
		switch {
		case item.Name() == gitName:
			source.workTree, source.exclude = true, reader.readExclude(dir.path)
		case item.Name() == ignoreName && item.Type().IsRegular(): // Git follows no link here.
			source.ignore = reader.read(filepath.Join(dir.path, ignoreName))
		}
	}
	w.unwatch(slices.DeleteFunc(dir.ignoreFiles, func(path string) bool { return slices.Contains(reader.paths, path) })...)
	dir.ignoreFiles, dir.problems = reader.paths, reader.problems
	if source == dir.rulesSource {
		return
	}
	dir.rules, dir.rulesSource = dir.inherited, source
	if source.workTree {
		dir.rules = (*rules)(nil).extended(source.exclude, depth)
	}
	dir.rules = dir.rules.extended(source.ignore, depth)
}

func (f *folder) collect(listing *Listing) {
	listing.Truncated = listing.Truncated || f.unread
	listing.Problems = append(listing.Problems, f.problems...)
	for _, each := range f.entries {
		if each.folder == nil {
			listing.Files = append(listing.Files, each.rel)
			continue
		}
		if each.listed {
			listing.Dirs = append(listing.Dirs, each.rel)
		}
		each.folder.collect(listing)
	}
}
