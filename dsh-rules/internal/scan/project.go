package scan

import (
	"os"
	"path/filepath"
)

// ProjectOf returns the folder whose rules govern dir: the nearest, from dir upwards, that has
// stream rules of its own or is the top of a repository. Without one, it is dir itself.
func ProjectOf(dir string) string {
	home, _ := os.UserHomeDir() // Its rules are the user's, and mark no project.
	for folder := dir; folder != home && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		for _, mark := range []string{".omp/rules", ".dsh/rules", ".git"} {
			if _, err := os.Stat(filepath.Join(folder, mark)); err == nil {
				return folder
			}
		}
	}
	return dir
}
