package report

import (
	"fmt"
	"strings"

	"dshgo/dsh-rules/internal/author"
	"dshgo/dsh-rules/internal/catalog"
	"dshgo/pkg/terminal"
)

// Outcome says what became of rules that were just created or switched. cat is loaded afterwards.
type Outcome struct {
	Rules []Rule `json:"rules"`
}

// After returns the state of the named rules.
func After(cat *catalog.Catalog, names ...string) Outcome {
	outcome := Outcome{Rules: []Rule{}}
	for _, name := range names {
		if e := cat.Find(name); e != nil {
			outcome.Rules = append(outcome.Rules, ruleOf(e))
		}
	}
	return outcome
}

func (o Outcome) String() string {
	var text strings.Builder
	for _, r := range o.Rules {
		state := "off"
		if r.Active {
			state = "on"
		}
		fmt.Fprintf(&text, "%s is %s from the next step. %s\n", r.Name, state, r.Explanation)
		if r.Path != "" {
			fmt.Fprintf(&text, "Its file is %s\n", r.Path)
		}
		for _, warning := range r.Warnings {
			fmt.Fprintf(&text, "Warning: %s\n", terminal.Line(warning))
		}
	}
	return text.String()
}

// Migration says what became of each file. verb is "Moved", or "Would move" for a plan.
func Migration(m *author.Migration, verb string) string {
	if len(m.Moves) == 0 {
		return fmt.Sprintf("There are no rules in %s.\n", m.From)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s %s from %s to %s.\n", verb, Count(m.Movable(), "rule"), m.From, m.To)
	for _, move := range m.Moves {
		if move.Skipped == "" {
			fmt.Fprintf(&text, "  %s\n", terminal.Line(move.Name))
		} else {
			fmt.Fprintf(&text, "  skipped %s: %s\n", terminal.Line(move.Name), terminal.Line(move.Skipped))
		}
	}
	return text.String()
}
