// Package catalog decides which of a workspace's rules are in force, and how each reaches the model.
package catalog

import (
	"strings"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/discover"
	"dshgo/dsh-rules/internal/rule"
)

// Agent is the kind of agent that rules are chosen for.
type Agent string

// The agents that a rule's filter can tell apart.
const (
	Main Agent = "main"
	Sub  Agent = "sub"
)

// Catalog is the rules of one workspace at one moment. It must not be changed.
type Catalog struct {
	Dir    string
	Config Config
	// Places holds the folders outside the workspace, with "~" expanded.
	Places discover.Places

	Entries []*Entry // in order of priority
	Skipped []discover.Skipped
	// Stream holds the stream rules in force. One that did not change keeps its address from
	// catalog to catalog.
	Stream []*rule.Rule
	// Prompt is the section of the system prompt. It depends on nothing but the rules.
	Prompt string
	// Notices are what the user should hear of without asking: Problems, which concern no single
	// rule, then the faults of rules, then the Overflows of budgets.
	Notices             []string
	Problems, Overflows []bilingual.Text

	byName     map[string]*Entry
	attachable []*rule.Rule
	sources    []discover.Source
}

// Find returns the entry that holds a name, or else the first that is turned off or unreadable,
// or nil. It forgives a "rule://" prefix, an extension and the wrong case.
func (c *Catalog) Find(name string) *Entry {
	name = strings.TrimPrefix(strings.TrimSpace(name), "rule://")
	for _, spelling := range []string{name, strings.TrimSuffix(strings.TrimSuffix(name, ".mdc"), ".md")} {
		if entry := c.byName[spelling]; entry != nil {
			return entry
		}
		for _, entry := range c.Entries {
			if strings.EqualFold(entry.Name, spelling) {
				return c.byName[entry.Name]
			}
		}
	}
	return nil
}

// Preview returns r with the mode that it would have in this catalog.
func (c *Catalog) Preview(r *rule.Rule) *rule.Rule {
	effective := *r
	effective.Mode, _ = c.Config.TTSR.mode(r, "")
	return effective.Sealed()
}

// HasAttachments reports whether any rule waits for a matching file.
func (c *Catalog) HasAttachments() bool { return len(c.attachable) > 0 }

// Attachments returns the rules to attach for a file, whose path is absolute or relative to Dir.
// Those that the budget has no room for are left out: the rulebook lists them.
func (c *Catalog) Attachments(path string) []*rule.Rule {
	var rules []*rule.Rule
	bodies := map[string]bool{}
	room := c.Config.AttachBudget
	path = rule.RelativePath(c.Dir, path)
	for _, r := range c.attachable {
		if len(r.Body) <= room && r.MatchesPath(c.Dir, path) && !bodies[r.Body] {
			bodies[r.Body] = true
			room -= len(r.Body)
			rules = append(rules, r)
		}
	}
	return rules
}
