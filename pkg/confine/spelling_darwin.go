package confine

import (
	"runtime"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
	"golang.org/x/text/unicode/norm"
)

// diskSpelling returns an existing path, free of links, as the disk spells it.
// A Mac's disk takes a name in any letter case and any Unicode form.
func diskSpelling(path string) string {
	file, err := unix.Open(path, unix.O_EVTONLY|unix.O_NONBLOCK|unix.O_NOCTTY|unix.O_CLOEXEC, 0)
	if err != nil {
		return path
	}
	defer func() { _ = unix.Close(file) }()
	// The call takes the buffer's address as a number, so the buffer must not move.
	buffer := new([unix.PathMax]byte)
	var pinner runtime.Pinner
	pinner.Pin(buffer)
	defer pinner.Unpin()
	if _, err := unix.FcntlInt(uintptr(file), unix.F_GETPATH, int(uintptr(unsafe.Pointer(buffer)))); err != nil {
		return path
	}
	// The answer may be another hard link to the file.
	if spelled := unix.ByteSliceToString(buffer[:]); strings.EqualFold(norm.NFC.String(spelled), norm.NFC.String(path)) {
		return spelled
	}
	return path
}
