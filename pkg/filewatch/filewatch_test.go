package filewatch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func write(path, text string) error {
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644))
}

func eventually(t *testing.T, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("an untouched path never counts as unchanged")
		}
	}
}

func TestStampSeesEveryQuickEditOfTheSameSize(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	for i := range 200 {
		stamp := Take(path)
		must(t, write(path, strconv.Itoa(i%10)))
		if !stamp.Changed() {
			t.Fatalf("edit %d was missed", i)
		}
	}
	eventually(t, func() bool { return !Take(path).Changed() })
}

func TestSetReportsWhatChangedAndSettles(t *testing.T) {
	watched := []string{"top/root", "top/root/dir", "top/root/dir/file", "top/root/dir/missing", "top/root/link", "top/root/hard", "top/root/quiet"}
	type scenario struct {
		change func(in func(string) string) error
		want   string
	}
	for name, test := range map[string]scenario{
		"edit":   {func(in func(string) string) error { return write(in("top/root/dir/file"), "2") }, "top/root/dir/file"},
		"create": {func(in func(string) string) error { return write(in("top/root/dir/missing"), "2") }, "top/root/dir/missing"},
		"name":   {func(in func(string) string) error { return write(in("top/root/dir/other"), "2") }, "top/root/dir"},
		"rename over": {func(in func(string) string) error {
			return errors.Join(write(in("new"), "2"), os.Rename(in("new"), in("top/root/dir/file")))
		}, "top/root/dir/file"},
		"folder moved":   {func(in func(string) string) error { return os.Rename(in("top/root/dir"), in("away")) }, "top/root/dir/file"},
		"ancestor moved": {func(in func(string) string) error { return os.Rename(in("top"), in("away")) }, "top/root/dir/file"},
		"link's target":  {func(in func(string) string) error { return write(in("target"), "2") }, "top/root/link"},
		"hard link":      {func(in func(string) string) error { return write(in("twin"), "2") }, "top/root/hard"},
	} {
		for kind, statUpTo := range map[string]int{"events": 0, "opened": 0, "outgrown": 4, "stamps": SmallSet} {
			t.Run(name+"/"+kind, func(t *testing.T) {
				if runtime.GOOS == "windows" {
					t.Skip("making links needs a privilege")
				}
				t.Parallel()
				base, set := t.TempDir(), NewSet(statUpTo)
				defer set.Close()
				in := func(name string) string { return filepath.Join(base, name) }
				must(t, write(in("top/root/dir/file"), "1"), write(in("top/root/quiet"), "1"), write(in("target"), "1"), write(in("twin"), "1"),
					os.Symlink(in("target"), in("top/root/link")), os.Link(in("twin"), in("top/root/hard")))
				add := func(path string) {
					if info, err := os.Lstat(path); kind == "opened" && err == nil && info.Mode().IsRegular() {
						must(t, set.AddOpening(path, func() (fs.FileInfo, error) { return info, nil }))
					} else {
						set.Add(path)
					}
				}
				settle := func() bool {
					for _, path := range set.Changed() {
						add(path)
					}
					return len(set.Changed()) == 0
				}
				for _, path := range watched {
					add(in(path))
				}
				eventually(t, settle)
				must(t, test.change(in))
				got := set.Changed()
				if !slices.Contains(got, in(test.want)) || slices.Contains(got, in("top/root/quiet")) != (name == "ancestor moved") {
					t.Errorf("got %q", got)
				}
				eventually(t, settle)
			})
		}
	}
}

func TestSetSurvivesAFloodOfEvents(t *testing.T) {
	dir, set := t.TempDir(), NewSet(0)
	defer set.Close()
	last := filepath.Join(dir, "last")
	set.Add(dir)
	set.Add(last)
	// Alternating between two files keeps the kernel from merging the events, so its queue overflows.
	one, two := filepath.Join(dir, "1"), filepath.Join(dir, "2")
	must(t, write(one, ""), write(two, ""))
	for range 10_000 {
		must(t, os.Chmod(one, 0o644), os.Chmod(two, 0o644))
	}
	must(t, write(last, "x"))
	if got := set.Changed(); !slices.Contains(got, last) {
		t.Errorf("got %q", got)
	}
}

func TestAChangeSurvivesTheSwitchToEvents(t *testing.T) {
	dir, set := t.TempDir(), NewSet(2)
	defer set.Close()
	file := filepath.Join(dir, "file")
	must(t, write(file, "1"))
	eventually(t, func() bool { return !Take(file).Changed() })
	set.Add(dir)
	set.Add(file)
	must(t, write(file, "2"))

	set.Add(filepath.Join(dir, "third"))

	if changed := set.Changed(); !slices.Contains(changed, file) {
		t.Errorf("only %q changed", changed)
	}
}
