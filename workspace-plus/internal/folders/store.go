// Package folders keeps the labelled folders of every workspace. The tool, the slash command, the
// web page and the command line all read and change them here.
package folders

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"dshgo/pkg/statefile"
)

// indexLifetime bounds how long a link that appears while the file stays the same goes unnoticed.
const indexLifetime = time.Minute

// Store is the state file of one DSH home. It is safe for concurrent use, across processes too.
type Store struct {
	path string
	file *statefile.File[file]

	mutex   sync.Mutex
	index   *index
	indexed time.Time
}

// Open returns the store of a DSH home. It touches no file yet.
func Open(dshHome string) *Store {
	path := filepath.Join(dshHome, "workspaceplus", "directories.json")
	return &Store{path: path, file: statefile.New[file](path)}
}

// Path is where the state file is.
func (s *Store) Path() string { return s.path }

// Problem says what is wrong with the state file, if anything is.
func (s *Store) Problem() error { return s.problemOf(s.file.Read()) }

func (s *Store) problemOf(snapshot statefile.Snapshot[file]) error {
	if f := snapshot.Value; snapshot.Problem == nil && f.Version != nil && f.Workspaces == nil {
		return fmt.Errorf(`%s has no "workspaces" object`, s.path)
	}
	return snapshot.Problem
}

func (s *Store) read() (*index, error) {
	snapshot := s.file.Read()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.index == nil || s.index.file != snapshot.Value || time.Since(s.indexed) > indexLifetime {
		s.index, s.indexed = newIndex(snapshot.Value), time.Now()
	}
	return s.index, s.problemOf(snapshot)
}

// update applies change under the file's lock, and returns where a damaged file was saved, if one was.
// change sees the settings, and the entries of workspace alone, which may be "".
func (s *Store) update(workspace string, change func(*index) error) (backup string, err error) {
	var ix *index
	narrow := func(f *file) {
		ix = newIndex(f)
		own, ownKey := ix.entryKeys(workspace), keyOf(workspace)
		maps.DeleteFunc(f.Workspaces, func(key string, _ *entry) bool {
			// addEntry must see which of its keys are taken.
			return !slices.Contains(own, key) && key != ownKey && !strings.HasPrefix(key, ownKey+"/.")
		})
	}
	return s.file.UpdatePart(narrow, func(f *file) error {
		// The JavaScript plugin takes a file without these two for an empty one.
		if f.Version == nil {
			f.Version = 1
		}
		if f.Workspaces == nil {
			f.Workspaces = map[string]*entry{}
		}
		return change(ix)
	})
}
