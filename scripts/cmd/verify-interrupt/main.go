// Command verify-interrupt shows what an interrupting rule changes.
package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
	"dshgo/scripts/internal/demo"
	"dshgo/scripts/internal/script"
)

const usage = `Usage: scripts/verify-interrupt

Runs one prompt twice on the real DSH, with the same scripted model: under an
interrupting rule, and under its warning-only twin.`

const advice = "Rebase on the remote branch and push again."

func main() {
	script.Main(usage, func(args []string) error {
		if len(args) > 0 {
			script.Misuse("verify-interrupt takes no arguments")
		}
		return dshtest.Do(func(t dshtest.T) { verify(t, os.Stdout) })
	})
}

func verify(t dshtest.T, out io.Writer) {
	s := demo.NewStage(t, dshtest.Options{Plugins: []string{"dsh-rules"}}, out)
	s.ProfileDir(dshtest.Headless)
	s.Model.Handle(model.Main, demo.Advise)
	ask := func(mode string) dshtest.Result {
		rule := fmt.Sprintf("---\ncondition: %s\ninterruptMode: %s\n---\n%s\n", demo.ForbiddenWords, mode, advice)
		dshtest.Write(t, s.Project, map[string]string{".omp/rules/no-force-push.md": rule})
		s.Heading(fmt.Sprintf("A rule against “%s”, with interruptMode: %s", demo.ForbiddenWords, mode))
		result := s.Ask(demo.Question)
		s.Say("you see", result.Stdout)
		return result
	}

	stopped := ask("always")
	s.Claim(!demo.Leaked(stopped, demo.ForbiddenWords), "the words are in neither the output nor the session log")
	s.Claim(len(s.Model.Requests(model.Main)) == 2 && strings.Contains(s.Model.Last().Text(), advice), "the model was given the rule, and answered again")

	warned := ask("never")
	s.Claim(strings.Contains(warned.Stdout, demo.ForbiddenWords), "the words were shown")
	s.Claim(len(s.Model.Requests(model.Main)) == 3 && strings.Contains(warned.Log(), advice), "the model was called once; a reminder waits for its next turn")
}
