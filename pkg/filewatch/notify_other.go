//go:build !linux

package filewatch

import "io/fs"

// notifier exists on Linux only. Elsewhere events arrive late, or cost an open file each.
type notifier struct{ limit int }

func newNotifier() *notifier             { return nil }
func (*notifier) add(string, uint64) int { return 0 }
func (*notifier) remove(int)             {}
func (*notifier) drain(func(event)) bool { return true }
func (*notifier) close()                 {}
func hasOtherNames(fs.FileInfo) bool     { return true }
