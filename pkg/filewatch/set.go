package filewatch

import (
	"io/fs"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"sync"
)

// Set watches many paths. A file counts as changed when its content may have,
// and a folder when its list of names may have.
//
// Where the kernel reports changes, a path whose folder is in a large set costs
// nothing to check. Every other path costs one stat.
type Set struct {
	mu       sync.Mutex
	statUpTo int
	notifier *notifier // nil while the set is small, and where the kernel does not report changes
	entries  map[string]*entry
	polled   map[*entry]struct{}
	changed  map[string]struct{}
	// watched lists the entries of each kernel watch: links can give one folder several paths.
	watched map[int][]*entry
}

type entry struct {
	stamp    Stamp
	watch    int // zero if the kernel does not watch this folder
	children map[string]*entry
}

// event is a change to a watched folder itself, or with a name, to something in it.
type event struct {
	watch int
	name  string
	// replaced says that the name, or the folder, may now stand for something else.
	replaced bool
}

// SmallSet is how many paths take a fraction of a millisecond to stat. The kernel takes tens of
// milliseconds to release its watches, which DSH would wait for at every exit.
const SmallSet = 256

// NewSet returns an empty set, which uses stat alone until it holds more than statUpTo paths.
func NewSet(statUpTo int) *Set {
	return &Set{
		statUpTo: statUpTo,
		entries:  map[string]*entry{},
		polled:   map[*entry]struct{}{},
		changed:  map[string]struct{}{},
		watched:  map[int][]*entry{},
	}
}

// Add starts watching an absolute, clean path, or re-arms it after a change.
// Add a path before reading it, and a folder before what is in it.
func (s *Set) Add(path string) {
	stamp := Take(path) // outside the lock, so that parallel readers do not queue for it
	s.mu.Lock()
	defer s.mu.Unlock()
	s.expect(1)
	s.add(stamp)
}

// AddOpening is Add for a file that its folder lists as no symbolic link, around the call that
// opens it. Where the kernel watches that folder, what open returns spares a stat of the path.
func (s *Set) AddOpening(path string, open func() (fs.FileInfo, error)) error {
	reported := s.addIfReported(path)
	if !reported {
		s.Add(path)
	}
	info, err := open()
	if reported && (err != nil || hasOtherNames(info)) {
		s.Add(path)
	}
	return err
}

func (s *Set) addIfReported(path string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if parent := s.entries[filepath.Dir(path)]; parent == nil || parent.watch == 0 {
		return false
	}
	s.add(Stamp{path: path})
	return true
}

// Expect tells of paths that are about to be added. A set that they would outgrow turns to the
// kernel now, which spares stamping the first of them twice.
func (s *Set) Expect(count int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.expect(count)
}

// expect hands the paths so far to the kernel, if it is time, without forgetting a change to any.
func (s *Set) expect(count int) {
	if len(s.entries)+count <= s.statUpTo {
		return
	}
	s.statUpTo = math.MaxInt
	if s.notifier = newNotifier(); s.notifier == nil {
		return
	}
	changed := maps.Clone(s.changed)
	for _, path := range slices.Sorted(maps.Keys(s.entries)) {
		before := s.entries[path].stamp
		s.add(before)
		if before.Changed() {
			changed[path] = struct{}{}
		}
	}
	s.changed = changed
}

func (s *Set) add(stamp Stamp) {
	path := stamp.path
	added := s.entries[path]
	if added == nil {
		added = &entry{}
		s.entries[path] = added
	}
	delete(s.changed, path)
	previous := added.stamp.state.identity
	added.stamp = stamp
	watch := 0
	if added.stamp.state.isDir && s.notifier != nil && (added.watch != 0 || len(s.watched) < s.notifier.limit) {
		watch = s.notifier.add(path, added.stamp.state.identity.device)
	}
	if watch != added.watch || previous != added.stamp.state.identity {
		s.markBelow(added)
		s.setWatch(added, watch)
	}
	parent := s.entries[filepath.Dir(path)]
	if parent != nil && parent != added {
		if parent.children == nil {
			parent.children = map[string]*entry{}
		}
		parent.children[filepath.Base(path)] = added
	}
	if parent != added && reportedBy(parent, added) {
		delete(s.polled, added)
	} else {
		s.polled[added] = struct{}{}
	}
}

// reportedBy says whether the kernel's events cover every change to child.
func reportedBy(parent, child *entry) bool {
	current := child.stamp.state
	return parent != nil && parent.watch != 0 && !current.linked && (!current.isDir || child.watch != 0)
}

func (s *Set) setWatch(target *entry, watch int) {
	old := target.watch
	if old == watch {
		return
	}
	target.watch = watch
	if watch != 0 {
		s.watched[watch] = append(s.watched[watch], target)
	}
	if old == 0 {
		return
	}
	s.watched[old] = slices.DeleteFunc(s.watched[old], func(other *entry) bool { return other == target })
	if len(s.watched[old]) == 0 {
		delete(s.watched, old)
		s.notifier.remove(old)
	}
}

// Remove stops watching path. Paths below it stay in the set.
func (s *Set) Remove(path string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	removed := s.entries[path]
	if removed == nil {
		return
	}
	s.markBelow(removed)
	s.setWatch(removed, 0)
	if parent := s.entries[filepath.Dir(path)]; parent != nil {
		delete(parent.children, filepath.Base(path))
	}
	delete(s.entries, path)
	delete(s.polled, removed)
	delete(s.changed, path)
}

// Changed returns, sorted, the paths that may have changed since their Add.
func (s *Set) Changed() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.notifier != nil && !s.notifier.drain(s.apply) {
		for path := range s.entries {
			s.changed[path] = struct{}{}
		}
	}
	for polled := range s.polled {
		stamp := polled.stamp
		current := stat(stamp.path)
		switch {
		case current.identity != stamp.state.identity:
			s.markBelow(polled)
		case polled.watch != 0:
			continue // Still the folder that the kernel watches, whose word is exact.
		case stamp.settled && current == stamp.state:
			continue
		}
		s.changed[stamp.path] = struct{}{}
	}
	return slices.Sorted(maps.Keys(s.changed))
}

func (s *Set) apply(change event) {
	for _, folder := range s.watched[change.watch] {
		if change.replaced || change.name == "" {
			s.changed[folder.stamp.path] = struct{}{}
		}
		affected := folder
		if change.name != "" {
			if affected = folder.children[change.name]; affected == nil {
				continue
			}
			s.changed[affected.stamp.path] = struct{}{}
		}
		if change.replaced {
			s.markBelow(affected)
		}
	}
}

func (s *Set) markBelow(folder *entry) {
	for _, child := range folder.children {
		s.changed[child.stamp.path] = struct{}{}
		s.markBelow(child)
	}
}

// Close releases the kernel's watches. The set goes on working, by stat.
func (s *Set) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.statUpTo = math.MaxInt
	if s.notifier == nil {
		return
	}
	s.notifier.close()
	s.notifier = nil
	clear(s.watched)
	for _, each := range s.entries {
		each.watch = 0
		s.polled[each] = struct{}{}
	}
}
