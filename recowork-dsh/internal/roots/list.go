package roots

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"syscall"

	"dshgo/pkg/confine"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/scaffold"
)

// maxListed is more than anyone would choose from in a drop-down list.
const maxListed = 10_000

// Listing names some of the folders directly in a root, in order.
type Listing struct {
	Names     []string `json:"names"`
	Truncated bool     `json:"truncated,omitempty"`
	// Skipped could not be looked into: they are unreadable, or links that lead out of the root.
	Skipped []string `json:"skipped,omitempty"`
}

// Workspaces lists the folders that have a manifest.
func Workspaces(root *confine.Root) (Listing, error) {
	return list(root, func(name string) (bool, error) { return manifest.ExistsIn(root, name) })
}

// Importable lists the folders that are neither hidden, empty nor workspaces.
func Importable(root *confine.Root) (Listing, error) {
	return list(root, func(name string) (bool, error) {
		if strings.HasPrefix(name, ".") {
			return false, nil
		}
		if has, err := manifest.ExistsIn(root, name); has || err != nil {
			return false, err
		}
		entry, err := scaffold.FirstEntry(root, name)
		return entry != "", err
	})
}

func list(root *confine.Root, wanted func(name string) (bool, error)) (Listing, error) {
	entries, err := root.ReadDir(".")
	listing := Listing{Names: []string{}}
	for _, entry := range entries {
		if !entry.IsDir() && entry.Type() != fs.ModeSymlink || strings.HasPrefix(entry.Name(), scaffold.StagingName) {
			continue
		}
		switch keep, err := wanted(entry.Name()); {
		case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR): // A link to no folder.
		case err != nil:
			listing.Skipped = append(listing.Skipped, entry.Name())
		case keep && len(listing.Names) == maxListed:
			listing.Truncated = true
			return listing, nil
		case keep:
			listing.Names = append(listing.Names, entry.Name())
		}
	}
	return listing, err
}

// WorkspaceAround returns the destination of the nearest workspace below root that is dir or holds it, or "".
func WorkspaceAround(root *confine.Root, dir string) string {
	if !filepath.IsAbs(dir) {
		return ""
	}
	rel, err := root.Resolve(dir)
	for ; err == nil && rel != "."; rel = filepath.Dir(rel) {
		if has, _ := manifest.ExistsIn(root, rel); has {
			return filepath.ToSlash(rel)
		}
	}
	return ""
}
