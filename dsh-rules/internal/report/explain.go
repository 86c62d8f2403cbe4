package report

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/ledger"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/confine"
	"dshgo/pkg/terminal"
)

// Explanation answers a question about a rule, or about one of the project's files.
type Explanation struct {
	// Rules holds every rule of the name, the winner first, or else the one in the file asked about.
	Rules []Detail `json:"rules"`
	// File is set instead when the question was about a file that is not a rule.
	File *FileRules `json:"file,omitempty"`

	cat *catalog.Catalog
}

// Detail is all that is known of a rule.
type Detail struct {
	Rule
	Conditions    []string           `json:"conditions,omitempty"`
	ASTConditions []string           `json:"astConditions,omitempty"`
	Question      string             `json:"question,omitempty"`
	Scope         []string           `json:"scope,omitempty"`
	ModeFrom      catalog.ModeSource `json:"interruptModeFrom,omitempty"`
	Delivered     ledger.Count       `json:"delivered"`

	entry *catalog.Entry
}

// Explain takes query for a rule's name, or else for a path, which may be relative to the workspace.
func Explain(cat *catalog.Catalog, query string, delivered map[string]ledger.Count) (Explanation, error) {
	path := confine.Abs(cat.Dir, query)
	_, missing := os.Lstat(path)
	onDisk, _ := confine.Real(path)
	asked := func(e *catalog.Entry) bool { return e.Path == path }
	if !slices.ContainsFunc(cat.Entries, asked) { // It may be typed in another case, or through a link.
		asked = func(e *catalog.Entry) bool { return e.File != nil && e.File.Real == onDisk && onDisk != "" }
	}
	if named := cat.Find(query); named != nil && (missing != nil || named.Name == query) {
		asked = func(e *catalog.Entry) bool { return e.Name == named.Name }
	}
	explanation := Explanation{Rules: []Detail{}, cat: cat}
	for _, e := range cat.Entries {
		if asked(e) {
			explanation.Rules = append(explanation.Rules, detailOf(e, delivered))
		}
	}
	if len(explanation.Rules) > 0 {
		return explanation, nil
	}
	if missing != nil && !strings.ContainsAny(query, `./\`) {
		return explanation, UnknownRule(cat, query)
	}
	explanation.File = rulesFor(cat, path)
	return explanation, nil
}

// UnknownRule is the error for a name that no rule has. It offers those that there are.
func UnknownRule(cat *catalog.Catalog, name string) error {
	const most = 100
	var similar, others []string
	for _, e := range cat.Entries {
		switch a, b := strings.ToLower(e.Name), strings.ToLower(name); {
		case !e.Loadable():
		case strings.Contains(a, b) || strings.Contains(b, a):
			similar = append(similar, e.Name)
		default:
			others = append(others, e.Name)
		}
	}
	names := slices.Concat(similar, others)
	if len(names) == 0 {
		return fmt.Errorf("no rule is named %.200q, and none is in force", name)
	}
	if len(names) > most {
		names = append(names[:most], fmt.Sprintf("and %d more", len(names)-most))
	}
	return fmt.Errorf("no rule is named %.200q. Available: %s", name, strings.Join(names, ", "))
}

func detailOf(e *catalog.Entry, delivered map[string]ledger.Count) Detail {
	detail := Detail{
		Rule: ruleOf(e), Conditions: e.Conditions, ASTConditions: e.ASTConditions, Question: e.Question,
		ModeFrom: e.ModeFrom, entry: e,
	}
	if e.Reason != catalog.Shadowed {
		detail.Delivered = delivered[e.Name]
	}
	for _, token := range e.Scope {
		detail.Scope = append(detail.Scope, token.String())
	}
	if e.Activation == rule.Stream && e.Scope == nil {
		detail.Scope = []string{string(rule.Text), string(rule.Tool)}
	}
	return detail
}

func (x Explanation) String() string {
	if x.File != nil {
		return x.File.String()
	}
	parts := make([]string, len(x.Rules))
	for i, detail := range x.Rules {
		parts[i] = detail.text(x.cat)
	}
	return strings.Join(parts, "\n")
}

func (d Detail) text(cat *catalog.Catalog) string {
	var text strings.Builder
	state := "in force"
	if !d.Active {
		state = fmt.Sprintf("not in force (%s)", d.Reason)
	}
	fmt.Fprintf(&text, "%s is %s. %s\n", terminal.Line(d.Name), state, terminal.Line(d.Explanation))
	row := func(label string, values ...string) {
		for _, value := range values {
			if value != "" {
				fmt.Fprintf(&text, "  %-13s %s\n", label, terminal.Line(value))
			}
		}
	}
	row("file", fmt.Sprintf("%s (%s)", ShortPath(cat, d.Path), d.Provider))
	if d.Reason == catalog.Unreadable {
		return text.String()
	}
	row("activation", string(d.Activation))
	row("description", d.Description)
	row("globs", strings.Join(d.Globs, ", "))
	row("condition", d.Conditions...)
	row("astCondition", d.ASTConditions...)
	row("question", d.Question)
	row("scope", strings.Join(d.Scope, ", "))
	row("matchIn", strings.Join(d.entry.MatchIn, ", "))
	row("minGo", d.entry.MinGo)
	row("agents", strings.Join(d.entry.Agents, ", "))
	if d.Activation == rule.Stream {
		row("interruptMode", fmt.Sprintf("%s (%s)", d.Mode, describeModeSource(d.ModeFrom)))
	}
	if d.Delivered.Total > 0 || d.Delivery == catalog.Streamed || d.Delivery == catalog.Attached {
		row("delivered", fmt.Sprintf("%d here, %d in all", d.Delivered.Here, d.Delivered.Total))
	}
	row("warning", d.Warnings...)
	return text.String()
}

func describeModeSource(source catalog.ModeSource) string {
	switch source {
	case catalog.FromQuestion:
		return "a question only warns"
	case catalog.FromSwitch:
		return "set by a switch"
	case catalog.FromOverride:
		return "set by ttsr.modeOverrides"
	case catalog.FromRule:
		return "set by the rule"
	default:
		return "the default, ttsr.interruptMode"
	}
}
