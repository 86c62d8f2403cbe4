package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"dshgo/workspace-plus/internal/folders"
)

// adder returns the command that adds a label. testscript.Main has put the executable on PATH.
func adder(home, label string) *exec.Cmd {
	command := exec.Command("workspace-plus", "add", "--workspace", home, "--note", strings.Repeat("n", 200), label, home)
	command.Env = append(os.Environ(), "DSH_HOME="+home)
	return command
}

func TestEightWritersLoseNoLabel(t *testing.T) {
	const writers, each = 8, 50
	home := t.TempDir()
	var group sync.WaitGroup
	for writer := range writers {
		group.Go(func() {
			for i := range each {
				if output, err := adder(home, fmt.Sprintf("w%d-%d", writer, i)).CombinedOutput(); err != nil {
					t.Errorf("%v: %s", err, output)
				}
			}
		})
	}
	group.Wait()
	if w := folders.Open(home).Workspace(home, folders.Default{}); len(w.Dirs) != writers*each {
		t.Errorf("%d labels are left of %d. %s", len(w.Dirs), writers*each, w.FileProblem)
	}
}

func TestAKilledWriterLeavesAWholeFile(t *testing.T) {
	home := t.TempDir()
	store := folders.Open(home)
	acknowledged := []string{"first"}
	if err := adder(home, "first").Run(); err != nil {
		t.Fatal(err)
	}
	// The delay follows the length of a run, up after a kill and down after a finish, so that most
	// kills land near its end, where the file is written.
	killed := 0
	for i, delay := 0, time.Millisecond; i < 150; i++ {
		label := fmt.Sprint("l", i)
		writer := adder(home, label)
		if err := writer.Start(); err != nil {
			t.Fatal(err)
		}
		timer := time.AfterFunc(delay, func() { _ = writer.Process.Kill() })
		if writer.Wait() == nil {
			acknowledged, delay = append(acknowledged, label), delay*3/4
		} else {
			killed, delay = killed+1, delay*9/8
		}
		timer.Stop()

		if content, err := os.ReadFile(store.Path()); err != nil || !json.Valid(content) {
			t.Fatalf("after round %d the file is not whole (%v):\n%s", i, err, content)
		}
	}
	if err := adder(home, "last").Run(); err != nil || killed == 0 || len(acknowledged) == 1 {
		t.Fatalf("%d killed, %d finished, and the next writer: %v", killed, len(acknowledged)-1, err)
	}
	w := store.Workspace(home, folders.Default{})
	for _, label := range acknowledged {
		if _, found := w.Find(label); !found {
			t.Errorf("%s was acknowledged and is lost", label)
		}
	}
}
