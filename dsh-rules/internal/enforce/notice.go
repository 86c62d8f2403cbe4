package enforce

import (
	"fmt"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/check"
	"dshgo/dsh-rules/internal/prompt"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/terminal"
)

// maxWarnings keeps a folder of broken rules from filling the model's context.
const maxWarnings = 10

// Event is the kind of a notice.
type Event string

// The kinds of notice. They are stored in conversations' logs.
const (
	Interrupt  Event = "interrupt"
	Denial     Event = "denial"
	Reminder   Event = "reminder"
	Attachment Event = "attachment"
	Warning    Event = "warning"
)

// Notice is a message to the model, and a row in the chat.
type Notice struct {
	Summary string
	Text    string
	Record  Record
}

// Record is logged with a notice, for the chat's row and for [memory].
type Record struct {
	Event Event          `json:"event"`
	Rules []RecordedRule `json:"rules"`
	// Warnings identifies the warnings that are to be given only once.
	Warnings []string `json:"warnings,omitempty"`
}

// RecordedRule is a rule that a notice delivered.
type RecordedRule struct {
	Name string `json:"name"`
	Path string `json:"path,omitempty"`
	// Hash is that of the body for an attachment, and of the whole rule otherwise.
	Hash string `json:"hash"`
}

// hit is a rule that has to be delivered. It never holds the matched text, which must not be logged.
type hit struct {
	rule      *rule.Rule
	path      string
	undecided bool
}

// addHits keeps the first hit of each rule.
func addHits(hits []hit, findings []check.Finding, path string) []hit {
	for _, f := range findings {
		hits = addHit(hits, hit{rule: f.Rule, path: path, undecided: f.Undecided})
	}
	return hits
}

func addHit(hits []hit, h hit) []hit {
	if slices.ContainsFunc(hits, func(other hit) bool { return other.rule == h.rule }) {
		return hits
	}
	return append(hits, h)
}

func namesOf(hits []hit) string {
	names := make([]string, len(hits))
	for i, h := range hits {
		names[i] = terminal.Line(h.rule.Name)
	}
	return strings.Join(names, ", ")
}

type wording struct {
	label string
	lead  string
	block func(r *rule.Rule, path string) string
}

var wordings = map[Event]wording{
	Interrupt: {"Interrupted by", "Your response was stopped because it broke a rule of this project. None of its tool calls ran. " +
		"Answer again in a way that follows the rule, without quoting what it forbids.", prompt.Interrupt},
	Denial:     {"Denied by", "The call was not run, because it breaks a rule of this project. Do not make the same change by another route.", prompt.Interrupt},
	Reminder:   {"Reminder:", "Your output matched a rule of this project. Nothing was stopped; put it right if the rule applies.", prompt.Reminder},
	Attachment: {"Attached:", "These rules of the project apply to a file that you are working on.", prompt.Attachment},
}

func ruleNotice(event Event, hits []hit) Notice {
	words := wordings[event]
	paragraphs := []string{words.lead}
	record := Record{Event: event}
	for _, h := range hits {
		if h.undecided {
			paragraphs = append(paragraphs, fmt.Sprintf("The check of rule %q reached its limit before it could clear the output, which therefore counts as a match.", h.rule.Name))
		}
		paragraphs = append(paragraphs, words.block(h.rule, h.path))
		recorded := RecordedRule{Name: h.rule.Name, Path: h.path, Hash: h.rule.Hash()}
		if event == Attachment {
			recorded.Hash = h.rule.BodyHash()
		}
		record.Rules = append(record.Rules, recorded)
	}
	return Notice{Summary: words.label + " " + namesOf(hits), Text: strings.Join(paragraphs, "\n\n"), Record: record}
}

// warningNotice is meant for the user. DSH has no row that the model does not read too.
func warningNotice(warnings, onlyOnce []string) Notice {
	notice := Notice{Summary: "dsh-rules: " + terminal.Line(warnings[0]), Record: Record{Event: Warning, Rules: []RecordedRule{}}}
	lines := []string{"dsh-rules has this for the user. It asks nothing of you."}
	for _, warning := range warnings[:min(len(warnings), maxWarnings)] {
		lines = append(lines, "- "+strings.ReplaceAll(terminal.Line(warning), "</", "&lt;/"))
	}
	if more := len(warnings) - maxWarnings; more > 0 {
		lines = append(lines, fmt.Sprintf("- %d more: see `dsh-rules check`.", more))
	}
	notice.Text = strings.Join(lines, "\n")
	for _, warning := range onlyOnce {
		notice.Record.Warnings = append(notice.Record.Warnings, warningKey(warning))
	}
	return notice
}
