//go:build unix

package statefile

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// TestMain turns the test binary into a writer when a test starts it as one.
func TestMain(m *testing.M) {
	if len(os.Args) != 5 || os.Args[1] != "writer" {
		os.Exit(m.Run())
	}
	if err := runWriter(os.Args[2], os.Args[3], os.Args[4]); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

func runWriter(path, role, writes string) error {
	switch role {
	case "full-disk":
		// A limit on file size fails a write half-way, as a full disk does.
		signal.Ignore(syscall.SIGXFSZ)
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 4, Max: 4}); err != nil {
			return err
		}
	case "ordinary-user":
		const nobody = 65534
		if os.Getuid() == 0 {
			if err := syscall.Setuid(nobody); err != nil {
				return err
			}
		}
	}
	count, err := strconv.Atoi(writes)
	for i := 0; i < count && err == nil; i++ {
		if _, err = New[state](path).Update(addDir(fmt.Sprint(role, "-", i))); err == nil {
			fmt.Println("saved")
		}
	}
	return err
}

func writer(path, role string, writes int) *exec.Cmd {
	return exec.Command(os.Args[0], "writer", path, role, strconv.Itoa(writes))
}

func TestEightProcessesLoseNothing(t *testing.T) {
	file := fileWith(t, "")
	link := filepath.Join(t.TempDir(), "link.json")
	must(t, os.Symlink(file.Path(), link))
	var writers []*exec.Cmd
	for i := range 8 {
		writers = append(writers, writer([]string{file.Path(), link}[i%2], fmt.Sprint(i), 50))
		must(t, writers[i].Start())
	}
	for _, each := range writers {
		must(t, each.Wait())
	}
	labels := map[string]bool{}
	for _, each := range file.Read().Value.Dirs {
		labels[each.Label] = true
	}
	if info, _ := os.Stat(file.Path()); len(labels) != 400 || info.Mode() != 0o600 {
		t.Errorf("%d of 400 labels, mode %v", len(labels), info.Mode())
	}
}

func TestKilledWriterLeavesAWholeFileAndNoLock(t *testing.T) {
	file := fileWith(t, `{"padding": "`+strings.Repeat("x", 100_000)+`"}`)
	for round := range 20 {
		before := len(file.Read().Value.Dirs)
		victim := writer(file.Path(), "victim", 1_000_000)
		output, err := victim.StdoutPipe()
		must(t, err, victim.Start())
		acknowledged, lines := 0, bufio.NewScanner(output)
		for lines.Scan() {
			if acknowledged++; acknowledged == 1 {
				time.AfterFunc(time.Duration(round)*300*time.Microsecond, func() { _ = victim.Process.Kill() })
			}
		}
		_ = victim.Wait()
		if got := file.Read(); got.Problem != nil || acknowledged == 0 || len(got.Value.Dirs) < before+acknowledged {
			t.Fatalf("round %d: %d entries after %d + %d, %v", round, len(got.Value.Dirs), before, acknowledged, got.Problem)
		}
	}
	_, err := file.Update(addDir("last"))
	if temporary, _ := filepath.Glob(filepath.Join(filepath.Dir(file.Path()), ".*.tmp")); err != nil || len(temporary) > 0 {
		t.Errorf("left %v, %v", temporary, err)
	}
}

func TestFailedWriteLosesNothing(t *testing.T) {
	for name, test := range map[string]struct {
		role, content     string
		dirMode, fileMode os.FileMode
		want              syscall.Errno
	}{
		"full disk":                 {"full-disk", `{"version": 1}`, 0o777, 0o666, syscall.EFBIG},
		"no room for the backup":    {"full-disk", `{"damaged`, 0o777, 0o666, syscall.EFBIG},
		"read-only home":            {"ordinary-user", `{"version": 1}`, 0o555, 0o444, syscall.EACCES},
		"file that may not be read": {"ordinary-user", `{"version": 1}`, 0o777, 0, syscall.EACCES},
	} {
		t.Run(name, func(t *testing.T) {
			path := fileWith(t, test.content).Path()
			home := filepath.Dir(path)
			must(t, os.Chmod(filepath.Dir(home), 0o755), os.Chmod(path, test.fileMode), os.Chmod(home, test.dirMode))
			output, err := writer(path, test.role, 1).Output()
			must(t, os.Chmod(home, 0o755), os.Chmod(path, 0o644))
			if _, failed := errors.AsType[*exec.ExitError](err); !failed || !strings.Contains(string(output), test.want.Error()) || !strings.Contains(string(output), "state.json") {
				t.Errorf("got %q, %v", output, err)
			}
			temporary, _ := filepath.Glob(filepath.Join(home, ".*.tmp"))
			if contentOf(path) != test.content || len(temporary) > 0 {
				t.Errorf("left %q and %v", contentOf(path), temporary)
			}
		})
	}
}
