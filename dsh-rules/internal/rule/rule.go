// Package rule is the one shape that every convention's rule files are read into.
package rule

import (
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/bilingual"
)

// Activation says how a rule reaches the model.
type Activation string

// The ways in which a rule can be activated.
const (
	Always   Activation = "always"   // the body is in every request
	Glob     Activation = "glob"     // the body is attached once a matching file is in play
	Rulebook Activation = "rulebook" // the description is listed, the body is loaded on request
	Manual   Activation = "manual"   // loaded only when named
	Stream   Activation = "stream"   // fires on the model's output
)

// Source is the part of a model's response that text comes from.
type Source string

// The parts of a response.
const (
	Text     Source = "text"
	Thinking Source = "thinking"
	Tool     Source = "tool"
)

// Mode says which matches of a stream rule stop the output. The others earn a reminder.
type Mode string

// The values of interruptMode.
const (
	ModeAlways    Mode = "always"
	ModeProseOnly Mode = "prose-only"
	ModeToolOnly  Mode = "tool-only"
	ModeNever     Mode = "never"
)

// ModeNames lists the values of interruptMode.
func ModeNames() []string {
	return []string{string(ModeAlways), string(ModeProseOnly), string(ModeToolOnly), string(ModeNever)}
}

// ParseMode reads an interruptMode, in any case.
func ParseMode(text string) (Mode, bool) {
	name := strings.ToLower(strings.TrimSpace(text))
	if !slices.Contains(ModeNames(), name) {
		return "", false
	}
	return Mode(name), true
}

// Interrupts reports whether a match in source stops the output.
func (m Mode) Interrupts(source Source) bool {
	if source == Tool {
		return m == ModeAlways || m == ModeToolOnly
	}
	return m == ModeAlways || m == ModeProseOnly
}

// Subject describes a piece of output, so that a rule can tell whether it is in scope.
type Subject struct {
	Source Source
	// Tools holds the name of the tool that was called, then the names it stands in for:
	// a heredoc is {"bash", "write", "edit"}.
	Tools []string
	// Path is the file concerned, slash-separated: relative to the workspace when it lies
	// inside, else absolute. It is empty when there is none.
	Path string
	// Root is the workspace's absolute directory.
	Root string
}

// BuiltInProvider is the provider of the rules that ship with the plugin.
const BuiltInProvider = "builtin-defaults"

// Writing returns [Subject.Tools] for a write by these tools. A scope that names write or edit
// covers every way to write a file.
func Writing(tools ...string) []string { return slices.Concat(tools, []string{"write", "edit"}) }

// Rule is one rule as its author meant it. It is not changed once it is in a catalog.
type Rule struct {
	Name        string
	Provider    string
	Path        string // the file it was read from; empty for a built-in
	Description string
	Body        string
	Activation  Activation
	Warnings    []bilingual.Text // all that the author should know
	Faults      []bilingual.Text // those of the Warnings that keep the rule from doing what it says

	Globs []string // only the patterns that take effect
	// GlobsAtAnyDepth lets a relative glob start in any folder, as VS Code does.
	GlobsAtAnyDepth bool
	// GlobBase is the folder above the workspace that Globs start in, for a rule that was found up there.
	GlobBase string
	// ForManyProjects lets them start in the workspace too: GlobBase is outside the repository.
	ForManyProjects bool

	Agents   []string // the agents that it is for; empty means all
	Disabled bool     // its own file turns it off
	// NoTrigger is set when the file says nothing of when it applies and its convention has no
	// default. The rule can still be loaded by name.
	NoTrigger bool

	Conditions     []string // JavaScript regexes, any of which may match
	AnyTextMatches bool     // one of them does whatever the text
	ASTConditions  []string
	ASTUnless      []string // JavaScript regexes; a structural match whose text matches one is dropped
	Question       string
	Scope          []ScopeToken // nil means text and every tool
	Mode           Mode         // in a catalog, the effective mode
	// Fallback is the activation of a stream rule while stream rules are switched off.
	Fallback Activation

	// MatchIn narrows Conditions to parts of a source file: "code", "comments", "strings".
	// Empty means anywhere.
	MatchIn []string
	// MinGo is the Go version, such as "1.24", that the nearest go.mod must reach for the
	// rule to apply.
	MinGo string

	cache *derived
}

// BuiltIn reports whether the rule ships with the plugin.
func (r *Rule) BuiltIn() bool { return r.Provider == BuiltInProvider }

// AnyText is the condition of a rule that forbids writing a path at all.
const AnyText = "^"

// GuardsOnlyPaths reports whether every text matches, so that the rule is about where, not what.
func (r *Rule) GuardsOnlyPaths() bool {
	return r.AnyTextMatches
}

// CanInterrupt reports whether some match within the rule's scope would stop the output.
func (r *Rule) CanInterrupt() bool {
	if r.Activation != Stream {
		return false
	}
	if r.Scope == nil {
		return r.Mode.Interrupts(Text) || r.Mode.Interrupts(Tool)
	}
	return slices.ContainsFunc(r.Scope, func(t ScopeToken) bool { return r.Mode.Interrupts(t.Source) })
}
