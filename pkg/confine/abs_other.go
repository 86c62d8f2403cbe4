//go:build !windows

package confine

func withVolume(_, path string) string { return path }
func rooted(path string) string        { return path }
