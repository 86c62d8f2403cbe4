package discover

import (
	"os"
	"path/filepath"
	"slices"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/pkg/filewatch"
)

// scan is one pass over the sources. It records what it looked at, so that the next Find can
// tell whether to make another.
type scan struct {
	dir    string
	places Places
	// ancestors is the workspace and each folder above it. repository is those up to the git root.
	ancestors, repository []string

	watch    *filewatch.Set
	previous *scan
	changed  []string // sorted

	probes  map[string]bool
	watched map[string]bool
	files   map[string]*File // by path
	found   Found
}

func newScan(w *Workspace, changed []string) *scan {
	previous := w.last
	if previous == nil {
		previous = &scan{}
	}
	return &scan{
		dir: w.dir, places: w.places, watch: w.watch, previous: previous, changed: changed,
		probes: map[string]bool{}, watched: make(map[string]bool, len(previous.watched)),
	}
}

func (s *scan) run(markers []string) *Found {
	s.locate()
	seen := map[string]bool{}
	for _, source := range s.sources(markers) {
		if !seen[source.Path] {
			seen[source.Path] = true
			s.found.Sources = append(s.found.Sources, source)
		}
	}
	for i := range s.found.Sources {
		s.list(&s.found.Sources[i])
	}
	s.readFiles()
	s.readInstructions()
	for path := range s.previous.watched {
		if !s.watched[path] {
			s.watch.Remove(path)
		}
	}
	found := s.found
	s.previous, s.changed = nil, nil
	return &found
}

func (s *scan) locate() {
	if s.dir == "" {
		return
	}
	if !s.exists(s.dir) {
		s.found.Problems = append(s.found.Problems, bilingual.New("%s does not exist, so only the user's rules and the built-in ones apply", s.dir))
	}
	for dir := s.dir; ; dir = filepath.Dir(dir) {
		s.ancestors = append(s.ancestors, dir)
		if filepath.Dir(dir) == dir {
			break
		}
	}
	s.repository = s.upToGitRoot()
	// A home that is under git is not the project: links could then reach all of it.
	if slices.Contains(s.repository, s.places.Home) {
		s.repository = s.ancestors[:1]
	}
}

func (s *scan) upToGitRoot() []string {
	root := slices.IndexFunc(s.ancestors, func(dir string) bool { return s.exists(filepath.Join(dir, ".git")) })
	return s.ancestors[:min(max(root, 0)+1, len(s.ancestors))]
}

func (s *scan) projectRoot() string { return s.repository[len(s.repository)-1] }

// nearest returns the ancestors up to the first that holds name.
func (s *scan) nearest(name string) []string {
	for i, dir := range s.ancestors {
		if s.exists(filepath.Join(dir, name)) {
			return s.ancestors[:i+1]
		}
	}
	return s.ancestors
}

func (s *scan) absolute(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(s.dir, path)
}

// exists probes path. Unlike a watch, a probe is not disturbed by what happens inside a folder.
func (s *scan) exists(path string) bool {
	present, known := s.probes[path]
	if !known {
		present = isPresent(path)
		s.probes[path] = present
	}
	return present
}

func (s *scan) probesHold() bool {
	for path, present := range s.probes {
		if isPresent(path) != present {
			return false
		}
	}
	return true
}

func isPresent(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// arm watches path. It comes before reading, so that no edit falls between the two.
func (s *scan) arm(path string) {
	if s.watch != nil && !s.watched[path] {
		s.watched[path] = true
		s.watch.Add(path)
	}
}

// unchanged reports whether path is as the last scan saw it, and then keeps watching it.
// Once this scan has armed it again, an edit just before that can no longer be told.
func (s *scan) unchanged(path string) bool {
	if _, changed := slices.BinarySearch(s.changed, path); changed || s.watched[path] || !s.previous.watched[path] {
		return false
	}
	s.watched[path] = true
	return true
}
