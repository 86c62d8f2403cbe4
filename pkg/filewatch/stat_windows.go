package filewatch

import (
	"os"
	"syscall"
)

func stat(path string) state {
	info, err := os.Stat(path)
	if err != nil {
		return state{}
	}
	current := state{size: info.Size(), mode: uint32(info.Mode()), modified: info.ModTime().UnixNano(), isDir: info.IsDir()}
	if data, ok := info.Sys().(*syscall.Win32FileAttributeData); ok {
		current.changed = data.CreationTime.Nanoseconds()
	}
	return current
}
