package discover

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/pkg/confine"
	"dshgo/pkg/filewatch"
	"dshgo/pkg/textfile"
)

const (
	// MaxFileBytes is the size of the largest rule file that is read.
	MaxFileBytes  = 2 << 20
	maxTotalBytes = 64 << 20

	filesPerReader = 64
	heapPerFile    = 12 << 10
	maxHeadroom    = 12 << 20
)

// readFiles reads, in parallel, the files that have no rule yet.
func (s *scan) readFiles() {
	files := s.found.Files
	// Much of what follows stays alive, so each doubling of a small heap would start a futile
	// collection. Memory that is never touched costs nothing, and puts the next one off.
	added := max(len(files)-len(s.previous.files), 0)
	headroom := make([]byte, min(added*heapPerFile, maxHeadroom))
	defer runtime.KeepAlive(headroom)
	if s.watch != nil {
		s.watch.Expect(added)
	}
	var (
		next, total atomic.Int64
		readers     sync.WaitGroup
	)
	for range min(runtime.GOMAXPROCS(0), 8, 1+len(files)/filesPerReader) {
		readers.Go(func() {
			r := reader{watch: s.watch}
			defer r.close()
			for i := next.Add(1) - 1; i < int64(len(files)); i = next.Add(1) - 1 {
				if files[i].Rule == nil {
					r.fill(files[i], total.Load())
				}
				files[i] = s.interpret(files[i])
				total.Add(int64(len(files[i].text)))
			}
		})
	}
	readers.Wait()
	s.files = make(map[string]*File, len(files))
	for _, file := range files {
		s.files[file.path] = file
	}
}

// interpret gives file its rule. If it turns out to be as it was, the old one is returned,
// because what is cached downstream hangs on its address.
func (s *scan) interpret(file *File) *File {
	if known := s.known(file); known != nil && known.text == file.text && known.Unreadable == file.Unreadable {
		return known
	}
	if file.Rule == nil {
		file.Rule = file.Convention.Read(file.name, file.text)
		file.Place(file.Rule)
		file.Rule.Sealed()
	}
	return file
}

// known returns the last scan's reading of the same file, or nil.
func (s *scan) known(file *File) *File {
	if known := s.previous.files[file.path]; known != nil && known.origin == file.origin {
		return known
	}
	return nil
}

// reader keeps its buffer and its folder from one file to the next.
type reader struct {
	watch         *filewatch.Set
	buffer        bytes.Buffer
	folder        *os.Root
	dir, boundary string
}

func (r *reader) fill(file *File, bytesSoFar int64) {
	switch text, err := r.read(file, bytesSoFar); {
	case errors.Is(err, textfile.ErrNotRegular):
		file.refuse(bilingual.New("it is not a regular file"))
	case err != nil:
		file.refuse(describe(err))
	case strings.IndexByte(text, 0) >= 0:
		file.refuse(bilingual.New("it is not text: save it as UTF-8"))
	default:
		file.text = text
	}
}

func (r *reader) read(file *File, bytesSoFar int64) (string, error) {
	opened, err := r.watchAndOpen(file)
	if err != nil {
		return "", err
	}
	defer opened.Close()
	if bytesSoFar > maxTotalBytes {
		return "", bilingual.New("the rule files before it already hold more than %d MiB", maxTotalBytes>>20)
	}
	r.buffer.Reset()
	if _, err := r.buffer.ReadFrom(io.LimitReader(opened, MaxFileBytes+1)); err != nil {
		return "", err
	}
	if r.buffer.Len() > MaxFileBytes {
		return "", bilingual.New("it is larger than %d MiB", MaxFileBytes>>20)
	}
	return textfile.Decode(r.buffer.Bytes()), nil
}

func (r *reader) watchAndOpen(file *File) (opened *os.File, err error) {
	open := func() (info fs.FileInfo, err error) {
		opened, info, err = r.open(file)
		return info, err
	}
	if r.watch != nil && file.path == file.Real {
		err = r.watch.AddOpening(file.path, open)
		return opened, err
	}
	if r.watch != nil {
		r.watch.Add(file.path)
	}
	_, err = open()
	return opened, err
}

// open goes through the project's root, so that a link swapped in after the listing cannot lead out.
func (r *reader) open(file *File) (*os.File, fs.FileInfo, error) {
	if file.Boundary == "" {
		return textfile.OpenIn(textfile.OS, file.Real)
	}
	dir, name := filepath.Split(file.Real)
	if r.folder == nil || r.dir != dir || r.boundary != file.Boundary {
		r.close()
		project, err := confine.Open(file.Boundary)
		if err != nil {
			return nil, nil, err
		}
		defer project.Close()
		folder, err := project.Sub(dir)
		if err != nil {
			return nil, nil, err
		}
		r.folder, r.dir, r.boundary = folder.OS(), dir, file.Boundary
	}
	return textfile.OpenIn(r.folder, name)
}

func (r *reader) close() {
	if r.folder != nil {
		_ = r.folder.Close()
		r.folder = nil
	}
}
