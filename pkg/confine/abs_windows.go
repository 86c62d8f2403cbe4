package confine

import (
	"path/filepath"
	"strings"
)

// rooted turns \\host\share into \\host\share\. Given one of each, filepath.Rel never returns.
func rooted(path string) string {
	if filepath.IsAbs(path) && len(path) == len(filepath.VolumeName(path)) {
		return path + `\`
	}
	return path
}

// withVolume rewrites the forms that only Windows has, so that path is either
// absolute on a plain drive or share, or relative to base.
func withVolume(base, path string) string {
	path = filepath.FromSlash(path)
	if strings.HasPrefix(path, `\\?\`) || strings.HasPrefix(path, `\\.\`) {
		switch rest := path[len(`\\?\`):]; {
		case filepath.IsAbs(rest):
			return rest
		case strings.HasPrefix(strings.ToUpper(rest), `UNC\`):
			return `\` + rest[len("UNC"):]
		}
	}
	volume := filepath.VolumeName(path)
	switch {
	case filepath.IsAbs(path):
		return path
	case strings.HasPrefix(path, `\`):
		return filepath.VolumeName(base) + path
	case volume == "" || strings.EqualFold(volume, filepath.VolumeName(base)):
		return path[len(volume):]
	}
	return volume + `\` + path[len(volume):]
}
