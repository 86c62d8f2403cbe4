// Package textfile reads the text files that users bring, and edits them
// without disturbing the bytes around the edit.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	"dshgo/pkg/sharing"
)

var (
	// ErrNotRegular marks a folder, FIFO, socket or device where a file should be.
	ErrNotRegular = errors.New("not a regular file")
	// ErrTooLarge marks a file over the caller's limit.
	ErrTooLarge = errors.New("file is too large")
)

// Opener is a place to open files in, such as an *os.Root.
type Opener interface {
	OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error)
}

// OS opens any path of the machine.
var OS Opener = anywhere{}

type anywhere struct{}

func (anywhere) OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error) {
	return sharing.OpenFile(name, flag, perm)
}

// Read returns the text of a regular file of at most limit bytes, as Decode gives it.
func Read(path string, limit int64) (string, error) {
	raw, err := ReadBytes(path, limit)
	return Decode(raw), err
}

// ReadBytes returns the bytes of a regular file of at most limit bytes.
func ReadBytes(path string, limit int64) ([]byte, error) {
	return ReadBytesIn(OS, path, limit)
}

// ReadBytesIn is ReadBytes for a name inside dir.
func ReadBytesIn(dir Opener, name string, limit int64) ([]byte, error) {
	file, info, err := OpenIn(dir, name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if size := info.Size(); size <= limit {
		// The file may grow while it is read, so the size only sizes the buffer.
		content := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		if size, err = content.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
			return nil, err
		}
		if size <= limit {
			return content.Bytes(), nil
		}
	}
	return nil, fmt.Errorf("%s: %w (the limit is %s)", name, ErrTooLarge, formatSize(limit))
}

// OpenIn opens a regular file for reading, and refuses anything else without blocking.
func OpenIn(dir Opener, name string) (*os.File, fs.FileInfo, error) {
	// Without O_NONBLOCK, opening a FIFO waits for a writer. Checking the kind
	// before opening would leave a moment in which to swap one in.
	file, err := dir.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK|syscall.O_NOCTTY, 0)
	if err != nil {
		return nil, nil, err
	}
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = fmt.Errorf("%s: %w (it is %s)", name, ErrNotRegular, describeKind(info.Mode()))
	}
	if err != nil {
		_ = file.Close()
		return nil, nil, err
	}
	return file, info, nil
}

func describeKind(mode fs.FileMode) string {
	switch {
	case mode.IsDir():
		return "a folder"
	case mode&fs.ModeNamedPipe != 0:
		return "a FIFO"
	default:
		return "a device"
	}
}

func formatSize(size int64) string {
	switch {
	case size > 0 && size%(1<<20) == 0:
		return fmt.Sprintf("%d MiB", size>>20)
	case size > 0 && size%(1<<10) == 0:
		return fmt.Sprintf("%d KiB", size>>10)
	default:
		return fmt.Sprintf("%d bytes", size)
	}
}
