package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"dshgo/dsh-rules/internal/report"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/dsh-rules/internal/scan"
	"dshgo/pkg/cliapp"
	"dshgo/pkg/textfile"
	"dshgo/pkg/toolcall"
)

const maxTestBytes = 64 << 20

func testCommand() *cli.Command {
	return &cli.Command{
		Name:      "test",
		Usage:     "show which stream rules fire on a text",
		ArgsUsage: "FILE|-",
		Description: cliapp.Describe(
			"Checks FILE, or standard input, as the model's output, and reports each rule's first match.\nExits 1 if a rule fires.",
			"echo 'You are absolutely right' | dsh-rules test -",
			"dsh-rules test --source tool src/app.ts",
			"echo 'git push --force' | dsh-rules test --tool bash --json -"),
		Flags: append([]cli.Flag{
			dirFlag(),
			&cli.StringFlag{Name: "source", Usage: "the `PART` of a response: text, thinking or tool", DefaultText: "text, or tool with --tool or --path"},
			&cli.StringFlag{Name: "tool", Usage: "the `NAME` of the tool that gets the text", DefaultText: "write"},
			&cli.StringFlag{Name: "path", Usage: "the `PATH` in the project that the tool works on", DefaultText: "FILE, for a tool that writes"},
			&cli.IntFlag{Name: "chunk", Usage: "stream the text in pieces of `BYTES`", DefaultText: "all at once"},
			cliapp.JSONFlag(),
		}, catalogFlags()...),
		Action: runTest,
	}
}

type firedRule struct {
	Name      string `json:"name"`
	Offset    int    `json:"offset"`
	Undecided bool   `json:"undecided,omitempty"`
}

func runTest(c *cli.Context) error {
	if c.Int("chunk") < 0 {
		return cliapp.Usagef("--chunk takes a number of bytes, not %d", c.Int("chunk"))
	}
	cat, err := loadCatalog(c, c.String("dir"))
	if err != nil {
		return err
	}
	name, file := c.Args().First(), ""
	if name == "-" {
		name = "stdin"
	} else if file, err = cliapp.AbsPath(name); err != nil {
		return err
	}
	subject, err := testSubject(c, cat.Dir, file)
	if err != nil {
		return err
	}
	text, err := readTestText(c, file)
	if err != nil {
		return err
	}
	warnOfNotices(c, cat)
	trial := scan.Trial{Subject: subject, Text: text, Chunk: c.Int("chunk"), HoldBack: cat.Config.TTSR.HoldBack}
	findings, inScope, err := trial.Run(withoutQuestions(c, cat.Stream, func(r *rule.Rule) bool { return r.Covers(subject) }))
	if err != nil {
		return err
	}

	fired := make([]firedRule, len(findings))
	for i, f := range findings {
		fired[i] = firedRule{f.Rule.Name, f.Start, f.Undecided}
	}
	err = cliapp.Report(c, map[string]any{"fired": fired}, func(w io.Writer) {
		for _, f := range scan.Locate(name, text, findings) {
			printFinding(w, f)
		}
		cliapp.Printf(w, "%s fired, of %d in scope for %s\n", report.Count(len(findings), "rule"), inScope, describeSubject(subject))
	})
	if err == nil && len(findings) > 0 {
		return cliapp.ErrFindings
	}
	return err
}

// testSubject reads the flags that say where the text would appear. file is "" for standard input.
func testSubject(c *cli.Context, root, file string) (rule.Subject, error) {
	subject := rule.Subject{Source: rule.Source(c.String("source")), Root: root}
	tool, path := strings.ToLower(c.String("tool")), c.String("path")
	switch subject.Source {
	case "", rule.Text, rule.Thinking:
		if tool+path == "" {
			subject.Source = cmp.Or(subject.Source, rule.Text)
			return subject, nil
		}
		if subject.Source != "" {
			return subject, cliapp.Usagef("--tool and --path go with --source tool, not %s", subject.Source)
		}
	case rule.Tool:
	default:
		return subject, cliapp.Usagef("--source takes text, thinking or tool, not %q", subject.Source)
	}
	subject.Source, subject.Tools = rule.Tool, []string{cmp.Or(tool, "write")}
	// Without a path, the shell's text is a command, which names the files that it writes.
	if slices.Contains(toolcall.WritingTools(), subject.Tools[0]) && (tool != "bash" || path != "") {
		subject.Tools, path = rule.Writing(subject.Tools...), cmp.Or(path, file)
	}
	if path != "" {
		subject.Path = rule.RelativePath(root, path)
	}
	return subject, nil
}

func readTestText(c *cli.Context, file string) (string, error) {
	if file != "" {
		return textfile.Read(file, maxTestBytes)
	}
	raw, err := io.ReadAll(io.LimitReader(c.App.Reader, maxTestBytes+1))
	if len(raw) > maxTestBytes {
		return "", fmt.Errorf("standard input is longer than %d MiB", maxTestBytes>>20)
	}
	return textfile.Decode(raw), err
}

func describeSubject(s rule.Subject) string {
	switch {
	case s.Source != rule.Tool:
		return string(s.Source)
	case s.Path == "":
		return "the tool " + s.Tools[0] + " with no path"
	}
	return "the tool " + s.Tools[0] + " on " + s.Path
}
