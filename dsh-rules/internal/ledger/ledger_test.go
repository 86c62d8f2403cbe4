package ledger

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func homeWith(t *testing.T, triggers string) (home, path string) {
	home = t.TempDir()
	path = filepath.Join(home, "dsh-rules", "triggers.json")
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(triggers), 0o644))
	return home, path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestCountsAddToTheExistingFile(t *testing.T) {
	home, path := homeWith(t, `{"old": 3}`)
	l := Open(home, nil)
	l.Record("/a", "old")
	l.Record("/b", "new")
	want := map[string]Count{"old": {Here: 1, Total: 4}, "new": {Total: 1}}
	for _, reader := range []*Ledger{l, Open(home, nil)} { // pending, then saved
		got, err := reader.Counts("/a")
		must(t, err)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
		must(t, l.Close())
	}
	if saved, _ := os.ReadFile(path); strings.Join(strings.Fields(string(saved)), "") != `{"old":4,"new":1}` {
		t.Errorf("triggers.json is %s", saved)
	}
}

func TestSeveralLedgersLoseNothing(t *testing.T) {
	home := t.TempDir()
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			l := Open(home, nil)
			for range 5 {
				l.Record("/a", "r")
				if err := l.Close(); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	if got, _ := Open(home, nil).Counts("/a"); got["r"] != (Count{Here: 20, Total: 20}) {
		t.Error(got)
	}
}

func TestADamagedFileIsKeptAndReportedByTheTimer(t *testing.T) {
	home, path := homeWith(t, "{oops")
	reports := make(chan error, 1)
	l := Open(home, func(err error) { reports <- err })
	l.Record("/a", "r")
	report := <-reports
	must(t, l.Close())
	if backups, _ := filepath.Glob(path + "*.bak"); len(backups) != 1 || !strings.Contains(report.Error(), backups[0]) {
		t.Errorf("backups %v, report %v", backups, report)
	}
}

func TestWhatCannotBeSavedIsTriedAgain(t *testing.T) {
	home := t.TempDir()
	obstacle := filepath.Join(home, "dsh-rules")
	must(t, os.WriteFile(obstacle, nil, 0o644))
	l := Open(home, nil)
	l.Record("/a", "r")
	if l.Close() == nil {
		t.Fatal("the failure is not reported")
	}
	must(t, os.Remove(obstacle))
	must(t, l.Close())
	if got, _ := Open(home, nil).Counts("/a"); got["r"] != (Count{Here: 1, Total: 1}) {
		t.Error(got)
	}
}
