package folders

import (
	"os"
	"path/filepath"
	"slices"
)

// Inspect returns the workspace with what the disk says about each folder now.
func (w Workspace) Inspect() Workspace {
	if len(w.Dirs) == 0 {
		return w
	}
	return InspectAll([]Workspace{w})[0]
}

// InspectAll is Inspect for many workspaces. It looks once at a folder that several of them label.
func InspectAll(workspaces []Workspace) []Workspace {
	d := disk{links: resolver{}, seen: map[string]sighting{}}
	// DSH's workspace-write mode allows these besides the workspace.
	for _, temp := range slices.Compact([]string{filepath.Clean(os.TempDir()), "/tmp"}) {
		if filepath.IsAbs(temp) {
			resolved, _ := d.links.resolve(temp)
			d.temps = append(d.temps, resolved)
		}
	}
	inspected := make([]Workspace, len(workspaces))
	for i, w := range workspaces {
		inspected[i] = d.inspect(w)
	}
	return inspected
}

type disk struct {
	links resolver
	temps []string
	seen  map[string]sighting
}

type sighting struct {
	real, instructions string
	isFolder, isTemp   bool
}

func (d disk) inspect(w Workspace) Workspace {
	w.Dirs, w.Warnings = slices.Clone(w.Dirs), slices.Clone(w.Warnings)
	for i := range w.Dirs {
		dir := &w.Dirs[i]
		found := d.look(dir.Path)
		dir.Real, dir.Missing, dir.Outside = found.real, !found.isFolder, !found.isTemp && !within(w.Path, found.real)
		if dir.Real != w.Path { // DSH loads the workspace's own file
			dir.Instructions = found.instructions
		}
		dir.Writable = !dir.Missing && w.markHolds(*dir)
	}
	return w
}

func (d disk) look(path string) sighting {
	found, known := d.seen[path]
	if known {
		return found
	}
	if found.real, found.isFolder = d.links.resolve(path); found.isFolder {
		found.instructions = instructionsIn(path)
	}
	found.isTemp = slices.ContainsFunc(d.temps, func(temp string) bool { return within(temp, found.real) })
	d.seen[path] = found
	return found
}

// WritableRoots returns the real paths of the folders that the user has opened for writing.
func (w Workspace) WritableRoots() []string {
	if !w.Enabled {
		return nil
	}
	w.Dirs = slices.DeleteFunc(slices.Clone(w.Dirs), func(dir Dir) bool { return dir.writablePath == "" })
	var roots []string
	for _, dir := range w.Inspect().Dirs {
		if dir.Writable {
			roots = append(roots, dir.Real)
		}
	}
	return roots
}

func (w *Workspace) markHolds(dir Dir) bool {
	switch {
	case dir.writablePath == "":
	case dir.writablePath != dir.Real:
		w.warn("%q is no longer writable: it was marked while it led to %q", dir.Label, dir.writablePath)
	case w.stateExposed:
		w.warn("%q is not writable: the workspace holds the state file, so the model could have marked it", dir.Label)
	default:
		return true
	}
	return false
}

func instructionsIn(dir string) string {
	for _, name := range []string{"AGENTS.md", "CLAUDE.md"} {
		path := filepath.Join(dir, name)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			return path
		}
	}
	return ""
}
