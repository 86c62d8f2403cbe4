package confine

import (
	"os"
	"path/filepath"
	"testing"
)

func TestRealSpellsAPathAsTheDiskDoes(t *testing.T) {
	base, err := Real(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	made := filepath.Join(base, "Caf\u00e9")
	if err := os.Mkdir(made, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"cAF\u00c9", "Cafe\u0301"} {
		typed, want := filepath.Join(base, name), made
		if _, err := os.Stat(typed); err != nil {
			want = typed // On this disk it is another name.
		}
		if got, err := Real(filepath.Join(typed, "New")); err != nil || got != filepath.Join(want, "New") {
			t.Errorf("%+q: got %+q, %v", name, got, err)
		}
	}
}
