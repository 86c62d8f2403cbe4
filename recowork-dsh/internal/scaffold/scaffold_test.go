package scaffold

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"dshgo/pkg/confine"
	"dshgo/recowork-dsh/internal/initializer"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/template"
)

var choice = template.Choice{ID: template.Learning, Locale: template.Chinese}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// source is the embedded initializer with a fixed date, and a hook for what happens while it runs.
type source func(*initializer.Generated)

func (change source) Generate(ctx context.Context, request initializer.Request) (initializer.Generated, error) {
	generated := must(initializer.Embedded{}.Generate(ctx, request))
	generated.Manifest = must(manifest.Encode(request.Choice, generated.Files, manifest.Generator{}, time.Unix(0, 0)))
	if change != nil {
		change(&generated)
	}
	return generated, nil
}

func open(t *testing.T, dir string) *confine.Root {
	root := must(confine.Open(dir))
	t.Cleanup(func() { _ = root.Close() })
	return root
}

func makeProject(dir string) string {
	must(0, os.MkdirAll(filepath.Join(dir, "工作方法"), 0o755))
	for _, name := range []string{"AGENTS.md", "README.md", "工作方法/mine.md"} {
		must(0, os.WriteFile(filepath.Join(dir, name), []byte("mine\r\n"), 0o644))
	}
	return dir
}

// tree is empty for a missing folder.
func tree(dir string) map[string]string {
	found := map[string]string{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(filepath.Join(dir, path)); err == nil && path != "." {
			found[path] = string(data)
		}
		return nil
	})
	return found
}

func mustEqual(t *testing.T, want, got map[string]string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatal(diff)
	}
}

func TestCreateKeepsAnEmptyFolderItself(t *testing.T) {
	root := open(t, t.TempDir())
	must(0, root.MkdirAll("mine", 0o700))
	before := must(root.Lstat("mine"))
	must(Create(t.Context(), root, "mine", choice, source(nil)))
	if after := must(root.Lstat("mine")); !os.SameFile(before, after) || after.Mode() != before.Mode() {
		t.Errorf("the folder was replaced: its mode is %v", after.Mode())
	}
	if entries := must(root.ReadDir(".")); len(entries) != 1 {
		t.Errorf("the parent holds %v", entries)
	}
}

func TestWorkDoneInAFolderLeftAsideSurvives(t *testing.T) {
	root, aside := open(t, t.TempDir()), StagingName+"-left"
	must(0, root.MkdirAll("mine", 0o755))
	files := []template.File{{Path: manifest.FileName, Data: []byte("{}")}}
	if err := standIn(root, "mine", aside, files); err != nil {
		t.Skipf("this disk cannot swap two folders: %v", err)
	}
	must(0, root.Create(filepath.Join(aside, "notes.md"), []byte("mine"), 0o644))
	must(0, work(root, "another"))
	mustEqual(t, map[string]string{manifest.FileName: "{}"}, tree(filepath.Join(root.Path(), "mine")))
	mustEqual(t, map[string]string{"notes.md": "mine"}, tree(filepath.Join(root.Path(), aside)))
}

func TestFailedCreateLeavesNothing(t *testing.T) {
	// The last file cannot be written, as on a full disk.
	failing := source(func(generated *initializer.Generated) {
		generated.Files = append(generated.Files, template.File{Path: "README.md/below-a-file"})
	})
	root := open(t, t.TempDir())
	must(0, root.MkdirAll("empty", 0o755))
	for _, rel := range []string{"empty", "missing", filepath.Join("missing", "deeper")} {
		if _, err := Create(t.Context(), root, rel, choice, failing); err == nil || strings.Contains(err.Error(), StagingName) {
			t.Errorf("%s: got %v", rel, err)
		}
		mustEqual(t, map[string]string{"empty": ""}, tree(root.Path()))
	}
}

func TestFailedImportIsRolledBack(t *testing.T) {
	// Somebody takes a name between the plan and the writing. The manifest's comes after AGENTS.md is edited.
	for _, taken := range []string{"示例", manifest.FileName} {
		project := open(t, makeProject(t.TempDir()))
		planned := must(plan(project, choice, must(source(nil).Generate(t.Context(), initializer.Request{Choice: choice}))))
		must(0, project.Create(taken, []byte("theirs"), 0o644))
		before := tree(project.Path())
		if apply(project, planned.changes) == nil {
			t.Errorf("%s was overwritten", taken)
		}
		mustEqual(t, before, tree(project.Path()))
	}
}

func TestWhatChangesWhileTheInitializerRunsIsSeen(t *testing.T) {
	root, outside := open(t, t.TempDir()), t.TempDir()
	must(0, root.MkdirAll("team", 0o755))
	swap := source(func(*initializer.Generated) {
		must(0, root.Remove("team"))
		if err := os.Symlink(outside, filepath.Join(root.Path(), "team")); err != nil {
			t.Skip(err)
		}
	})
	if _, err := Create(t.Context(), root, filepath.Join("team", "new"), choice, swap); !errors.Is(err, confine.ErrOutside) {
		t.Errorf("got %v", err)
	}
	project := open(t, makeProject(t.TempDir()))
	link := source(func(*initializer.Generated) {
		must(0, os.Symlink(outside, filepath.Join(project.Path(), "学习空间")))
	})
	if _, err := Import(t.Context(), project, choice, link); err == nil {
		t.Error("the import followed a link")
	}
	mustEqual(t, map[string]string{}, tree(outside))
}

func TestRivalsDoNotMix(t *testing.T) {
	root := open(t, t.TempDir())
	makeProject(filepath.Join(root.Path(), "old"))
	must(0, root.MkdirAll("empty", 0o755))
	var group sync.WaitGroup
	var won atomic.Int32
	for i := range 12 {
		group.Go(func() {
			if work(root, []string{"old", "empty", "new"}[i%3]) == nil {
				won.Add(1)
			}
		})
	}
	group.Wait()
	if won.Load() != 3 {
		t.Errorf("%d of the rivals for 3 folders succeeded", won.Load())
	}
	created, imported := finished(t)
	mustEqual(t, created, tree(filepath.Join(root.Path(), "new")))
	mustEqual(t, created, tree(filepath.Join(root.Path(), "empty")))
	mustEqual(t, imported, tree(filepath.Join(root.Path(), "old")))
}

// work imports the folders whose names start with "old", and creates the others.
func work(root *confine.Root, name string) error {
	if !strings.HasPrefix(name, "old") {
		_, err := Create(context.Background(), root, name, choice, source(nil))
		return err
	}
	project := must(root.Sub(name))
	defer project.Close()
	_, err := Import(context.Background(), project, choice, source(nil))
	return err
}

func finished(t *testing.T) (created, imported map[string]string) {
	root := open(t, t.TempDir())
	makeProject(filepath.Join(root.Path(), "old"))
	must(0, errors.Join(work(root, "new"), work(root, "old")))
	return tree(filepath.Join(root.Path(), "new")), tree(filepath.Join(root.Path(), "old"))
}

const (
	victimVariable = "RECOWORK_TEST_VICTIM"
	victimFolders  = 4
)

// TestMain doubles as the process that TestKilled kills.
func TestMain(m *testing.M) {
	prefix := os.Getenv(victimVariable)
	if prefix == "" {
		os.Exit(m.Run())
	}
	root := must(confine.Open(filepath.Dir(prefix)))
	fmt.Println("working")
	for i := range victimFolders {
		must(0, work(root, filepath.Base(prefix)+strconv.Itoa(i)))
	}
}

func TestKilled(t *testing.T) {
	created, imported := finished(t)
	random := rand.New(rand.NewPCG(1, 2))
	interrupted := 0
	// On a busy machine a kill may come too early or too late, so rounds go on until enough have hit.
	for round := 0; round < 18 || interrupted < 6; round++ {
		if round == 600 {
			t.Fatalf("only %d kills interrupted anything", interrupted)
		}
		root, kind := open(t, t.TempDir()), []string{"new", "empty", "old"}[round%3]
		folder := func(i int) string { return filepath.Join(root.Path(), kind+strconv.Itoa(i)) }
		if kind == "empty" && runtime.GOOS == "windows" {
			continue // An empty folder is filled in view there.
		}
		for i := range victimFolders {
			switch kind {
			case "empty":
				must(0, os.Mkdir(folder(i), 0o755))
			case "old":
				makeProject(folder(i))
			}
		}
		victim := exec.Command(must(os.Executable()))
		victim.Env = append(os.Environ(), victimVariable+"="+filepath.Join(root.Path(), kind))
		output := bufio.NewReader(must(victim.StdoutPipe()))
		must(0, victim.Start())
		must(output.ReadString('\n'))
		time.Sleep(time.Duration(random.IntN(4000+500*round)) * time.Microsecond)
		_ = victim.Process.Kill()
		_ = victim.Wait()

		for path := range tree(root.Path()) {
			if !strings.Contains(filepath.Dir(path), StagingName) && strings.Contains(path, StagingName) {
				interrupted++
			}
		}
		for i := range victimFolders {
			left, want := tree(folder(i)), created
			if _, err := os.Stat(folder(i)); err != nil && kind != "new" {
				t.Fatalf("the user's folder is gone: %v", err)
			}
			if kind == "old" {
				want = imported
			} else if len(left) > 0 {
				mustEqual(t, created, left)
			}
			if _, done := left[manifest.FileName]; !done {
				must(0, work(root, filepath.Base(folder(i))))
			}
			mustEqual(t, want, tree(folder(i)))
		}
		entries := slices.DeleteFunc(must(root.ReadDir(".")), func(entry fs.DirEntry) bool {
			return kind == "empty" && strings.HasPrefix(entry.Name(), StagingName+"-")
		})
		if len(entries) != victimFolders {
			t.Fatalf("left behind: %v", entries)
		}
	}
}
