package discover

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"dshgo/dsh-rules/internal/convention"
	"dshgo/dsh-rules/internal/glob"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/confine"
	"dshgo/pkg/textfile"
)

const (
	// MaxFileBytes is the size of the largest rule file that is read.
	MaxFileBytes  = 2 << 20
	maxTotalBytes = 64 << 20
)

// File is one rule file.
type File struct {
	origin
	// Rule is never nil. If the file is unreadable, it has only its name, provider and path.
	Rule *rule.Rule
	// Unreadable says why the file could not be read.
	Unreadable string

	text string
}

// origin is all but the content that decides what a file's rule is.
type origin struct {
	Level      Level
	Convention *convention.Convention
	// Real is the file's path with links resolved. It is empty if a link must not be followed.
	Real string
	// Boundary is the folder that the file's links must stay in, or "" for a user's own file.
	Boundary string

	name, provider, path string
	subproject, globBase string
}

func (l *lister) addFile(at place, name string, c *convention.Convention, err error) {
	file := &File{origin: origin{
		Level: l.source.Level, Convention: c, Real: at.real, Boundary: l.boundary,
		name: name, provider: l.source.Provider, path: at.path, subproject: l.source.subproject, globBase: l.source.globBase,
	}}
	if err != nil {
		file.refuse(describe(err))
	} else if known := l.previous.files[file.origin]; known != nil && known.Unreadable == "" && l.unchanged(at.path) {
		file = known
	} else {
		l.arm(at.path)
	}
	l.found.Files = append(l.found.Files, file)
}

// readFiles reads, in parallel, the files that have no rule yet.
func (s *scan) readFiles() {
	files := s.found.Files
	roots := map[string]*os.Root{}
	for _, file := range files {
		if _, open := roots[file.Boundary]; !open && file.Rule == nil && file.Boundary != "" {
			roots[file.Boundary], _ = os.OpenRoot(file.Boundary)
		}
	}
	var (
		next, total atomic.Int64
		workers     sync.WaitGroup
	)
	for range min(runtime.GOMAXPROCS(0), 8, len(files)) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(files)); i = next.Add(1) - 1 {
				files[i] = s.current(files[i], roots[files[i].Boundary], total.Load())
				total.Add(int64(len(files[i].text)))
			}
		})
	}
	workers.Wait()
	for _, root := range roots {
		if root != nil {
			_ = root.Close()
		}
	}
	for _, file := range files {
		s.files[file.origin] = file
	}
}

// current completes file. If it turns out to be as it was, the old one is returned, because
// what is cached downstream hangs on its address.
func (s *scan) current(file *File, root *os.Root, bytesSoFar int64) *File {
	switch {
	case file.Rule != nil:
	case bytesSoFar > maxTotalBytes:
		file.refuse(fmt.Sprintf("the rule files before it already hold more than %d MiB", maxTotalBytes>>20))
	default:
		file.read(root)
	}
	if known := s.previous.files[file.origin]; known != nil && known.text == file.text && known.Unreadable == file.Unreadable {
		return known
	}
	if file.Rule == nil {
		file.Rule = file.Convention.Read(file.name, file.text)
		file.Place(file.Rule)
	}
	return file
}

func (f *File) read(root *os.Root) {
	opener, name := textfile.OS, f.Real
	if root != nil {
		// Through the root, a link that is swapped in after the listing cannot lead out.
		opener = root
		name, _ = confine.Rel(f.Boundary, f.Real)
	}
	raw, err := textfile.ReadBytesIn(opener, name, MaxFileBytes)
	switch text := textfile.Decode(raw); {
	case errors.Is(err, textfile.ErrTooLarge):
		f.refuse(fmt.Sprintf("it is larger than %d MiB", MaxFileBytes>>20))
	case errors.Is(err, textfile.ErrNotRegular):
		f.refuse("it is not a regular file")
	case err != nil:
		f.refuse(describe(err))
	case strings.IndexByte(text, 0) >= 0:
		f.refuse("it is not text: save it as UTF-8")
	default:
		f.text = text
	}
}

func (f *File) refuse(why string) {
	f.Unreadable = why
	f.Rule = &rule.Rule{Name: f.name, Provider: f.provider, Path: f.path, Activation: rule.Manual}
}

// Place adds what follows from the file's location to a rule that was read from its text.
func (f *File) Place(r *rule.Rule) {
	r.Provider, r.Path, r.GlobBase = f.provider, f.path, f.globBase
	if base := filepath.Base(f.path); f.Convention == convention.Cursor && !hasSuffixFold(base, ".mdc") && !isRuleFile(base) {
		r.Warnings = append(r.Warnings, "Cursor itself ignores plain .md files: name it .mdc to have it apply there too")
	}
	if f.subproject != "" {
		if r.Activation == rule.Always {
			r.Activation, r.Globs = rule.Glob, []string{"**"}
		}
		for i, pattern := range r.Globs {
			r.Globs[i] = glob.Under(f.subproject, pattern)
		}
	}
}
