package manifest

import (
	"errors"
	"io/fs"
	"path/filepath"

	"dshgo/pkg/confine"
	"dshgo/pkg/statefile"
	"dshgo/pkg/textfile"
	"dshgo/recowork-dsh/internal/refusal"
)

const maxSize = 1 << 20

// Found is a manifest that says at least which template it is from.
type Found struct {
	Manifest
	// Skipped describes a value that has another type than today's schema gives it.
	Skipped error
}

// Read returns the manifest of the workspace dir.
func Read(dir *confine.Root) (Found, error) {
	raw, err := textfile.ReadBytesIn(dir, FileName, maxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return Found{}, refusal.New("not-a-workspace", dir.Path(), "%s is not a RecoWork workspace: it has no %s", FileName)
	}
	var found Found
	if err == nil {
		err = statefile.DecodeJSON(raw, &found.Manifest)
	}
	if found.Template != "" {
		found.Skipped = err
		return found, nil
	}
	if err == nil {
		err = errors.New("it names no template")
	}
	return Found{}, refusal.New("bad-manifest", filepath.Join(dir.Path(), FileName), "cannot use %s: %v", err)
}

// ExistsIn reports whether anything in the folder has the manifest's name, be it a dangling link.
func ExistsIn(root *confine.Root, folder string) (bool, error) {
	_, err := root.Lstat(filepath.Join(folder, FileName))
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
}
