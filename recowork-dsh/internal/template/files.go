package template

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Each folder is laid out as the workspace will be. "shared" joins every template that has methods.
//
//go:embed files
var embedded embed.FS

// File is one file of a workspace. Path is relative and slash-separated.
type File struct {
	Path string
	Data []byte
}

// Files returns the workspace's files, without a manifest, sorted by path.
func (c Choice) Files() ([]File, error) {
	folders := []string{string(c.ID)}
	if c.ID != WebDesign {
		folders = append(folders, "shared")
	}
	var files []File
	for _, folder := range folders {
		top := path.Join("files", folder, string(c.Locale))
		err := fs.WalkDir(embedded, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := embedded.ReadFile(name)
			files = append(files, File{Path: name[len(top)+1:], Data: data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return files, nil
}
