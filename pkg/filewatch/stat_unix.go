//go:build unix

package filewatch

import "golang.org/x/sys/unix"

//nolint:unconvert // The fields' types differ between systems.
func stat(path string) state {
	var info unix.Stat_t
	err := unix.Stat(path, &info)
	for err == unix.EINTR {
		err = unix.Stat(path, &info)
	}
	if err != nil {
		return state{}
	}
	isDir := info.Mode&unix.S_IFMT == unix.S_IFDIR
	return state{
		identity:   identity{device: uint64(info.Dev), inode: info.Ino},
		size:       info.Size,
		mode:       uint32(info.Mode),
		modified:   info.Mtim.Nano(),
		changed:    info.Ctim.Nano(),
		isDir:      isDir,
		hardLinked: !isDir && info.Nlink > 1,
	}
}
