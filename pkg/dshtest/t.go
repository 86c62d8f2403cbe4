// Package dshtest runs the real DeepSeek Harness in a scratch home, with
// packed plugins installed, against a scripted model on loopback.
package dshtest

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"
)

// patience bounds every wait. It is long because only a failure uses it up.
const patience = 2 * time.Minute

// T is the part of testing.TB that this package needs. Do supplies one to
// programs that are not tests.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Do runs work and then its cleanups, and returns what they passed to Fatalf.
func Do(work func(T)) error {
	var s script
	s.run(func() { work(&s) })
	for _, cleanup := range slices.Backward(s.cleanups) {
		s.run(cleanup)
	}
	return s.err
}

type script struct {
	cleanups []func()
	err      error
}

func (*script) Helper()            {}
func (s *script) Cleanup(f func()) { s.cleanups = append(s.cleanups, f) }

func (s *script) Fatalf(format string, args ...any) {
	s.err = errors.Join(s.err, fmt.Errorf(format, args...))
	runtime.Goexit()
}

// run gives f a goroutine that Fatalf can end, as package testing does.
func (*script) run(f func()) {
	var running sync.WaitGroup
	running.Go(f)
	running.Wait()
}

// Check stops t if err is not nil.
func Check(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Eventually waits until done reports true; what describes that state.
func Eventually(t T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("timed out waiting until %s", what)
		}
	}
}
