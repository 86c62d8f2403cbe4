// Package statefile keeps JSON state that several processes share and people
// edit by hand, without ever losing any of it.
package statefile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"dshgo/pkg/filewatch"
	"dshgo/pkg/textfile"
)

// MaxSize is the size of the largest state file that is read or written.
const MaxSize = 16 << 20

// File is a JSON file seen through the type T, which needs only the keys that its user knows.
type File[T any] struct {
	path string

	mu       sync.Mutex
	stamp    filewatch.Stamp
	raw      []byte // what snapshot was decoded from; nil if the file could not be read
	snapshot Snapshot[T]
}

// Snapshot is the content of a File at one moment.
type Snapshot[T any] struct {
	// Value is never nil, and is the same pointer while the file is unchanged.
	// Readers share it, so they must not modify it.
	Value *T
	// Problem says why Value is empty or lacks a part of the file.
	Problem error
}

// New returns the state file at path, which need not exist yet.
func New[T any](path string) *File[T] { return &File[T]{path: path} }

// Path returns the path given to New.
func (f *File[T]) Path() string { return f.path }

// Read returns the file's current content. It costs one stat if nothing changed.
func (f *File[T]) Read() Snapshot[T] {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.stamp.Changed() {
		return f.snapshot
	}
	f.stamp = filewatch.Take(f.path)
	raw, err := f.readBytes()
	switch {
	case err != nil:
		f.snapshot = Snapshot[T]{Value: new(T), Problem: err}
		// The cause may pass without a change to the file, as when too many files are open.
		f.stamp = filewatch.Stamp{}
	case f.raw == nil || !bytes.Equal(raw, f.raw):
		f.snapshot = f.decode(raw)
	}
	f.raw = raw
	return f.snapshot
}

func (f *File[T]) readBytes() ([]byte, error) {
	raw, err := textfile.ReadBytes(f.path, MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return []byte{}, nil
	}
	return raw, err
}

func (f *File[T]) decode(raw []byte) Snapshot[T] {
	value := new(T)
	standard, err := decodeText(textIn(raw), value)
	switch {
	case err == nil:
		if err = repeatedKey(standard); err != nil {
			err = fmt.Errorf("%s: %w", f.path, err)
		}
	case isBlank(err):
		err = nil
	case isDamage(err):
		value = new(T)
		err = fmt.Errorf("%s is damaged and counts as empty; it will be backed up before the next write: %w", f.path, err)
	case err != nil:
		err = fmt.Errorf("%s: %w", f.path, err)
	}
	return Snapshot[T]{Value: value, Problem: err}
}

// Update lets change modify the current content, and writes what it changed.
// It holds a lock that other processes honour. If change fails or changes
// nothing, nothing is written. If the write drops content that could not be
// understood, the old file is saved first, and backup is its path.
func (f *File[T]) Update(change func(*T) error) (backup string, err error) {
	return f.UpdatePart(func(*T) {}, change)
}

// UpdatePart is Update for a small change to a large file. The map entries that narrow
// deletes are neither compared nor encoded: they stay in the file, as unknown keys do.
func (f *File[T]) UpdatePart(narrow func(*T), change func(*T) error) (backup string, err error) {
	unlock, err := Lock(f.path)
	if err != nil {
		return "", err
	}
	defer unlock()
	raw, err := f.readBytes()
	if err != nil {
		return "", fmt.Errorf("nothing was saved, because the present file cannot be read: %w", err)
	}
	edit, err := editJSON(raw, narrow, change)
	if err != nil || edit.content == nil {
		return "", err
	}
	if len(edit.content) > MaxSize {
		return "", fmt.Errorf("nothing was saved, because %s would grow past %d MiB", f.path, MaxSize>>20)
	}
	if edit.lossy {
		if backup, err = Backup(f.path, "", raw); err != nil {
			return "", err
		}
	}
	return backup, WriteAtomic(f.path, edit.content, 0o644)
}
