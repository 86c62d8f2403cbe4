package folders

import (
	"path/filepath"
	"runtime"
	"strings"
)

// file is directories.json. The JavaScript plugin uses it too, so its names are fixed, and
// statefile keeps the keys that are not listed here.
type file struct {
	// Version is written as 1 and never checked.
	Version    any               `json:"version"`
	Settings   settings          `json:"settings,omitzero"`
	Workspaces map[string]*entry `json:"workspaces"`
}

type settings struct {
	DefaultEnabled bool `json:"defaultWorkspaceEnabled,omitempty"`
	// DefaultPath is where DSH last reported its default workspace, for the commands that cannot ask.
	DefaultPath string `json:"defaultWorkspacePath,omitempty"`
	// Switches holds booleans, but a value of another type must read as "not set" rather than "off".
	Switches map[string]any `json:"workspaceEnabled,omitempty"`
}

// entry is one spelling of a workspace. Links can make several entries one workspace.
type entry struct {
	Path string   `json:"path"`
	Dirs []record `json:"dirs"`
}

// record is one labelled folder as it is written, valid or not.
type record struct {
	Label string `json:"label"`
	Path  string `json:"path"`
	Note  string `json:"note,omitempty"`
	// WritablePath is where Path led when the user marked it writable. Holding the path rather
	// than a flag voids the mark when anything redirects the label: a hand edit, or a changed link.
	WritablePath string `json:"writablePath,omitempty"`
}

func (r record) label() string { return strings.TrimSpace(r.Label) }

// pathOf returns the workspace that the entry under key stands for.
func (f *file) pathOf(key string) string {
	if e := f.Workspaces[key]; e != nil && strings.TrimSpace(e.Path) != "" {
		key = e.Path
	}
	return writtenPath(key)
}

func writtenPath(key string) string { return filepath.Clean(expandHome(strings.TrimSpace(key))) }

// addEntry gives workspace an entry of its own.
func (f *file) addEntry(workspace string) *entry {
	// An entry that is filed under this key but names another path must survive.
	key := keyOf(workspace)
	for f.Workspaces[key] != nil {
		key += "/."
	}
	f.Workspaces[key] = &entry{Path: workspace}
	return f.Workspaces[key]
}

// keyOf spells a workspace's key as the JavaScript plugin does.
func keyOf(workspace string) string {
	if runtime.GOOS == "windows" {
		return strings.ToLower(workspace)
	}
	return workspace
}
