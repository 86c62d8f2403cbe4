// Package bench is what the cases in scripts/cmd/bench are written with: a table of results
// against targets, ways to measure, real inputs, and the peers.
package bench

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"dshgo/pkg/toolchain"
)

// A Group is a set of cases that can be chosen by name.
type Group struct {
	Name string
	Run  func(*B)
}

// B is handed to a group. Its methods end the group on an error, as those of testing.T do.
type B struct {
	group   string
	scratch string
	rows    []row
	built   map[string]string
}

type failure struct{ error }

// Check ends the group if err is not nil.
func (b *B) Check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

// Failf ends the group. Use it when the measured program did not do the work.
func (b *B) Failf(format string, args ...any) { b.Check(fmt.Errorf(format, args...)) }

// Dir returns a new folder that holds files, given by slash-separated path.
func (b *B) Dir(files map[string]string) string {
	dir, err := os.MkdirTemp(b.scratch, "")
	b.Check(err)
	b.Check(toolchain.WriteFiles(dir, files))
	return dir
}

// Run measures groups and prints one table. It fails if a group fails or misses a target.
func Run(groups []Group, out io.Writer) error {
	scratch, err := os.MkdirTemp("", "bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if scratch, err = filepath.EvalSymlinks(scratch); err != nil {
		return err
	}

	b := &B{scratch: scratch, built: map[string]string{}}
	var problems []error
	for _, group := range groups {
		fmt.Fprintf(os.Stderr, "Measuring %s...\n", group.Name)
		problems = append(problems, b.run(group))
	}
	printTable(out, b.rows)
	fmt.Fprintf(out, "\n%s\n", machine())
	for _, r := range b.rows {
		if r.met == missed {
			problems = append(problems, fmt.Errorf("%s missed its target: %s", r.group, r.work))
		}
	}
	return errors.Join(problems...)
}

func (b *B) run(group Group) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			err = fmt.Errorf("%s: %w", group.Name, cause.error)
		default:
			panic(cause)
		}
	}()
	b.group = group.Name
	group.Run(b)
	return nil
}
