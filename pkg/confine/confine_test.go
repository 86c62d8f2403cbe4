//go:build unix

package confine

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// fixture returns a root with every kind of link in it, and the folder beside it.
func fixture(t *testing.T) (root *Root, outside string) {
	t.Helper()
	base, err := Real(t.TempDir())
	inside, outside := filepath.Join(base, "root"), filepath.Join(base, "root-outside")
	must(t, err, os.MkdirAll(filepath.Join(inside, "real/deep"), 0o755), os.Mkdir(outside, 0o755))
	for name, target := range map[string]string{
		"relative": "real", "absolute": filepath.Join(inside, "real"), "round": "../root/real", "deep": "real/deep",
		"dangling": "real/new", "climbing": "deep/../new", "loop": "loop",
		"out": "../root-outside", "absolute-out": outside, "dangling-out": filepath.Join(outside, "new"),
	} {
		must(t, os.Symlink(target, filepath.Join(inside, name)))
	}
	root, err = Open(inside)
	must(t, err)
	t.Cleanup(func() { _ = root.Close() })
	return root, outside
}

func TestResolve(t *testing.T) {
	root, _ := fixture(t)
	for name, want := range map[string]string{
		"": ".", "relative/a/b": "real/a/b", "absolute/a": "real/a", "round": "real", "dangling/x": "real/new/x",
		"climbing": "real/new", root.Path() + "/absolute": "real", "..hidden": "..hidden",
	} {
		if got, err := root.Resolve(name); err != nil || got != want {
			t.Errorf("Resolve(%q) = %q, %v; want %q", name, got, err, want)
		}
		if filepath.IsLocal(name) && !Inside(root.Path(), filepath.Join(root.Path(), name)) {
			t.Errorf("%q is not Inside", name)
		}
	}
	if got, err := root.Resolve("loop/x"); err == nil {
		t.Errorf("a loop resolves to %q", got)
	}
}

func TestNothingReachesOutside(t *testing.T) {
	root, outside := fixture(t)
	for _, dir := range []string{"out", "absolute-out", "dangling-out", "../root-outside", outside} {
		name := filepath.Join(dir, "x")
		_, openErr := root.OpenFile(name, os.O_CREATE|os.O_WRONLY, 0o644)
		_, subErr := root.Sub(dir)
		_, listErr := root.ReadDir(dir)
		_, statErr := root.Lstat(name)
		for i, err := range []error{
			openErr, subErr, listErr, statErr, root.Create(name, nil, 0o644), root.Replace(name, nil, 0o644), root.Replace(dir, nil, 0o644),
			root.MkdirAll(name, 0o755), root.Remove(name), root.RemoveAll(name),
		} {
			if !errors.Is(err, ErrOutside) {
				t.Errorf("%s, operation %d: %v", dir, i, err)
			}
		}
		if Inside(root.Path(), root.absolute(name)) {
			t.Errorf("%s is Inside", name)
		}
	}
	if left, _ := os.ReadDir(outside); len(left) > 0 {
		t.Errorf("written outside: %v", left)
	}
}

func TestLinkSwappedInMeanwhileCannotEscape(t *testing.T) {
	root, outside := fixture(t)
	in := func(name string) string { return filepath.Join(root.Path(), name) }
	stop, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			for _, name := range []string{"real", "absolute-out"} {
				_ = os.Rename(in(name), in("swapped"))
				_ = os.Rename(in("swapped"), in(name))
			}
			select {
			case <-stop:
				return
			default:
			}
		}
	}()
	for range 3000 {
		if file, err := root.OpenFile("swapped/x", os.O_CREATE|os.O_WRONLY, 0o644); err == nil {
			_ = file.Close()
		}
		_ = root.MkdirAll("swapped/y", 0o755)
	}
	close(stop)
	<-stopped
	if left, _ := os.ReadDir(outside); len(left) > 0 {
		t.Errorf("written outside: %v", left)
	}
}

func TestLinksThatStayInsideWork(t *testing.T) {
	root, _ := fixture(t)
	must(t, root.MkdirAll("absolute/a/b", 0o755), root.Create("round/a/file", []byte("x"), 0o644))
	sub, err := root.Sub("absolute/a")
	must(t, err)
	defer sub.Close()
	entries, err := sub.ReadDir(".")
	if err != nil || len(entries) != 2 || entries[1].Name() != "file" {
		t.Errorf("got %v, %v", entries, err)
	}
	must(t, root.Remove("absolute"))
	if _, err := root.Lstat("real/a/file"); err != nil {
		t.Errorf("removing a link took its target: %v", err)
	}
}

func TestCreateIsExclusive(t *testing.T) {
	root, _ := fixture(t)
	must(t, root.Create("real/file", []byte("first"), 0o644))
	for _, name := range []string{"real/file", "dangling", "dangling-out", "real"} {
		if err := root.Create(name, []byte("second"), 0o644); !errors.Is(err, fs.ErrExist) {
			t.Errorf("%s: %v", name, err)
		}
	}
	entries, _ := root.ReadDir("real")
	if content, _ := root.OS().ReadFile("real/file"); string(content) != "first" || len(entries) != 2 {
		t.Errorf("content %q, folder %v", content, entries)
	}
}

func TestReplaceKeepsModeAndLink(t *testing.T) {
	root, _ := fixture(t)
	must(t, root.Create("real/new", nil, 0o600), root.OS().Chmod("real/new", 0o660), root.Replace("dangling", []byte("text"), 0o644))
	link, _ := root.Lstat("dangling")
	file, _ := root.Lstat("real/new")
	if link.Mode()&fs.ModeSymlink == 0 || file.Mode() != 0o660 || file.Size() != 4 {
		t.Errorf("link %v, file %v of %d bytes", link.Mode(), file.Mode(), file.Size())
	}
}

func TestFIFOBlocksNothing(t *testing.T) {
	root, _ := fixture(t)
	must(t, syscall.Mkfifo(root.absolute("fifo"), 0o644))
	_, openErr := Open(root.absolute("fifo"))
	_, subErr := root.Sub("fifo")
	_, listErr := root.ReadDir("fifo")
	for i, err := range []error{openErr, subErr, listErr, root.Replace("fifo", nil, 0o644)} {
		if err == nil {
			t.Errorf("operation %d succeeded", i)
		}
	}
}
