// Package scaffold puts a generated workspace on disk: into a new folder, or among a project's files.
package scaffold

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"dshgo/pkg/confine"
	"dshgo/recowork-dsh/internal/refusal"
	"dshgo/recowork-dsh/internal/template"
)

// StagingName is the name of a folder or file while it is written, before it is put in place.
// Whoever holds the lock of its parent owns it, so one found there is from a killed run.
const StagingName = ".recowork-staging"

const lockPatience = 10 * time.Second

// Result is what init and import report.
type Result struct {
	Operation   string          `json:"operation"`
	Destination string          `json:"destination"`
	Template    template.ID     `json:"template"`
	Target      string          `json:"target"`
	Locale      template.Locale `json:"locale"`
	Output      string          `json:"output"`

	// The rest is for import. Preserved has the template's paths that the project already had.
	Added      []string     `json:"added,omitzero"`
	Preserved  []string     `json:"preserved,omitzero"`
	AgentsFile AgentsChange `json:"agentsFile,omitempty"`
}

func newResult(operation, destination string, choice template.Choice, outputs ...string) Result {
	return Result{Operation: operation, Destination: destination, Template: choice.ID, Target: template.Target, Locale: choice.Locale, Output: cmp.Or(outputs...)}
}

// lock keeps other inits and imports out of dir, and clears what a killed one left there.
func lock(ctx context.Context, dir *confine.Root) (unlock func(), err error) {
	// Locking the folder itself leaves no file in the user's project. Windows can lock only files.
	held := flock.New(dir.Path(), flock.SetFlag(os.O_RDONLY|syscall.O_NONBLOCK))
	if runtime.GOOS == "windows" {
		held = flock.New(filepath.Join(os.TempDir(), "recowork-dsh.lock"))
	}
	limited, cancel := context.WithTimeout(ctx, lockPatience)
	defer cancel()
	// Any other failure means a disk without locks, which is no reason to refuse.
	if _, err := held.TryLockContext(limited, 5*time.Millisecond); err != nil && limited.Err() != nil {
		return nil, cmp.Or(ctx.Err(), refusal.New("busy", dir.Path(), "another program has locked %s; try again"))
	}
	_ = dir.RemoveAll(StagingName)
	return func() { _ = held.Unlock() }, nil
}

// FirstEntry returns the name of something in the folder, or "" if it is empty.
func FirstEntry(root *confine.Root, folder string) (string, error) {
	dir, err := root.OpenFile(folder, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return "", err
	}
	defer func() { _ = dir.Close() }()
	names, err := dir.Readdirnames(2)
	if names = slices.DeleteFunc(names, func(name string) bool { return name == StagingName }); len(names) > 0 {
		return names[0], nil
	}
	if errors.Is(err, io.EOF) {
		return "", nil
	}
	return "", err
}

// writeTree writes files below a folder that nobody else uses. It does not sync
// them: they hold nothing of the user's, and syncing would take most of the time.
func writeTree(dir *confine.Root, folder string, files []template.File) error {
	made := ""
	for _, file := range files {
		path := filepath.Join(folder, file.Path)
		if parent := filepath.Dir(path); parent != made {
			if err := dir.OS().MkdirAll(parent, 0o777); err != nil {
				return err
			}
			made = parent
		}
		if err := dir.OS().WriteFile(path, file.Data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// notWritten names the user's folder, where err may name the staging one.
func notWritten(destination string, err error) error {
	if errors.Is(err, errBlockStays) {
		return err
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	} else if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkError.Err
	}
	return refusal.New("not-written", destination, "cannot write to %s, so nothing was changed: %v", err)
}
