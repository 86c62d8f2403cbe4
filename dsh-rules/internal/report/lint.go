package report

import (
	"fmt"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/discover"
	"dshgo/pkg/terminal"
)

// The levels of a finding.
const (
	Error   = "error" // a rule does not do what it says
	Warning = "warning"
)

// Finding is one thing to mend.
type Finding struct {
	Level   string `json:"level"`
	Path    string `json:"path,omitempty"`
	Rule    string `json:"rule,omitempty"`
	Message string `json:"message"`
}

// Lint is the state of the rule files and the configuration.
type Lint struct {
	Files    int       `json:"files"`
	Errors   int       `json:"errors"`
	Warnings int       `json:"warnings"`
	Findings []Finding `json:"findings"`

	cat *catalog.Catalog
}

// Check looks at every rule file.
func Check(cat *catalog.Catalog) *Lint {
	lint := &Lint{Findings: []Finding{}, cat: cat}
	for _, problem := range cat.Problems {
		lint.add(Finding{Level: Error, Message: problem.EN})
	}
	for _, e := range cat.Entries {
		if e.File != nil {
			lint.checkEntry(e)
		}
	}
	for _, notice := range cat.Overflows {
		lint.add(Finding{Level: Warning, Message: notice.EN})
	}
	return lint
}

func (l *Lint) checkEntry(e *catalog.Entry) {
	l.Files++
	add := func(level, message string) {
		l.add(Finding{Level: level, Path: e.Path, Rule: e.Name, Message: message})
	}
	for _, warning := range e.Warnings {
		if slices.Contains(e.Faults, warning) {
			add(Error, warning.EN)
		} else {
			add(Warning, warning.EN)
		}
	}
	switch {
	case e.Reason == catalog.Unreadable:
		add(Error, "the file was not read: "+e.Detail)
	case e.Reason == catalog.Empty:
		add(Warning, "the rule has no text")
	// A project's rule that replaces the user's, or a copy kept for another tool, is no accident.
	case e.Reason == catalog.Shadowed && e.Level == discover.Project && e.Other.Body != e.Body:
		add(Warning, "it is shadowed by "+ShortPath(l.cat, e.OtherPath)+", whose text differs")
	}
}

func (l *Lint) add(finding Finding) {
	l.Findings = append(l.Findings, finding)
	if finding.Level == Error {
		l.Errors++
	} else {
		l.Warnings++
	}
}

func (l *Lint) String() string {
	var text strings.Builder
	for _, finding := range l.Findings {
		if finding.Path != "" {
			text.WriteString(terminal.Line(ShortPath(l.cat, finding.Path)) + ": ")
		}
		fmt.Fprintf(&text, "%s: %s\n", finding.Level, terminal.Line(finding.Message))
	}
	fmt.Fprintf(&text, "%s, %s, %s.\n", Count(l.Files, "rule file"), Count(l.Errors, "error"), Count(l.Warnings, "warning"))
	return text.String()
}
