package dshtest

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

// A Process is a running command of a Host.
type Process struct {
	host           *Host
	cmd            *exec.Cmd
	stdout, stderr lockedBuffer
	logsBefore     map[string]string
	exited         chan struct{}
	elapsed        time.Duration
}

// A Result is what a process left behind.
type Result struct {
	Stdout, Stderr string
	ExitCode       int
	// Elapsed is the wall time from start to exit.
	Elapsed time.Duration
	// Sessions holds those that the process wrote to, oldest first.
	Sessions []Session
}

// String describes the result, for a failure message.
func (r Result) String() string {
	return fmt.Sprintf("exit code %d\nstdout:\n%s\nstderr:\n%s", r.ExitCode, r.Stdout, r.Stderr)
}

// OK stops t unless the exit code is 0.
func (r Result) OK(t T) Result {
	t.Helper()
	if r.ExitCode != 0 {
		t.Fatalf("%v", r)
	}
	return r
}

// Log returns the text of all the result's session logs.
func (r Result) Log() string {
	var log strings.Builder
	for _, session := range r.Sessions {
		log.WriteString(session.Log)
	}
	return log.String()
}

func (h *Host) start(cmd *exec.Cmd) *Process {
	h.t.Helper()
	p := &Process{host: h, cmd: cmd, logsBefore: map[string]string{}, exited: make(chan struct{})}
	for _, session := range h.Sessions() {
		p.logsBefore[session.ID] = session.Log
	}
	cmd.Stdout, cmd.Stderr = &p.stdout, &p.stderr
	// A child that outlives DSH would otherwise hold its output open for ever.
	cmd.WaitDelay = 5 * time.Second
	started := time.Now()
	Check(h.t, cmd.Start())
	go func() {
		_ = cmd.Wait() // Result has the exit code.
		p.elapsed = time.Since(started)
		close(p.exited)
	}()
	h.t.Cleanup(p.end)
	return p
}

// Stdout returns what the process has printed so far.
func (p *Process) Stdout() string { return p.stdout.String() }

// Stderr returns what the process has written to stderr so far.
func (p *Process) Stderr() string { return p.stderr.String() }

// Exited is closed when the process has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// Signal sends the process a signal. Windows, which has none, kills it.
func (p *Process) Signal(signal os.Signal) {
	if p.cmd.Process.Signal(signal) != nil {
		_ = p.cmd.Process.Kill() // Fails only if it has ended already.
	}
}

// Wait waits for the process to end. One that hangs fails the test.
func (p *Process) Wait() Result {
	p.host.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.host.t.Fatalf("%s did not exit\nstdout:\n%s\nstderr:\n%s", p.cmd, p.Stdout(), p.Stderr())
	}
	return Result{
		Stdout: p.Stdout(), Stderr: p.Stderr(), ExitCode: p.cmd.ProcessState.ExitCode(), Elapsed: p.elapsed,
		Sessions: slices.DeleteFunc(p.host.Sessions(), func(s Session) bool { return s.Log == p.logsBefore[s.ID] }),
	}
}

// Stop asks the process to end, and waits for it.
func (p *Process) Stop() Result {
	p.host.t.Helper()
	p.Signal(syscall.SIGTERM)
	return p.Wait()
}

func (p *Process) end() {
	p.Signal(syscall.SIGTERM)
	select {
	case <-p.exited:
	case <-time.After(10 * time.Second):
		p.Signal(os.Kill)
		<-p.exited
	}
}

// Children returns the live processes of the executables installed in this
// host, also those that have outlived DSH. Any goroutine may call it.
func (h *Host) Children() []*process.Process {
	all, err := process.Processes()
	if err != nil {
		// Returning none would pass every test that no process is left.
		panic(fmt.Errorf("list processes: %w", err))
	}
	return slices.DeleteFunc(all, func(p *process.Process) bool {
		path, _ := p.Exe()
		return !strings.HasPrefix(path, h.DSHHome+string(os.PathSeparator))
	})
}

// KillChildren kills the Children, and returns how many there were.
func (h *Host) KillChildren() int {
	children := h.Children()
	for _, child := range children {
		_ = child.Kill() // Fails only if it has ended already.
	}
	return len(children)
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(data)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}
