// Package ledger counts how often each rule was delivered.
package ledger

import (
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"dshgo/pkg/statefile"
)

const flushDelay = 2 * time.Second

// Count is how often a rule was delivered in one workspace, and in all.
type Count struct {
	Here  int `json:"here"`
	Total int `json:"total"`
}

type (
	byRule      map[string]int
	byWorkspace map[string]byRule
)

// Ledger batches its writes, and is safe for concurrent use, also by several processes.
type Ledger struct {
	// totals is triggers.json, whose flat format the JavaScript plugin shares.
	totals     *statefile.File[byRule]
	workspaces *statefile.File[byWorkspace]
	onError    func(error)

	// files is held while counts move from memory to disk, so that Counts sees each once.
	// Record does not take it, and so never waits for the disk.
	files sync.Mutex

	mu                sync.Mutex
	pendingTotals     byRule
	pendingWorkspaces byWorkspace
	timer             *time.Timer
}

// Open reads nothing yet. onError, if not nil, hears of what goes wrong in the background.
func Open(dshHome string, onError func(error)) *Ledger {
	dir := filepath.Join(dshHome, "dsh-rules")
	return &Ledger{
		totals:        statefile.New[byRule](filepath.Join(dir, "triggers.json")),
		workspaces:    statefile.New[byWorkspace](filepath.Join(dir, "triggers-by-workspace.json")),
		onError:       onError,
		pendingTotals: byRule{}, pendingWorkspaces: byWorkspace{},
	}
}

// Record counts one delivery of the named rule.
func (l *Ledger) Record(workspace, name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.pendingTotals[name]++
	l.pendingWorkspaces.add(byWorkspace{filepath.Clean(workspace): {name: 1}})
	if l.timer == nil {
		l.timer = time.AfterFunc(flushDelay, func() {
			if err := l.Close(); err != nil && l.onError != nil {
				l.onError(err)
			}
		})
	}
}

// Counts returns the counts by rule name, including those that are not written yet. If a file is
// damaged, it returns what it could read, and the problem.
func (l *Ledger) Counts(workspace string) (map[string]Count, error) {
	workspace = filepath.Clean(workspace)
	l.files.Lock()
	defer l.files.Unlock()
	savedTotals, savedWorkspaces := l.totals.Read(), l.workspaces.Read()
	var totals, here byRule
	totals.add(*savedTotals.Value)
	here.add((*savedWorkspaces.Value)[workspace])
	l.mu.Lock()
	totals.add(l.pendingTotals)
	here.add(l.pendingWorkspaces[workspace])
	l.mu.Unlock()

	counts := make(map[string]Count, len(totals))
	for name, total := range totals {
		// Deleting triggers.json is how the counts are reset.
		counts[name] = Count{Here: min(here[name], total), Total: total}
	}
	return counts, errors.Join(savedTotals.Problem, savedWorkspaces.Problem)
}

// Close writes what is pending. What it cannot write stays for the next try, and the ledger may
// go on being used.
func (l *Ledger) Close() error {
	l.files.Lock()
	defer l.files.Unlock()
	l.mu.Lock()
	totals, workspaces := l.pendingTotals, l.pendingWorkspaces
	l.pendingTotals, l.pendingWorkspaces = byRule{}, byWorkspace{}
	if l.timer != nil {
		l.timer.Stop()
		l.timer = nil
	}
	l.mu.Unlock()

	return errors.Join(
		save(l, l.totals, totals, &l.pendingTotals, len(totals), (*byRule).add),
		save(l, l.workspaces, workspaces, &l.pendingWorkspaces, len(workspaces), (*byWorkspace).add),
	)
}

func save[T any](l *Ledger, file *statefile.File[T], batch T, pending *T, size int, add func(*T, T)) error {
	if size == 0 {
		return nil
	}
	backup, err := file.Update(func(saved *T) error {
		add(saved, batch)
		return nil
	})
	if err != nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		add(pending, batch)
		return fmt.Errorf("saving the delivery counts: %w", err)
	}
	if backup != "" && l.onError != nil {
		l.onError(fmt.Errorf("the delivery counts were damaged; the old file is kept as %s", backup))
	}
	return nil
}

func (counts *byRule) add(more byRule) {
	if *counts == nil {
		*counts = byRule{}
	}
	for name, n := range more {
		(*counts)[name] += n
	}
}

func (counts *byWorkspace) add(more byWorkspace) {
	if *counts == nil {
		*counts = byWorkspace{}
	}
	for workspace, rules := range more {
		sum := (*counts)[workspace]
		sum.add(rules)
		(*counts)[workspace] = sum
	}
}
