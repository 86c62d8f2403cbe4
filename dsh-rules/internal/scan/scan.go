// Package scan runs stream rules outside a conversation: on one text, or on the files of a
// project, each as if the model were writing it.
package scan

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"dshgo/dsh-rules/internal/check"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/dsh-rules/internal/structural"
	"dshgo/pkg/gitwalk"
	"dshgo/pkg/textfile"
)

// DefaultMaxBytes is the size of the largest file that is checked, unless Options say otherwise.
const DefaultMaxBytes = structural.MaxBytes

// Options say what to scan. Paths are absolute.
type Options struct {
	Root  string // the project, from which the rules' globs start
	Dir   string // Root, or a folder in it
	Rules []*rule.Rule
	// RuleFiles are left out: they spell out the very things that they forbid.
	RuleFiles   map[string]bool
	MaxBytes    int64
	NoGitignore bool
	// Progress, if set, is called after each file, from several goroutines.
	Progress func(done, total int)
}

// Report is the result of a scan. Its lists are in the order of the files.
type Report struct {
	Checked  int       `json:"checked"`
	Findings []Finding `json:"findings"`
	// Skipped lists the files that a rule covers, but that were left out on purpose.
	Skipped []Skipped `json:"skipped"`
	// Errors tell what could not be read, and so may hide findings.
	Errors []string `json:"errors"`
}

// Skipped is a file that was not checked.
type Skipped struct {
	File   string `json:"file"`
	Reason Reason `json:"reason"`
}

// Reason says why a file was not checked.
type Reason string

// The reasons for skipping a file.
const (
	Binary   Reason = "binary"
	Link     Reason = "link"
	RuleFile Reason = "rule-file"
	TooLarge Reason = "too-large"
	// Worktree is a folder: another checkout of the repository.
	Worktree Reason = "worktree"
)

// outcome is what became of one file. It is zero if no rule covers the file.
type outcome struct {
	file     string
	checked  bool
	findings []Finding
	skipped  Reason
	err      error
}

// Run checks every file that git would not ignore, on all processors.
func Run(ctx context.Context, options Options) (*Report, error) {
	var worktrees sync.Map
	walk := gitwalk.Options{SkipDir: func(rel string) bool {
		dir := filepath.Join(options.Dir, rel)
		pointer, _ := textfile.Read(filepath.Join(dir, ".git"), 1<<12)
		isWorktree := filepath.Base(filepath.Dir(strings.TrimSpace(pointer))) == "worktrees"
		if isWorktree {
			worktrees.Store(rule.RelativePath(options.Root, dir), nil)
		}
		return isWorktree
	}}
	if options.NoGitignore {
		walk.Unignore = func(string) bool { return true }
	}
	listing, err := gitwalk.Walk(ctx, options.Dir, walk)
	if err != nil {
		return nil, err
	}
	checker := check.New(options.Rules)
	outcomes := make([]outcome, len(listing.Files))
	var next, done atomic.Int64
	var workers errgroup.Group
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() error {
			for i := int(next.Add(1)) - 1; i < len(outcomes) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				outcomes[i] = options.checkFile(checker, filepath.Join(options.Dir, listing.Files[i]))
				if options.Progress != nil {
					options.Progress(int(done.Add(1)), len(outcomes))
				}
			}
			return ctx.Err()
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	for dir := range worktrees.Range {
		outcomes = append(outcomes, outcome{file: fmt.Sprint(dir), skipped: Worktree})
	}
	report := newReport(listing, outcomes)
	slices.SortStableFunc(report.Skipped, func(a, b Skipped) int { return strings.Compare(a.File, b.File) })
	return report, nil
}

func (o *Options) checkFile(checker *check.Checker, path string) outcome {
	file := rule.RelativePath(o.Root, path)
	selection := checker.For(rule.Subject{Source: rule.Tool, Tools: rule.Writing(), Path: file, Root: o.Root}, nil)
	if selection.Empty() {
		return outcome{}
	}
	text, skipped, err := o.read(path)
	if skipped != "" || err != nil {
		return outcome{file: file, skipped: skipped, err: err}
	}
	return outcome{checked: true, findings: Locate(file, text, selection.All(text))}
}

func (o *Options) read(path string) (text string, skipped Reason, err error) {
	info, err := os.Lstat(path)
	switch {
	case err != nil:
		return "", "", err
	case o.RuleFiles[path]:
		return "", RuleFile, nil
	case info.Mode()&fs.ModeSymlink != 0:
		return "", Link, nil
	}
	file, _, err := textfile.OpenIn(textfile.OS, path)
	if err != nil {
		return "", "", err
	}
	defer func() { err = errors.Join(err, file.Close()) }()

	// Like git, look for a NUL near the start. It is decoded first, since UTF-16 is full of them.
	const headBytes = 8000
	var raw bytes.Buffer
	raw.Grow(int(min(info.Size(), o.MaxBytes)) + bytes.MinRead)
	if _, err := raw.ReadFrom(io.LimitReader(file, headBytes)); err != nil {
		return "", "", err
	}
	if bytes.IndexByte(raw.Bytes(), 0) >= 0 && strings.ContainsRune(textfile.Decode(raw.Bytes()), 0) {
		return "", Binary, nil
	}
	if info.Size() > o.MaxBytes {
		return "", TooLarge, nil
	}
	_, err = raw.ReadFrom(io.LimitReader(file, o.MaxBytes))
	return textfile.Decode(raw.Bytes()), "", err
}

func newReport(listing gitwalk.Listing, outcomes []outcome) *Report {
	report := &Report{Findings: []Finding{}, Skipped: []Skipped{}, Errors: []string{}}
	for _, problem := range listing.Problems {
		report.Errors = append(report.Errors, problem.Error())
	}
	if listing.Truncated {
		report.Errors = append(report.Errors, fmt.Sprintf("only the first %d files and folders were listed: scan one folder at a time", gitwalk.DefaultMaxEntries))
	}
	for _, o := range outcomes {
		switch {
		case o.checked:
			report.Checked++
			report.Findings = append(report.Findings, o.findings...)
		case o.err != nil:
			report.Errors = append(report.Errors, o.err.Error())
		case o.skipped != "":
			report.Skipped = append(report.Skipped, Skipped{o.file, o.skipped})
		}
	}
	return report
}
