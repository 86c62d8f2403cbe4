// Package codeworkspace reads the folders out of the .code-workspace files of VS Code and its forks.
package codeworkspace

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"dshgo/pkg/statefile"
	"dshgo/pkg/textfile"
)

const (
	extension = ".code-workspace"
	maxSize   = 4 << 20
)

// Folder is one item of the file's "folders".
type Folder struct {
	// Name is what the editor shows. It is often empty.
	Name string
	// Path is absolute. For a Remote folder it is as written, and it is empty if the item has none.
	Path   string
	Remote bool
}

// Read returns the folders that the file at path lists.
func Read(path string) ([]Folder, error) {
	// A web page can name the file, and a parser's error would quote from any other kind.
	if !hasExtension(path) {
		return nil, fmt.Errorf("%s is not a %s file", path, extension)
	}
	raw, err := textfile.ReadBytes(path, maxSize)
	if err != nil {
		return nil, err
	}
	var content struct {
		Folders []struct {
			Name string `json:"name"`
			Path string `json:"path"`
			URI  string `json:"uri"`
		} `json:"folders"`
	}
	if err := statefile.DecodeJSON(raw, &content); err != nil {
		return nil, fmt.Errorf("%s is not a valid %s file: %w", path, extension, err)
	}
	if len(content.Folders) == 0 {
		return nil, fmt.Errorf(`%s lists no "folders"`, path)
	}
	folders := make([]Folder, len(content.Folders))
	for i, item := range content.Folders {
		if item.Path == "" && item.URI != "" {
			folders[i] = fromURI(item.URI)
		} else {
			folders[i] = fromPath(filepath.Dir(path), item.Path)
		}
		folders[i].Name = item.Name
	}
	return folders, nil
}

func fromPath(base, written string) Folder {
	// A file that was saved on Windows is shared with those who work elsewhere.
	path := filepath.FromSlash(strings.ReplaceAll(strings.TrimSpace(written), `\`, "/"))
	switch {
	case path == "":
		return Folder{}
	case filepath.IsAbs(path):
		return Folder{Path: filepath.Clean(path)}
	case hasDrive(path) || os.IsPathSeparator(path[0]): // absolute, but on another kind of system
		return Folder{Path: written, Remote: true}
	}
	return Folder{Path: filepath.Join(base, path)}
}

func fromURI(written string) Folder {
	uri, err := url.Parse(written)
	if err != nil || uri.Scheme != "file" || uri.Host != "" && uri.Host != "localhost" {
		return Folder{Path: written, Remote: true}
	}
	if path := strings.TrimPrefix(uri.Path, "/"); hasDrive(path) {
		return fromPath("", path)
	}
	return fromPath("", uri.Path)
}

func hasExtension(name string) bool { return strings.EqualFold(filepath.Ext(name), extension) }

func hasDrive(path string) bool {
	return len(path) > 2 && path[1] == ':' && os.IsPathSeparator(path[2])
}

// Near returns the .code-workspace files in dir and in its parent, where people keep them.
func Near(dir string) []string {
	const most = 5
	found := []string{}
	for _, place := range []string{dir, filepath.Dir(dir)} {
		entries, _ := os.ReadDir(place) // a place that cannot be listed offers nothing
		for _, entry := range entries {
			if len(found) < most && !entry.IsDir() && hasExtension(entry.Name()) {
				found = append(found, filepath.Join(place, entry.Name()))
			}
		}
		if dir == filepath.Dir(dir) {
			break
		}
	}
	return found
}
