package cli

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/dsh-rules/internal/scan"
	"dshgo/pkg/cliapp"
	"dshgo/pkg/terminal"
)

// warnOfNotices keeps a broken rule from passing for one that found nothing.
func warnOfNotices(c *cli.Context, cat *catalog.Catalog) {
	for _, notice := range cat.Notices[:len(cat.Notices)-len(cat.Overflows)] {
		cliapp.Printf(c.App.ErrWriter, "warning: %s\n", terminal.Line(notice))
	}
}

// withoutQuestions leaves out the rules that only a model can judge, and names those that apply.
func withoutQuestions(c *cli.Context, rules []*rule.Rule, subject rule.Subject, applies func(*rule.Rule, rule.Subject) bool) []*rule.Rule {
	var runnable []*rule.Rule
	var judged []string
	for _, r := range rules {
		if r.Question == "" {
			runnable = append(runnable, r)
		} else if applies(r, subject) {
			judged = append(judged, r.Name)
		}
	}
	if len(judged) > 0 {
		cliapp.Printf(c.App.ErrWriter, "note: question rules are judged by a model, and not run here: %s\n", terminal.Line(strings.Join(judged, ", ")))
	}
	return runnable
}

func printFinding(w io.Writer, f scan.Finding) {
	message := cmp.Or(f.Description, "matches "+strconv.Quote(f.Text))
	if f.Undecided {
		message = "could not be decided within the limits of size and time"
	}
	cliapp.Printf(w, "%s\n", terminal.Line(fmt.Sprintf("%s:%d:%d: %s: %s", f.File, f.Line, f.Column, f.Rule, message)))
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
