package scan

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgo/dsh-rules/internal/rule"
)

func project(t *testing.T, files map[string]string) Options {
	t.Helper()
	root := t.TempDir()
	for name, text := range files {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return Options{Root: root, Dir: root, MaxBytes: 10_000, Rules: []*rule.Rule{{Name: "bad", Conditions: []string{`(?m)bad$`}}}}
}

func TestEncodingsAndLimits(t *testing.T) {
	options := project(t, map[string]string{
		"at-limit": strings.Repeat("\n", 9_997) + "bad",
		"binary":   "\x00" + strings.Repeat("bad\n", 5_000),
		"bom":      "\ufeff好 bad",
		"crlf":     "a\r\n bad\r\n",
		"empty":    "",
		"large":    strings.Repeat("\n", 9_998) + "bad",
		"utf-16":   "\xff\xfe\n\x00b\x00a\x00d\x00",
	})
	if err := os.Symlink("bom", filepath.Join(options.Root, "link")); err != nil {
		t.Fatal(err)
	}
	var calls atomic.Int32
	options.Progress = func(int, int) { calls.Add(1) }
	got, err := Run(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	at := func(file string, line, column int) Finding {
		return Finding{File: file, Line: line, Column: column, Rule: "bad", Text: "bad"}
	}
	want := &Report{
		Checked:  5,
		Findings: []Finding{at("at-limit", 9_998, 1), at("bom", 1, 3), at("crlf", 2, 2), at("utf-16", 2, 1)},
		Skipped:  []Skipped{{"binary", Binary}, {"large", TooLarge}, {"link", Link}},
		Errors:   []string{},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if calls.Load() != 8 {
		t.Errorf("progress was told of %d files", calls.Load())
	}
}

func TestFileThatCannotBeReadIsAnError(t *testing.T) {
	options := project(t, nil)
	if _, _, err := options.read(filepath.Join(options.Root, "vanished")); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestAnotherCheckoutIsSkippedAndASubmoduleIsNot(t *testing.T) {
	report, err := Run(t.Context(), project(t, map[string]string{
		"w1/.git": "gitdir: /p/.git/worktrees/w1\n", "w1/a": "bad", "lib/.git": "gitdir: ../.git/modules/lib\n", "lib/a": "bad",
	}))
	if err != nil || len(report.Findings) != 1 || report.Findings[0].File != "lib/a" || !cmp.Equal(report.Skipped, []Skipped{{"w1", Worktree}}) {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestCancel(t *testing.T) {
	options := project(t, map[string]string{"a": "bad"})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options.Progress = func(int, int) { cancel() }
	if _, err := Run(ctx, options); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestProjectOf(t *testing.T) {
	home := project(t, map[string]string{
		".dsh/rules/user.md": "", "loose/a": "", "repo/.git/HEAD": "", "repo/src/a": "", "repo/app/.omp/rules/a.md": "", "repo/app/src/a": "",
	}).Root
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for dir, want := range map[string]string{"loose": "loose", "repo/src": "repo", "repo/app": "repo/app", "repo/app/src": "repo/app"} {
		if got := ProjectOf(filepath.Join(home, dir)); got != filepath.Join(home, want) {
			t.Errorf("ProjectOf(%s) = %s", dir, got)
		}
	}
}
