package statefile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dshgo/pkg/textfile"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func fileWith(t *testing.T, content string) *File[state] {
	t.Helper()
	path := filepath.Join(t.TempDir(), "state.json")
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return New[state](path)
}

func contentOf(path string) string {
	content, _ := os.ReadFile(path)
	return string(content)
}

func addDir(label string) func(*state) error {
	return func(s *state) error {
		s.Dirs = append(s.Dirs, dir{Label: label})
		return nil
	}
}

func TestMissingFileIsEmptyAndIsCreated(t *testing.T) {
	file := New[state](filepath.Join(t.TempDir(), "new", "state.json"))
	if got := file.Read(); got.Problem != nil || len(got.Value.Dirs) != 0 {
		t.Errorf("got %+v", got)
	}
	backup, err := file.Update(addDir("a"))
	if got := file.Read(); err != nil || backup != "" || len(got.Value.Dirs) != 1 {
		t.Errorf("got %+v, %q, %v", got, backup, err)
	}
}

func TestAWriteOutwaitsAReader(t *testing.T) {
	file := fileWith(t, "")
	reader, err := os.Open(file.Path())
	must(t, err)
	time.AfterFunc(100*time.Millisecond, func() { _ = reader.Close() })
	_, err = file.Update(addDir("a"))
	must(t, err, file.Read().Problem)
	if got := file.Read().Value.Dirs; len(got) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestReadSeesQuickEditsAndSharesUnchangedValues(t *testing.T) {
	file := fileWith(t, "")
	for i := range 200 {
		must(t, os.WriteFile(file.Path(), fmt.Appendf(nil, `{"version": %d}`, i%10), 0o600))
		got := file.Read().Value
		if got.Version != i%10 || file.Read().Value != got {
			t.Fatalf("edit %d: got %+v", i, got)
		}
	}
}

func TestWhatCannotBeUnderstoodIsReportedAndBackedUp(t *testing.T) {
	for content, wantProblem := range map[string]string{
		"{\n\"version\": 1,\n\"dirs\": [":         "line 4",
		"[1]":                                     "expected an object, found array",
		"{\"x\": \"\xb9\xe6\"}":                   "not UTF-8",
		"\x00\x00\x00":                            "damaged",
		"/**/" + strings.Repeat("[", 1<<20):       "nested more than",
		"{\n\"dirs\": {\"label\": \"precious\"}}": "line 2: expected an array, found object, in dirs",
	} {
		file := fileWith(t, content)
		if got := file.Read(); !strings.Contains(fmt.Sprint(got.Problem), wantProblem) || got.Value.Version != 0 {
			t.Errorf("want %q, got %+v", wantProblem, got)
		}
		backup, err := file.Update(addDir("a"))
		if got := file.Read(); err != nil || contentOf(backup) != content || got.Problem != nil || len(got.Value.Dirs) != 1 {
			t.Errorf("%s: backup %q, %v, then %+v", wantProblem, backup, err, got)
		}
	}
}

func TestWrongTypeCostsOnlyItsValue(t *testing.T) {
	file := fileWith(t, `{"version": "one", "dirs": [{"label": "a"}]}`)
	backup, err := file.Update(addDir("b"))
	if got := file.Read(); err != nil || backup != "" || got.Problem == nil || len(got.Value.Dirs) != 2 || !strings.Contains(contentOf(file.Path()), `"one"`) {
		t.Errorf("got %+v, %q, %v", got, backup, err)
	}
}

func TestARepeatedKeyIsReportedAndBackedUpBeforeItChanges(t *testing.T) {
	const content = `{"dirs": [{"label": "hidden"}], "dirs": [{"label": "seen"}]}`
	file := fileWith(t, content)
	if got := file.Read(); !strings.Contains(fmt.Sprint(got.Problem), `"dirs" stands twice`) || got.Value.Dirs[0].Label != "seen" {
		t.Errorf("got %+v", got)
	}
	backup, err := file.Update(func(s *state) error { s.Dirs[0].Label = "renamed"; return nil })
	if err != nil || contentOf(backup) != content {
		t.Errorf("backup %q, %v", backup, err)
	}
	if got := fileWith(t, "{\"x\": [{\"a\": 1, // again\n"+`"\u0061": 2,}]}`).Read(); !strings.Contains(fmt.Sprint(got.Problem), `line 2: the key "a" stands twice`) {
		t.Errorf("got %+v", got)
	}
}

func TestFailedChangeWritesNothing(t *testing.T) {
	file, refusal := fileWith(t, "damaged"), errors.New("no")
	_, err := file.Update(func(s *state) error { s.Version = 1; return refusal })
	if !errors.Is(err, refusal) || contentOf(file.Path()) != "damaged" {
		t.Errorf("got %v, %q", err, contentOf(file.Path()))
	}
}

func TestUnreadableFileIsNeverOverwritten(t *testing.T) {
	file := fileWith(t, "{}")
	must(t, os.Truncate(file.Path(), 100<<20))
	_, err := file.Update(addDir("a"))
	info, _ := os.Stat(file.Path())
	if !errors.Is(err, textfile.ErrTooLarge) || !errors.Is(file.Read().Problem, textfile.ErrTooLarge) || info.Size() != 100<<20 {
		t.Errorf("got %v, and %d bytes", err, info.Size())
	}
}

func TestBackupsNeverReplaceEachOther(t *testing.T) {
	file := fileWith(t, "")
	backups := map[string]string{}
	for i := range 20 {
		backup, err := Backup(file.Path(), "owner", fmt.Append(nil, i))
		must(t, err)
		backups[fmt.Sprint(i)] = backup
	}
	for want, backup := range backups {
		if contentOf(backup) != want || !strings.HasPrefix(backup, file.Path()+".owner.") {
			t.Errorf("%s holds %q, want %q", backup, contentOf(backup), want)
		}
	}
}
