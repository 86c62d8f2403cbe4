package author

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/discover"
	"dshgo/pkg/confine"
	"dshgo/pkg/statefile"
	"dshgo/pkg/textfile"
)

// deleted is what Restore needs. It is kept on disk, so that an undo outlives the process.
type deleted struct {
	Name     string      `json:"name"`
	Boundary string      `json:"boundary"`
	Path     string      `json:"path"` // relative to Boundary
	Mode     fs.FileMode `json:"mode"`
	Content  []byte      `json:"content,omitempty"`
	Link     string      `json:"link,omitempty"`
}

func trashPath(cat *catalog.Catalog, token string) string {
	return filepath.Join(cat.Places.DSHHome, "dsh-rules", "trash", token+".json")
}

// Delete removes the named rule's file, unless it is no longer at revision, and returns a token
// for Restore. Of a link, only the link goes.
func Delete(cat *catalog.Catalog, name, revision string) (token string, err error) {
	writing.Lock()
	defer writing.Unlock()
	f, err := loadToChange(cat, name, revision)
	if err != nil {
		return "", err
	}
	dir, err := confine.Real(filepath.Dir(f.entry.Path))
	if err != nil {
		return "", err
	}
	record := deleted{Name: f.entry.Name, Boundary: f.entry.File.Boundary, Content: f.raw}
	if record.Boundary == "" {
		record.Boundary = dir
	}
	if record.Path, err = filepath.Rel(record.Boundary, filepath.Join(dir, filepath.Base(f.entry.Path))); err != nil {
		return "", err
	}
	token = rand.Text()
	return token, inRoot(record.Boundary, func(root *confine.Root) error {
		info, err := root.Lstat(record.Path)
		if err != nil {
			return err
		}
		record.Mode = info.Mode().Perm()
		record.Link, _ = root.OS().Readlink(record.Path)
		if err := record.keep(trashPath(cat, token)); err != nil {
			return fmt.Errorf("the rule was not deleted, because no copy could be kept: %w", err)
		}
		return root.Remove(record.Path)
	})
}

func (d deleted) keep(path string) error {
	data, err := json.Marshal(d)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return statefile.WriteAtomic(path, data, 0o600)
}

// Restore undoes a Delete, unless another file has come in its place.
func Restore(cat *catalog.Catalog, token string) (name string, err error) {
	if token == "" || strings.ContainsAny(token, `./\:`) {
		return "", ErrNotFound
	}
	data, err := textfile.ReadBytes(trashPath(cat, token), 2*discover.MaxFileBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return "", ErrNotFound
	}
	var record deleted
	if err = errors.Join(err, json.Unmarshal(data, &record)); err != nil {
		return "", err
	}
	err = inRoot(record.Boundary, func(root *confine.Root) error {
		if err := root.MkdirAll(filepath.Dir(record.Path), 0o755); err != nil {
			return err
		}
		if record.Link != "" {
			return root.OS().Symlink(record.Link, record.Path)
		}
		return root.Create(record.Path, record.Content, record.Mode)
	})
	if errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("%s: %w", record.Name, ErrConflict)
	}
	if err != nil {
		return "", err
	}
	return record.Name, os.Remove(trashPath(cat, token))
}
