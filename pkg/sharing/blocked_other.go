//go:build !windows

package sharing

func blocksOpen(error) bool   { return false }
func blocksRename(error) bool { return false }
