package filewatch

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

const (
	replacedEvents   = unix.IN_CREATE | unix.IN_DELETE | unix.IN_MOVE | unix.IN_DELETE_SELF | unix.IN_MOVE_SELF
	editedEvents     = unix.IN_MODIFY | unix.IN_ATTRIB
	leastUserWatches = 8192
	zfsMagic         = 0x2fc12fc1
)

// notifier reads inotify on demand. The kernel queues an event before the call
// that caused it returns, so draining the queue misses nothing; a library that
// forwards events through a goroutine cannot promise that.
type notifier struct {
	fd      int
	buffer  []byte
	devices map[uint64]bool
	// limit leaves most of the user's watches to DSH and editors, which fail without any.
	limit int
}

func newNotifier() *notifier {
	fd, err := unix.InotifyInit1(unix.IN_NONBLOCK | unix.IN_CLOEXEC)
	if err != nil {
		return nil
	}
	setting, _ := os.ReadFile("/proc/sys/fs/inotify/max_user_watches")
	allowed, err := strconv.Atoi(strings.TrimSpace(string(setting)))
	if err != nil {
		allowed = leastUserWatches
	}
	return &notifier{fd: fd, buffer: make([]byte, 16<<10), devices: map[uint64]bool{}, limit: allowed / 4}
}

// add returns the folder's watch, or zero if it cannot have one.
func (n *notifier) add(dir string, device uint64) int {
	local, known := n.devices[device]
	if !known {
		local = onLocalDisk(dir)
		n.devices[device] = local
	}
	if !local {
		return 0
	}
	watch, err := unix.InotifyAddWatch(n.fd, dir, replacedEvents|editedEvents|unix.IN_ONLYDIR|unix.IN_EXCL_UNLINK)
	if err != nil {
		return 0
	}
	return watch
}

// onLocalDisk is false for network and shared disks, which accept a watch but
// say nothing of changes made from the other side.
func onLocalDisk(dir string) bool {
	var disk unix.Statfs_t
	if unix.Statfs(dir, &disk) != nil {
		return false
	}
	switch uint32(disk.Type) {
	case unix.EXT4_SUPER_MAGIC, unix.XFS_SUPER_MAGIC, unix.BTRFS_SUPER_MAGIC, unix.F2FS_SUPER_MAGIC,
		unix.BCACHEFS_SUPER_MAGIC, unix.TMPFS_MAGIC, unix.OVERLAYFS_SUPER_MAGIC, zfsMagic:
		return true
	}
	return false
}

// hasOtherNames reports whether a file can be changed through a folder that is not watched.
func hasOtherNames(info fs.FileInfo) bool {
	details, ok := info.Sys().(*syscall.Stat_t)
	return !ok || details.Nlink > 1
}

func (n *notifier) remove(watch int) {
	// The kernel has already dropped the watch of a deleted folder.
	_, _ = unix.InotifyRmWatch(n.fd, uint32(watch))
}

// drain passes on the queued events, and reports whether none was lost.
func (n *notifier) drain(apply func(event)) (complete bool) {
	complete = true
	for {
		size, err := unix.Read(n.fd, n.buffer)
		if err != nil {
			return complete && errors.Is(err, unix.EAGAIN)
		}
		for rest := n.buffer[:size]; len(rest) > 0; {
			// struct inotify_event: watch, mask, cookie, name length, name.
			mask := binary.NativeEndian.Uint32(rest[4:])
			end := unix.SizeofInotifyEvent + binary.NativeEndian.Uint32(rest[12:])
			complete = complete && mask&unix.IN_Q_OVERFLOW == 0
			apply(event{
				watch:    int(int32(binary.NativeEndian.Uint32(rest))),
				name:     unix.ByteSliceToString(rest[unix.SizeofInotifyEvent:end]),
				replaced: mask&editedEvents == 0,
			})
			rest = rest[end:]
		}
	}
}

func (n *notifier) close() { _ = unix.Close(n.fd) }
