//go:build !darwin

package confine

// diskSpelling has nothing to do here: on Windows, filepath.EvalSymlinks has done it.
func diskSpelling(path string) string { return path }
