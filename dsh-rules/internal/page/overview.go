package page

import (
	"context"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/ledger"
	"dshgo/dsh-rules/internal/prompt"
	"dshgo/dsh-rules/internal/report"
	"dshgo/dsh-rules/internal/rule"
)

// Overview is all that the page shows of a workspace before a rule is opened.
type Overview struct {
	Audit   Audit            `json:"audit"`
	Rules   []Row            `json:"rules"`
	Skipped []Skipped        `json:"skipped,omitempty"`
	Notices []bilingual.Pair `json:"notices,omitempty"`
}

// Skipped is a file in a rules folder that is no rule.
type Skipped struct {
	Path string         `json:"path"`
	Why  bilingual.Pair `json:"why"`
}

// State sorts rules by whether they do anything.
type State string

// The states, in the order in which the page shows them.
const (
	Fired      State = "fired"
	Standing   State = "standing" // in every request, so there is nothing to count
	NeverFired State = "never-fired"
	Off        State = "off"
)

// These split two of the catalog's reasons, because each has a cure of its own.
const (
	disabledInProfile catalog.Reason = "disabled-in-profile"
	streamRulesOff    catalog.Reason = "stream-off"
	unusableScope     catalog.Reason = "unusable-scope"
)

// Row is one rule in the list.
type Row struct {
	Name        string          `json:"name"`
	Provider    string          `json:"provider"`
	Path        string          `json:"path,omitempty"`
	Description string          `json:"description,omitempty"`
	Activation  rule.Activation `json:"activation"`
	Globs       []string        `json:"globs,omitempty"`
	Mode        rule.Mode       `json:"mode,omitempty"`
	State       State           `json:"state"`
	Reason      catalog.Reason  `json:"reason,omitempty"`
	// Cause is the file that shadows the rule or has its text, or why it is unreadable.
	Cause      bilingual.Pair   `json:"cause,omitzero"`
	OverBudget bool             `json:"overBudget,omitempty"`
	Warnings   []bilingual.Pair `json:"warnings,omitempty"`
	Deliveries
	// Opens is whether the name leads to this rule, and its file can be read.
	Opens   bool     `json:"opens"`
	BuiltIn *BuiltIn `json:"builtIn,omitempty"`
}

// Deliveries counts how often a rule reached the model, in this workspace and in others.
type Deliveries struct {
	Here      int `json:"here"`
	Elsewhere int `json:"elsewhere"`
}

func (d Deliveries) total() int { return d.Here + d.Elsewhere }

// BuiltIn is the state of a built-in rule's controls.
type BuiltIn struct {
	Language string    `json:"language"`
	On       bool      `json:"on"`
	Override rule.Mode `json:"override"`
}

// Overview lists a workspace's rules in order of priority.
func (s *Service) Overview(ctx context.Context, in InWorkspace) (Overview, error) {
	cat, err := s.load(ctx, in)
	if err != nil {
		return Overview{}, err
	}
	// What concerns a single rule is shown on its row.
	overview := Overview{Notices: bilingual.Pairs(slices.Concat(cat.Problems, cat.Overflows)), Rules: make([]Row, len(cat.Entries))}
	counts, problem := s.Ledger.Counts(cat.Dir)
	if problem != nil {
		overview.Notices = append(overview.Notices, bilingual.Pair(bilingual.New("the counts may be too low: %v", problem)))
	}
	for i, entry := range cat.Entries {
		overview.Rules[i] = rowOf(cat, entry, counts[entry.Name])
	}
	for _, skipped := range cat.Skipped {
		overview.Skipped = append(overview.Skipped, Skipped{report.ShortPath(cat, skipped.Path), bilingual.Pair(skipped.Why)})
	}
	overview.Audit = audit(cat, overview.Rules)
	return overview, nil
}

func rowOf(cat *catalog.Catalog, e *catalog.Entry, count ledger.Count) Row {
	row := Row{
		Name: e.Name, Provider: e.Provider, Activation: e.Activation, Globs: e.Globs, Warnings: bilingual.Pairs(e.Warnings),
		Description: prompt.Summary(e.Rule), OverBudget: e.Delivery == catalog.OverBudget,
	}
	if cat.Find(e.Name) == e {
		row.Opens = e.Reason != catalog.Unreadable
		row.Deliveries = Deliveries{Here: count.Here, Elsewhere: count.Total - count.Here}
	}
	if e.Activation == rule.Stream {
		row.Mode = e.Mode
	}
	switch {
	case !e.Active:
		row.State = Off
		row.Reason, row.Cause = whyOff(cat, e), bilingual.Pair(causeOf(cat, e))
	case e.Delivery == catalog.InPrompt:
		row.State = Standing
	case row.total() > 0:
		row.State = Fired
	default:
		row.State = NeverFired
	}
	if e.BuiltIn() {
		row.BuiltIn = controlsOf(e)
	} else {
		row.Path = report.ShortPath(cat, e.Path)
	}
	return row
}

func whyOff(cat *catalog.Catalog, e *catalog.Entry) catalog.Reason {
	untriggeredStream := e.Reason == catalog.NoTrigger && e.Activation == rule.Stream
	switch {
	case untriggeredStream && !cat.Config.TTSR.Enabled:
		return streamRulesOff
	case untriggeredStream && e.Scope != nil && len(e.Scope) == 0:
		return unusableScope
	case e.Reason == catalog.Disabled && slices.Contains(cat.Config.TTSR.DisabledRules, e.Name):
		return disabledInProfile
	default:
		return e.Reason
	}
}

func causeOf(cat *catalog.Catalog, e *catalog.Entry) bilingual.Text {
	switch {
	case e.Reason == catalog.Unreadable:
		return e.File.Unreadable
	case e.OtherPath != "":
		return bilingual.Of(report.ShortPath(cat, e.OtherPath))
	default:
		return bilingual.Text{}
	}
}

func controlsOf(e *catalog.Entry) *BuiltIn {
	controls := &BuiltIn{On: e.Reason != catalog.Disabled && e.Reason != catalog.BuiltinsOff}
	if e.ModeFrom == catalog.FromSwitch {
		controls.Override = e.Mode
	}
	switch prefix, _, _ := strings.Cut(e.Name, "-"); prefix {
	case "go":
		controls.Language = "Go"
	case "rs":
		controls.Language = "Rust"
	case "ts":
		controls.Language = "TypeScript"
	default:
		controls.Language = prefix
	}
	return controls
}
