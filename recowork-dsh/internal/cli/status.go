package cli

import (
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/cliapp"
	"dshgo/pkg/terminal"
	"dshgo/recowork-dsh/internal/status"
)

func statusCommand() *cli.Command {
	return &cli.Command{
		Name:      "status",
		Usage:     "show a workspace's stage, open questions and health",
		ArgsUsage: "[DIR]",
		Description: cliapp.Describe("Changes nothing. With --json it prints what the recowork_status tool returns.",
			"recowork-dsh status",
			"recowork-dsh status --json ~/projects/bakery"),
		Flags: []cli.Flag{cliapp.JSONFlag()},
		Action: func(c *cli.Context) error {
			project, err := openProject(c)
			if err != nil {
				return err
			}
			defer func() { _ = project.Close() }()
			report, err := status.Read(project)
			if err != nil {
				return err
			}
			return cliapp.Report(c, report, func(w io.Writer) { printStatus(w, report) })
		},
	}
}

func printStatus(w io.Writer, report status.Report) {
	// A label stands only on the first of its lines.
	field := func(label string, lines ...string) {
		for _, text := range lines {
			if text != "" {
				cliapp.Printf(w, "%-11s %s\n", label, terminal.Line(text))
				label = ""
			}
		}
	}
	deck, health, layout := report.Deck, report.Health, report.Choice.Layout()
	field("Workspace", report.Destination)
	field("Template", fmt.Sprintf("%s (%s)", report.Manifest.Template, report.Choice.Locale))
	if deck.Stage != nil {
		field("Stage", *deck.Stage)
	} else if layout.Plan != "" {
		field("Stage", "not set yet")
	}
	if learning := deck.Learning; learning != nil {
		field("Progress", fmt.Sprintf("%d of %d units completed, %d in progress, %d to review", learning.Completed, learning.Total, learning.InProgress, learning.NeedsReview))
		field("Unit", learning.Current)
	}
	field("Next step", report.Workflow.NextStep)
	if layout.Questions != "" {
		field("Questions", questionLines(deck)...)
	}
	var facts, problems []string
	for _, fact := range deck.Memory {
		if fact.Topic != "" {
			fact.Text = fact.Topic + ": " + fact.Text
		}
		facts = append(facts, "- "+fact.Text)
	}
	field("Memory", facts...)
	field("Documents", fmt.Sprintf("%d of %d read", health.RecognizedDocuments, health.ExpectedDocuments))
	field("Missing", health.MissingDocuments...)
	field("Edited", health.EditedFiles...)
	field("Deleted", health.DeletedFiles...)
	for _, problem := range health.Problems {
		problems = append(problems, problem.Path+": "+problem.Message)
	}
	field("Problems", problems...)
}

func questionLines(deck status.Deck) []string {
	lines, unlisted := []string{fmt.Sprintf("%d open", deck.BlockingCount)}, deck.BlockingCount
	for _, action := range deck.Actions {
		if action.Kind == status.ResolveQuestion {
			lines = append(lines, "- "+action.Item)
			unlisted--
		}
	}
	if unlisted > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", unlisted))
	}
	return lines
}
