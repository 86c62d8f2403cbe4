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
func withoutQuestions(c *cli.Context, rules []*rule.Rule, applies func(*rule.Rule) bool) []*rule.Rule {
	return without(c, rules, "question rules are judged by a model", func(r *rule.Rule) bool { return r.Question != "" }, applies)
}

func without(c *cli.Context, rules []*rule.Rule, why string, unfit, applies func(*rule.Rule) bool) []*rule.Rule {
	var runnable []*rule.Rule
	var left []string
	for _, r := range rules {
		if !unfit(r) {
			runnable = append(runnable, r)
		} else if applies(r) {
			left = append(left, r.Name)
		}
	}
	if len(left) > 0 {
		cliapp.Printf(c.App.ErrWriter, "note: %s, and not run here: %s\n", why, terminal.Line(strings.Join(left, ", ")))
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
