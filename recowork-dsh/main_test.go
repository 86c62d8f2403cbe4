package main

import (
	"fmt"
	"io/fs"
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"dshgo/pkg/cliapp/clitest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"recowork-dsh": main, "files": files, "stand-in-npx": standInNpx})
}

func TestScripts(t *testing.T) { clitest.Run(t) }

// files prints the paths of all that is in a folder, other than folders.
func files() {
	check(fs.WalkDir(os.DirFS(os.Args[1]), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			fmt.Println(path)
		}
		return err
	}))
}

func check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "rw:", err)
		os.Exit(1)
	}
}
