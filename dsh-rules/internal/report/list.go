// Package report tells people and the model what a catalog holds, and why.
package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/discover"
	"dshgo/dsh-rules/internal/prompt"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/confine"
	"dshgo/pkg/terminal"
)

// Rule is one entry of a catalog.
type Rule struct {
	Name        string           `json:"name"`
	Provider    string           `json:"provider"`
	Activation  rule.Activation  `json:"activation"`
	Globs       []string         `json:"globs"`
	Description string           `json:"description"`
	Path        string           `json:"path"`
	Active      bool             `json:"active"`
	Reason      catalog.Reason   `json:"reason"`
	Warnings    []string         `json:"warnings"`
	Explanation string           `json:"explanation"`
	Delivery    catalog.Delivery `json:"delivery,omitempty"`
	Mode        rule.Mode        `json:"interruptMode,omitempty"`
}

func ruleOf(e *catalog.Entry) Rule {
	return Rule{
		Name: e.Name, Provider: e.Provider, Activation: e.Activation, Globs: orEmpty(e.Globs), Description: e.Description,
		Path: e.Path, Active: e.Active, Reason: e.Reason, Warnings: bilingual.English(e.Warnings), Explanation: e.Explain(),
		Delivery: e.Delivery, Mode: e.Mode,
	}
}

// Listing is every file that was found.
type Listing struct {
	Rules   []Rule             `json:"rules"`
	Skipped []discover.Skipped `json:"skipped"`
	Notices []string           `json:"notices"`
}

// List lists the rules in order of priority.
func List(cat *catalog.Catalog) Listing {
	listing := Listing{Rules: make([]Rule, len(cat.Entries)), Skipped: orEmpty(cat.Skipped), Notices: orEmpty(cat.Notices)}
	for i, e := range cat.Entries {
		listing.Rules[i] = ruleOf(e)
	}
	return listing
}

// Table is the listing for people.
func Table(cat *catalog.Catalog) string {
	var rows, text strings.Builder
	table := tabwriter.NewWriter(&rows, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "NAME\tSTATE\tACTIVATION\tFILE")
	active, warned := 0, 0
	for _, e := range cat.Entries {
		state := "off: " + string(e.Reason)
		if e.Active {
			state = "on"
			active++
		}
		if len(e.Warnings) > 0 {
			state += " (!)"
			warned++
		}
		_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", terminal.Line(e.Name), state, activationLabel(e), terminal.Line(ShortPath(cat, e.Path)))
	}
	_ = table.Flush() // a Builder takes every write
	// The totals come first, because DSH's chat shows only the start until the row is opened.
	fmt.Fprintf(&text, "%s, %d in force.\n", Count(len(cat.Entries), "rule"), active)
	if warned > 0 {
		fmt.Fprintf(&text, "(!) marks the %s with warnings, which explain and check show.\n", Count(warned, "rule"))
	}
	text.WriteString("\n" + rows.String())
	if len(cat.Skipped)+len(cat.Notices) > 0 {
		text.WriteByte('\n')
	}
	for _, skipped := range cat.Skipped {
		fmt.Fprintf(&text, "Skipped %s: %s\n", terminal.Line(ShortPath(cat, skipped.Path)), terminal.Line(skipped.Why.EN))
	}
	for _, notice := range cat.Notices {
		fmt.Fprintf(&text, "Notice: %s\n", terminal.Line(notice))
	}
	return text.String()
}

func activationLabel(e *catalog.Entry) string {
	switch {
	case e.Reason == catalog.Unreadable:
		return "-"
	case e.Delivery == catalog.OverBudget:
		return string(e.Activation) + ", over budget"
	case e.CanInterrupt():
		return "stream, interrupts"
	case e.Activation == rule.Stream:
		return "stream, reminds"
	default:
		return string(e.Activation)
	}
}

// Brief is the listing for the model: one line a rule, sorted by name.
func Brief(cat *catalog.Catalog) string {
	entries := slices.Clone(cat.Entries)
	slices.SortStableFunc(entries, func(a, b *catalog.Entry) int { return cmp.Compare(a.Name, b.Name) })
	var text strings.Builder
	for _, e := range entries {
		state, note := "on ", activationLabel(e)
		if !e.Active {
			state, note = "off", string(e.Reason)
		}
		name := terminal.Line(e.Name)
		if e.BuiltIn() {
			name += " [bundled]"
		}
		fmt.Fprintf(&text, "%s %s (%s)", state, name, note)
		if summary := prompt.Summary(e.Rule); summary != "" {
			text.WriteString(": " + summary)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// ShortPath shows a rule's path from the workspace or the home, where it can.
func ShortPath(cat *catalog.Catalog, path string) string {
	if path == "" {
		return "built in"
	}
	if relative, inside := confine.Rel(cat.Dir, path); inside {
		return filepath.ToSlash(relative)
	}
	if relative, inside := confine.Rel(cat.Places.Home, path); inside {
		return "~/" + filepath.ToSlash(relative)
	}
	return path
}

// Count writes a number with its noun: "1 rule", "2 rules".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// orEmpty makes a list print as [] and not as null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
