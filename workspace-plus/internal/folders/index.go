package folders

import (
	"path/filepath"
	"slices"
	"strings"
)

// index finds a workspace's entries and switches however their paths are spelled.
type index struct {
	file *file
	// Both map a real path in lower case to keys of the file. A hit is confirmed on disk, since
	// letter case matters on some disks and a link may have changed.
	entries, switches map[string][]string
}

func newIndex(f *file) *index {
	ix := &index{file: f, entries: make(map[string][]string, len(f.Workspaces)), switches: map[string][]string{}}
	links := resolver{}
	add := func(keys map[string][]string, key, path string) {
		if filepath.IsAbs(path) {
			resolved, _ := links.resolve(path)
			folded := strings.ToLower(resolved)
			keys[folded] = append(keys[folded], key)
		}
	}
	for key, e := range f.Workspaces {
		if e != nil {
			add(ix.entries, key, f.pathOf(key))
		}
	}
	for key := range f.Settings.Switches {
		add(ix.switches, key, writtenPath(key))
	}
	return ix
}

// entryKeys returns the keys of the entries of the workspace whose real path is given.
func (ix *index) entryKeys(workspace string) []string {
	return confirmed(ix.entries, workspace, ix.file.pathOf)
}

func (ix *index) switchKeys(workspace string) []string {
	return confirmed(ix.switches, workspace, writtenPath)
}

// confirmed puts the real spelling first, so that it wins where two spellings disagree.
func confirmed(keys map[string][]string, workspace string, pathOf func(key string) string) []string {
	var exact, linked []string
	for _, key := range slices.Sorted(slices.Values(keys[strings.ToLower(workspace)])) {
		if path := pathOf(key); path == workspace {
			exact = append(exact, key)
		} else if SamePath(path, workspace) {
			linked = append(linked, key)
		}
	}
	return append(exact, linked...)
}

// records returns a workspace's folders as they are written, in order.
func (ix *index) records(workspace string) []*record {
	var records []*record
	for _, key := range ix.entryKeys(workspace) {
		dirs := ix.file.Workspaces[key].Dirs
		for i := range dirs {
			records = append(records, &dirs[i])
		}
	}
	return records
}
