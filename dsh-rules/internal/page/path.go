package page

import (
	"path/filepath"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/pkg/confine"
)

func shortPath(cat *catalog.Catalog, path string) string {
	if relative, inside := confine.Rel(cat.Dir, path); inside {
		return filepath.ToSlash(relative)
	}
	if relative, inside := confine.Rel(cat.Places.Home, path); inside {
		return "~/" + filepath.ToSlash(relative)
	}
	return path
}
