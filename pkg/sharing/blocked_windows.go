package sharing

import (
	"errors"

	"golang.org/x/sys/windows"
)

func blocksOpen(err error) bool { return errors.Is(err, windows.ERROR_SHARING_VIOLATION) }

// blocksRename includes "access denied", which is what an open target, or an open file in a folder, causes.
func blocksRename(err error) bool {
	return blocksOpen(err) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}
