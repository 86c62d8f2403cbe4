// Package sharing waits out the moments in which Windows refuses a file because another
// program has it open: a reader, an editor, a virus scanner. Other systems never refuse.
package sharing

import (
	"io/fs"
	"os"
	"time"
)

const (
	// A file can stay locked for good, and a scan may meet many such files.
	openPatience   = 100 * time.Millisecond
	renamePatience = 2 * time.Second
	pause          = 2 * time.Millisecond
)

// OpenFile is os.OpenFile for a file that another process may be replacing.
func OpenFile(name string, flag int, perm fs.FileMode) (file *os.File, err error) {
	err = retry(openPatience, blocksOpen, func() (err error) {
		file, err = os.OpenFile(name, flag, perm)
		return err
	})
	return file, err
}

// Rename is root.Rename for names that another process may be reading.
func Rename(root *os.Root, from, to string) error {
	return retry(renamePatience, blocksRename, func() error { return root.Rename(from, to) })
}

func retry(patience time.Duration, blocked func(error) bool, operation func() error) error {
	for start := time.Now(); ; time.Sleep(pause) {
		if err := operation(); !blocked(err) || time.Since(start) > patience {
			return err
		}
	}
}
