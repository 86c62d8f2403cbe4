package confine

import (
	"errors"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestAbs(t *testing.T) {
	for path, want := range map[string]string{
		`src/a.go`: `C:\shop\src\a.go`, `..\api`: `C:\api`, `D:/api/`: `D:\api`,
		`\api`: `C:\api`, `/shop/a.go`: `C:\shop\a.go`, `c:src`: `C:\shop\src`,
		`\\?\C:\shop\a.go`: `C:\shop\a.go`, `\\.\C:\shop`: `C:\shop`,
		`\\host\share\a`: `\\host\share\a`, `\\?\UNC\host\share\a`: `\\host\share\a`,
	} {
		if got := Abs(`C:\shop`, path); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestRelAtTheTopOfAShare(t *testing.T) {
	for _, root := range []string{`\\host\share`, `\\host\share\`} {
		for path, want := range map[string]string{`\\host\share`: ".", `//HOST/share/`: ".", `\\host\share\a`: "a", `\\host\other`: ""} {
			if got, _ := Rel(root, path); got != want {
				t.Errorf("%s from %s: got %q, want %q", path, root, got, want)
			}
		}
	}
}

func TestAJunctionIsALink(t *testing.T) {
	root, err := Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = root.Close() }()
	if output, err := exec.Command("cmd", "/c", "mklink", "/J", filepath.Join(root.Path(), "out"), t.TempDir()).CombinedOutput(); err != nil {
		t.Fatalf("mklink: %v: %s", err, output)
	}
	if got, err := root.Resolve(`out\new`); !errors.Is(err, ErrOutside) {
		t.Errorf("got %q, %v", got, err)
	}
}
