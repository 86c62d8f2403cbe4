package report

import (
	"fmt"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/confine"
	"dshgo/pkg/terminal"
)

// FileRules says which rules concern a file.
type FileRules struct {
	Path string `json:"path"`
	// Skipped says why the file is not a rule, if it lies in a rules folder.
	Skipped string `json:"skipped,omitempty"`

	Always   []string `json:"always"`
	Attached []string `json:"attached"`
	// OverBudget holds the rules that concern it, but whose text there is no room for.
	OverBudget []string `json:"overBudget"`
	Checked    []string `json:"checked"`
	// Off holds the rules that would concern the file if they were in force.
	Off []Rule `json:"off"`
	// Unmatched holds the rules in force whose globs do not take the file.
	Unmatched []Rule `json:"unmatched"`
}

func rulesFor(cat *catalog.Catalog, path string) *FileRules {
	f := &FileRules{
		Path:   rule.RelativePath(cat.Dir, path),
		Always: []string{}, Attached: []string{}, OverBudget: []string{}, Checked: []string{}, Off: []Rule{}, Unmatched: []Rule{},
	}
	for _, skipped := range cat.Skipped {
		if _, inside := confine.Rel(skipped.Path, path); inside {
			f.Skipped = skipped.Why.EN
		}
	}
	attached := cat.Attachments(path)
	write := rule.Subject{Source: rule.Tool, Tools: rule.Writing(), Path: f.Path, Root: cat.Dir}
	for _, e := range cat.Entries {
		stream := e.Activation == rule.Stream
		concerned := stream && e.Covers(write) || !stream && e.MatchesPath(cat.Dir, path) || e.Activation == rule.Always
		switch {
		case !concerned && e.Active && !e.BuiltIn() && len(e.Globs) > 0 && e.Delivery != catalog.InPrompt:
			f.Unmatched = append(f.Unmatched, ruleOf(e))
		case e.Delivery == catalog.InPrompt:
			f.Always = append(f.Always, e.Name)
		case !concerned:
		case !e.Active:
			f.Off = append(f.Off, ruleOf(e))
		case stream:
			f.Checked = append(f.Checked, e.Name)
		case slices.ContainsFunc(attached, func(r *rule.Rule) bool { return r.Body == e.Body }):
			f.Attached = append(f.Attached, e.Name)
		default:
			f.OverBudget = append(f.OverBudget, e.Name)
		}
	}
	return f
}

func (f *FileRules) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s is not a rule", terminal.Line(f.Path))
	if f.Skipped != "" {
		text.WriteString(": " + terminal.Line(f.Skipped))
	}
	text.WriteString(". The rules for it as a file:\n")
	names := func(label string, names []string) {
		if len(names) > 0 {
			fmt.Fprintf(&text, "  %s: %s\n", label, terminal.Line(strings.Join(names, ", ")))
		}
	}
	names("in every request", f.Always)
	names("attached on a read or write", f.Attached)
	names("over the budget, so only listed", f.OverBudget)
	names("checked on a write", f.Checked)
	if len(f.Always)+len(f.Attached)+len(f.OverBudget)+len(f.Checked) == 0 {
		text.WriteString("  none\n")
	}
	for _, r := range f.Off {
		fmt.Fprintf(&text, "  not %s: %s\n", terminal.Line(r.Name), terminal.Line(r.Explanation))
	}
	for _, r := range f.Unmatched {
		fmt.Fprintf(&text, "  not %s: It is for %s.\n", terminal.Line(r.Name), terminal.Line(strings.Join(r.Globs, ", ")))
	}
	return text.String()
}
