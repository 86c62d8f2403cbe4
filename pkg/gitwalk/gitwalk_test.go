package gitwalk

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dshgo/pkg/filewatch"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func write(root, name, text string) error {
	name = filepath.Join(root, name)
	return errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644))
}

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	root := t.TempDir()
	for name, text := range files {
		must(t, write(root, name, text))
	}
	return root
}

func git(t *testing.T, dir string, args ...string) string {
	t.Helper()
	command := exec.Command("git", append([]string{"-c", "core.ignoreCase=false", "-c", "core.excludesFile="}, args...)...)
	command.Dir, command.Env = dir, []string{"GIT_CONFIG_NOSYSTEM=1", "PATH=" + os.Getenv("PATH")}
	output, err := command.Output()
	must(t, err)
	return string(output)
}

func files(t *testing.T, root string, options Options) []string {
	t.Helper()
	listing, err := Walk(t.Context(), root, options)
	must(t, err, errors.Join(listing.Problems...))
	return listing.Files
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func randomPath(random *rand.Rand) string {
	name := pick(random, "a.go", "b.go", "a.log", "x1", "X1", "#c", "!d", "e f", "[g]", "{h}", "-", "后端.md", "ab")
	for range random.IntN(4) {
		name = pick(random, "a", "b", "src", "x2") + "/" + name
	}
	return name
}

func randomIgnoreFile(random *rand.Rand) string {
	lines := []string{pick(random, "", "", "\ufeff")}
	for range random.IntN(5) {
		var segments []string
		for range pick(random, 1, 1, 1, 2, 2, 3) {
			segments = append(segments, pick(random, "a", "b", "src", "*", "**", "**", "***", "*.go", "a.*", "a*b", "?", "x[0-9]", "[!a]*", "[^a-b].go",
				"[[:upper:]]1", "x[[:digit:]]", "#c", `\#c`, `\!d`, `e\ f`, `\[g]`, "[[]g[]]", "{h}", "[a-]", "[", `a\`, "后*", "*.*", "**.log", "*a*"))
		}
		lines = append(lines, pick(random, "", "", "!")+pick(random, "", "", "/")+strings.Join(segments, "/")+pick(random, "", "", "/")+pick(random, "\n", "\n", "  \n", "\r\n"))
	}
	return strings.Join(lines, "")
}

func TestAgreesWithGit(t *testing.T) {
	random, root := rand.New(rand.NewPCG(1, 1)), t.TempDir()
	git(t, root, "init", "--quiet")
	for range 250 {
		must(t, write(root, randomPath(random), ""))
	}
	for range 150 {
		ignoreFiles := map[string]string{}
		for _, name := range []string{".git/info/exclude", ".gitignore", "a/.gitignore", "a/b/.gitignore", "src/.gitignore"} {
			ignoreFiles[name] = randomIgnoreFile(random)
			must(t, write(root, name, ignoreFiles[name]))
		}
		dir := filepath.Join(root, pick(random, "", "", "a", "a/b"))
		want := strings.FieldsFunc(git(t, dir, "ls-files", "-z", "--others", "--exclude-standard"), func(r rune) bool { return r == 0 })
		if len(want) == 0 && dir != root {
			continue // The folder may itself be ignored, where we differ on purpose.
		}
		if diff := cmp.Diff(want, files(t, dir, Options{}), cmpopts.SortSlices(strings.Compare), cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("in %s with %q (-git +ours):\n%s", dir, ignoreFiles, diff)
		}
	}
}

func TestRepositoriesAndOptions(t *testing.T) {
	root := folderWith(t, map[string]string{
		".git/info/exclude": "excluded\n", ".gitignore": ".*\n*.log\n/ignored\nIcon\r\r\n", "a.log": "", "Icon": "", "ignored/a.log": "",
		".cursor/rules/x.log": "", "skip/x": "", "nested/.git/HEAD": "", "nested/a.log": "",
		"linked/.git": "gitdir: ../.git/worktrees/w\n", ".git/worktrees/w/commondir": "../..\n", "linked/excluded": "", "linked/b.log": "",
	})
	for name, test := range map[string]struct {
		dir     string
		options Options
		want    []string
	}{
		"repositories have their own rules": {want: []string{"Icon", "linked/b.log", "nested/a.log", "skip/x"}},
		"an ignored root is listed":         {dir: "ignored", want: []string{"a.log"}},
		"options": {want: []string{".cursor/rules/x.log", "skip/x"}, options: Options{
			SkipDir:  func(rel string) bool { return rel == "nested" },
			Keep:     func(rel string, isDir bool) bool { return !isDir && path.Base(rel)[0] == 'x' },
			Unignore: func(name string) bool { return name == ".cursor" },
		}},
	} {
		if diff := cmp.Diff(test.want, files(t, filepath.Join(root, test.dir), test.options)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestLinksAreListedAndSpecialFilesAreNot(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there are no FIFOs")
	}
	root := folderWith(t, map[string]string{"dir/file": ""})
	must(t, os.Symlink("..", filepath.Join(root, "dir/up")), exec.Command("mkfifo", filepath.Join(root, ".gitignore")).Run())
	if diff := cmp.Diff([]string{"dir/file", "dir/up"}, files(t, root, Options{})); diff != "" {
		t.Error(diff)
	}
}

func TestLimitsAreReported(t *testing.T) {
	root := folderWith(t, map[string]string{"a/b/c/d/e": "", ".gitignore": strings.Repeat("#", maxIgnoreFileSize+1)})
	listing, err := Walk(t.Context(), root, Options{MaxEntries: 3})
	if err != nil || !listing.Truncated || len(listing.Dirs) != 2 || len(listing.Problems) != 1 {
		t.Errorf("got %+v, %v", listing, err)
	}
}

func TestTreeRecoversFromCancellationAndAVanishedRoot(t *testing.T) {
	root := folderWith(t, map[string]string{"a/old": ""})
	tree := NewTree(root, Options{})
	defer tree.Close()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := tree.List(cancelled); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if listing, changed, err := tree.List(t.Context()); err != nil || !changed || !slices.Equal(listing.Files, []string{"a/old"}) {
		t.Errorf("after cancellation: %+v, %v, %v", listing, changed, err)
	}
	must(t, os.RemoveAll(root))
	if _, _, err := tree.List(t.Context()); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("vanished: %v", err)
	}
	must(t, write(root, "a/new", ""))
	if listing, _, err := tree.List(t.Context()); err != nil || !slices.Equal(listing.Files, []string{"a/new"}) {
		t.Errorf("restored: %+v, %v", listing, err)
	}
}

func TestTreeReadsOnlyWhatChanged(t *testing.T) {
	root := folderWith(t, map[string]string{"busy/file": "", "quiet/file": ""})
	var quietReads atomic.Int32
	tree := NewTree(root, Options{Keep: func(rel string, _ bool) bool {
		if rel == "quiet/file" {
			quietReads.Add(1)
		}
		return true
	}})
	defer tree.Close()
	for settled := false; !settled; settled = len(tree.watch.Changed()) == 0 {
		_, _, err := tree.List(t.Context())
		must(t, err)
	}
	before := quietReads.Load()
	must(t, write(root, "busy/new", ""), write(root, "new", ""))
	if listing, changed, _ := tree.List(t.Context()); !changed || len(listing.Files) != 4 || quietReads.Load() != before {
		t.Errorf("got %+v, changed %v, %d more reads", listing, changed, quietReads.Load()-before)
	}
}

func TestTreeEqualsAFreshWalkAfterAnyChanges(t *testing.T) {
	for kind, statUpTo := range map[string]int{"events": 0, "outgrown": 4, "stamps": filewatch.SmallSet} {
		t.Run(kind, func(t *testing.T) {
			random := rand.New(rand.NewPCG(2, 2))
			repository := folderWith(t, map[string]string{".git/info/exclude": "", "root/file": ""})
			root := filepath.Join(repository, "root")
			tree := &Tree{root: root, watch: filewatch.NewSet(statUpTo)}
			defer tree.Close()
			var previous Listing
			for step := range 600 {
				for range random.IntN(4) {
					changeAtRandom(root, random)
				}
				got, changed, err := tree.List(t.Context())
				want, walkErr := Walk(t.Context(), root, Options{})
				must(t, err, walkErr)
				if diff := cmp.Diff(want, got); diff != "" || changed == cmp.Equal(previous, got) {
					t.Fatalf("step %d, changed %v:\n%s", step, changed, diff)
				}
				previous = got
			}
		})
	}
}

// changeAtRandom ignores errors: a change that cannot be made is as good as none.
func changeAtRandom(root string, random *rand.Rand) {
	someDir := func() string { return filepath.Join(root, path.Dir("./"+pick(random, "a/", "b/")+randomPath(random))) }
	switch random.IntN(12) {
	case 0:
		_ = os.RemoveAll(someDir())
	case 1, 2:
		_ = os.Rename(someDir(), someDir())
	case 3:
		_ = write(root, pick(random, "../.git/info/exclude", "../.gitignore", ".gitignore", "a/.gitignore", "b/a/.gitignore"), randomIgnoreFile(random))
	case 4:
		_ = os.Remove(filepath.Join(root, pick(random, "../.gitignore", ".gitignore", "a/.gitignore")))
	case 5:
		_ = os.Mkdir(filepath.Join(someDir(), gitName), 0o755)
	default:
		_ = write(root, randomPath(random), "")
	}
}

func FuzzPatterns(f *testing.F) {
	f.Add("*.log\n!/a/**/[!b-][[:alpha:]]\\ \n", "a/x/cd ")
	f.Fuzz(func(t *testing.T, text, name string) {
		names := strings.Split(name, "/")
		file := (*rules)(nil).extended(text, 0)
		want := false
		for _, each := range parsePatterns(text) {
			if each.anchored && matchesPath(each.segments, names) || !each.anchored && each.segments[0].matches(names[len(names)-1]) {
				want = !each.negated
			}
		}
		if got := file.ignores(names, true); got != want {
			t.Errorf("indexed: %v, one by one: %v", got, want)
		}
	})
}

func BenchmarkTree(b *testing.B) {
	root := b.TempDir()
	err := write(root, ".gitignore", strings.Repeat("*.log\nnode_modules/\n/dist\n*.py[cod]\n**/build/out\n.env.*\n", 20))
	for i := 0; i < 100_000 && err == nil; i++ {
		err = write(root, fmt.Sprintf("p%d/m%d/file%d.go", i/1000, i/10%100, i), "")
	}
	if err != nil {
		b.Fatal(err)
	}
	tree := NewTree(root, Options{})
	defer tree.Close()
	for name, step := range map[string]func(i int){
		"walk":      func(int) { _, _ = Walk(b.Context(), root, Options{}) },
		"unchanged": func(int) { _, _, _ = tree.List(b.Context()) },
		"one file added": func(i int) {
			_ = write(root, fmt.Sprint("p1/m1/new", i), "")
			_, _, _ = tree.List(b.Context())
		},
	} {
		b.Run(name, func(b *testing.B) {
			_, _, _ = tree.List(b.Context())
			for i := 0; b.Loop(); i++ {
				step(i)
			}
		})
	}
}
