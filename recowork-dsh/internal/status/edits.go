package status

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"dshgo/pkg/textfile"
	"dshgo/recowork-dsh/internal/agentsmd"
	"dshgo/recowork-dsh/internal/manifest"
)

const (
	maxManagedFiles = 200
	// maxManagedSize is so far above any generated file that a larger one must have been edited.
	maxManagedSize = 1 << 20
)

// addEdits compares the generated files with the hashes in the manifest. None of their text is reported.
func (h *Health) addEdits(files *reader, found manifest.Manifest) {
	paths := slices.DeleteFunc(slices.Sorted(maps.Keys(found.Files)), func(path string) bool {
		entry := found.Files[path]
		return entry.Ownership == manifest.OwnedByUser || entry.BaselineHash == ""
	})
	if len(paths) > maxManagedFiles {
		files.complain(manifest.FileName, "too-many-files", fmt.Sprintf("only %d of its %d managed files were checked for edits", maxManagedFiles, len(paths)))
		paths = paths[:maxManagedFiles]
	}
	for _, path := range paths {
		raw, err := textfile.ReadBytesIn(files.dir, path, maxManagedSize)
		h.compare(files, path, found.Files[path].BaselineHash, raw, err)
	}
	if found.AgentBlock != nil {
		raw, err := textfile.ReadBytesIn(files.dir, agentsmd.FileName, agentsmd.MaxSize)
		h.compare(files, agentsmd.FileName, found.AgentBlock.BaselineHash, agentsmd.Hashed(raw), err)
	}
	h.ModifiedManagedFiles = len(h.EditedFiles) + len(h.DeletedFiles)
}

func (h *Health) compare(files *reader, path, baseline string, raw []byte, readErr error) {
	switch {
	case errors.Is(readErr, fs.ErrNotExist):
		h.DeletedFiles = append(h.DeletedFiles, line(path))
	case errors.Is(readErr, textfile.ErrTooLarge), readErr == nil && !manifest.Matches(baseline, raw):
		h.EditedFiles = append(h.EditedFiles, line(path))
	case readErr != nil:
		if _, reported := files.read[path]; !reported {
			files.complainOf(path, readErr)
		}
	}
}
