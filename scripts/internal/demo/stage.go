// Package demo shows each plugin doing its job on the real DSH. Every claim
// that it prints has been checked, so the install tests play the same scenes.
package demo

import (
	_ "embed"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"dshgo/pkg/dshtest"
)

//go:embed example.txtar
var example []byte

// A Stage is a DSH with the example's folders, and somewhere to narrate.
type Stage struct {
	*dshtest.Host
	t   dshtest.T
	out io.Writer
}

// NewStage sets up a DSH whose project is the example.
func NewStage(t dshtest.T, options dshtest.Options, out io.Writer) *Stage {
	s := &Stage{Host: dshtest.New(t, options), t: t, out: out}
	s.Reset()
	return s
}

// Reset puts the example's folders back as they were, for another play.
func (s *Stage) Reset() {
	files := map[string]string{}
	for _, file := range txtar.Parse(example).Files {
		files[file.Name] = string(file.Data)
		top, _, _ := strings.Cut(file.Name, "/")
		dshtest.Check(s.t, os.RemoveAll(s.path(top)))
	}
	dshtest.Write(s.t, s.Root, files)
}

var scenes = map[string]func(*Stage){
	"dsh-rules":      (*Stage).rules,
	"recowork-dsh":   (*Stage).recowork,
	"workspace-plus": (*Stage).workspacePlus,
}

// Play plays the scene of each plugin named.
func (s *Stage) Play(plugins ...string) {
	for _, plugin := range plugins {
		scene := scenes[plugin]
		if scene == nil {
			s.t.Fatalf("%s has no scene in scripts/internal/demo", plugin)
		}
		scene(s)
	}
}

func (s *Stage) path(name string) string { return filepath.Join(s.Root, filepath.FromSlash(name)) }

// Heading opens a part of the narrative.
func (s *Stage) Heading(text string) { fmt.Fprintf(s.out, "\n%s\n", text) }

// Say prints text beside the name of who or what it comes from.
func (s *Stage) Say(who, text string) {
	text = strings.ReplaceAll(strings.TrimSpace(text), s.Root, "…")
	for line := range strings.SplitSeq(text, "\n") {
		fmt.Fprintln(s.out, strings.TrimRight(fmt.Sprintf("  %-11s %s", who, line), " "))
		who = ""
	}
}

// Claim prints a statement that holds, and stops the play at one that does not.
func (s *Stage) Claim(holds bool, statement string) {
	s.t.Helper()
	if !holds {
		s.t.Fatalf("this does not hold: %s\nThe model's last request:\n%s", statement, s.Model.Last().Text())
	}
	fmt.Fprintln(s.out, "  ✓", statement)
}

// Ask prints a task and runs DSH on it.
func (s *Stage) Ask(task string) dshtest.Result {
	s.t.Helper()
	s.Say("you", task)
	return s.Run(task).OK(s.t)
}

// exec runs a plugin's command the way that needs nothing on PATH.
func (s *Stage) exec(profile string, args ...string) string {
	s.t.Helper()
	return s.Plugin(profile, append([]string{"exec"}, args...)...).OK(s.t).Stdout
}

// read returns the text of a file of the example, or "" if there is none.
func (s *Stage) read(name string) string {
	text, _ := os.ReadFile(s.path(name))
	return string(text)
}
