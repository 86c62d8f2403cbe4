package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/report"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/dsh-rules/internal/scan"
	"dshgo/pkg/cliapp"
	"dshgo/pkg/terminal"
)

func scanCommand() *cli.Command {
	return &cli.Command{
		Name:      "scan",
		Usage:     "run the stream rules over a project's files",
		ArgsUsage: "[DIR]",
		Description: cliapp.Describe(
			"Checks each file that git does not ignore as if the model were writing it. A folder inside a\nproject is checked with that project's rules. Exits 1 on a finding, or if a file cannot be read.",
			"dsh-rules scan", "dsh-rules scan src --rule ts-no-any", "dsh-rules scan --json"),
		Flags: append([]cli.Flag{
			cliapp.ListFlag("rule", "run only the rule of this `NAME`; may be repeated"),
			&cli.BoolFlag{Name: "no-gitignore", Usage: "also check the files that git ignores", DisableDefaultText: true},
			&cli.Int64Flag{Name: "max-bytes", Value: scan.DefaultMaxBytes, Usage: "skip files larger than `BYTES`"},
			cliapp.JSONFlag(),
		}, catalogFlags()...),
		Action: runScan,
	}
}

func runScan(c *cli.Context) error {
	if c.Int64("max-bytes") < 1 {
		return cliapp.Usagef("--max-bytes takes a positive number")
	}
	dir, err := cliapp.ProjectDir(c.Args().First())
	if err != nil {
		return err
	}
	cat, err := loadCatalog(c, scan.ProjectOf(dir))
	if err != nil {
		return err
	}
	rules, err := namedRules(cat, c.StringSlice("rule"))
	if err != nil {
		return err
	}
	warnOfNotices(c, cat)
	coversWrites := func(r *rule.Rule) bool {
		return r.MayCover(rule.Subject{Source: rule.Tool, Tools: rule.Writing()})
	}
	// A file that the model must not write is no fault in the repository.
	rules = without(c, withoutQuestions(c, rules, coversWrites), "rules on a path alone are for the model", (*rule.Rule).GuardsOnlyPaths, coversWrites)
	options := scan.Options{
		Root: cat.Dir, Dir: dir, RuleFiles: map[string]bool{},
		Rules:    rules,
		MaxBytes: c.Int64("max-bytes"), NoGitignore: c.Bool("no-gitignore"),
	}
	for _, entry := range cat.Entries {
		options.RuleFiles[entry.Path] = true
	}
	var progress progressLine
	if term.IsTerminal(int(os.Stderr.Fd())) {
		options.Progress = progress.show
	}
	result, err := scan.Run(c.Context, options)
	progress.erase()
	if err != nil {
		return err
	}
	if err := cliapp.Report(c, result, func(w io.Writer) { printScan(w, c.App.ErrWriter, result, cat.Dir) }); err != nil {
		return err
	}
	if len(result.Findings)+len(result.Errors) > 0 {
		return cliapp.ErrFindings
	}
	return nil
}

// namedRules returns the stream rules of these names, or all of them if there is no name.
func namedRules(cat *catalog.Catalog, names []string) ([]*rule.Rule, error) {
	if len(names) == 0 {
		return cat.Stream, nil
	}
	var rules []*rule.Rule
	for _, name := range names {
		switch entry := cat.Find(name); {
		case entry == nil:
			return nil, cliapp.Usagef("there is no rule %q: `dsh-rules list` shows the names", name)
		case !slices.Contains(cat.Stream, entry.Rule):
			return nil, cliapp.Usagef("%s is not a stream rule in force: %s", entry.Name, entry.Explain())
		case !slices.Contains(rules, entry.Rule):
			rules = append(rules, entry.Rule)
		}
	}
	return rules, nil
}

// printScan keeps out to findings alone, so that it can be piped.
func printScan(out, notes io.Writer, result *scan.Report, root string) {
	// An editor resolves a path from the working directory.
	base := root
	if here, err := os.Getwd(); err == nil && !filepath.IsAbs(rule.RelativePath(root, here)) {
		base = here
	}
	shown := func(file string) string {
		relative, _ := filepath.Rel(base, filepath.Join(root, file))
		return cmp.Or(filepath.ToSlash(relative), file)
	}
	for _, f := range result.Findings {
		f.File = shown(f.File)
		printFinding(out, f)
	}
	others := 0
	for _, skipped := range result.Skipped {
		if skipped.Reason == scan.TooLarge {
			cliapp.Printf(notes, "warning: %s was not checked: it is larger than --max-bytes\n", terminal.Line(shown(skipped.File)))
		} else {
			others++
		}
	}
	for _, problem := range result.Errors {
		cliapp.Printf(notes, "error: %s\n", terminal.Line(problem))
	}
	cliapp.Printf(notes, "%s; %s checked", report.Count(len(result.Findings), "finding"), report.Count(result.Checked, "file"))
	if others > 0 {
		cliapp.Printf(notes, ", %d skipped (binary, a link, a worktree or a rule's own file; --json lists them)", others)
	}
	cliapp.Printf(notes, "\n")
}

// progressLine redraws one line of the terminal. It writes past the app's writer, which would
// spell out the control characters.
type progressLine struct {
	mu    sync.Mutex
	drawn time.Time
	width int
}

func (p *progressLine) show(done, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.drawn) >= 100*time.Millisecond {
		line := fmt.Sprintf("checking %d of %d files", done, total)
		p.drawn, p.width = time.Now(), len(line)
		cliapp.Printf(os.Stderr, "\r%s", line)
	}
}

func (p *progressLine) erase() {
	if p.width > 0 {
		cliapp.Printf(os.Stderr, "\r%s\r", strings.Repeat(" ", p.width))
	}
}
