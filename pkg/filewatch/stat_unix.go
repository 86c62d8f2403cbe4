//go:build unix

package filewatch

import (
	"errors"

	"golang.org/x/sys/unix"
)

//nolint:unconvert // The fields' types differ between systems.
func stat(path string) state {
	var info unix.Stat_t
	err := uninterrupted(unix.Lstat, path, &info)
	symbolic := err == nil && info.Mode&unix.S_IFMT == unix.S_IFLNK
	if symbolic {
		err = uninterrupted(unix.Stat, path, &info)
	}
	if err != nil {
		return state{linked: symbolic}
	}
	isDir := info.Mode&unix.S_IFMT == unix.S_IFDIR
	return state{
		identity: identity{device: uint64(info.Dev), inode: info.Ino},
		size:     info.Size,
		mode:     uint32(info.Mode),
		modified: info.Mtim.Nano(),
		changed:  info.Ctim.Nano(),
		isDir:    isDir,
		linked:   symbolic || !isDir && info.Nlink > 1,
	}
}

func uninterrupted(call func(string, *unix.Stat_t) error, path string, info *unix.Stat_t) error {
	for {
		if err := call(path, info); !errors.Is(err, unix.EINTR) {
			return err
		}
	}
}
