package catalog

import (
	"fmt"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/discover"
	"dshgo/dsh-rules/internal/rule"
)

// Reason says why a rule is not in force.
type Reason string

// The reasons.
const (
	Disabled       Reason = "disabled" // by the configuration or a switch
	DisabledInFile Reason = "disabled-in-file"
	BuiltinsOff    Reason = "builtins-off"
	AgentFilter    Reason = "agent-filter"
	Shadowed       Reason = "shadowed"
	Duplicate      Reason = "duplicate"
	NoTrigger      Reason = "no-trigger"
	Empty          Reason = "empty"
	Unreadable     Reason = "unreadable"
	NoJudge        Reason = "judge-off"
	PluginOff      Reason = "plugin-off"
)

// Delivery says how a rule in force reaches the model.
type Delivery string

// The deliveries.
const (
	InPrompt   Delivery = "prompt"
	Attached   Delivery = "attach"
	Listed     Delivery = "listed"
	OverBudget Delivery = "over-budget" // listed, because its text did not fit
	OnRequest  Delivery = "on-request"
	Streamed   Delivery = "stream"
)

// ModeSource says what decided a stream rule's mode.
type ModeSource string

// The sources of a mode, the strongest first.
const (
	FromQuestion ModeSource = "question"
	FromSwitch   ModeSource = "switch"
	FromOverride ModeSource = "config-override"
	FromRule     ModeSource = "rule"
	FromDefault  ModeSource = "default"
)

// Entry is a rule that was found, and what became of it.
type Entry struct {
	*rule.Rule
	File  *discover.File // nil for a built-in
	Level discover.Level

	Active   bool
	Reason   Reason   // if not active
	Delivery Delivery // if active
	ModeFrom ModeSource

	// Other is the rule that shadows this one or holds the same text. OtherPath is that rule's
	// file, or the AGENTS.md that holds the text.
	Other     *rule.Rule
	OtherPath string
	// Detail completes the explanation of Unreadable, Disabled and NoTrigger.
	Detail string
}

// Loadable reports whether the model may ask for the rule's text. A rule that is merely unlisted
// may be loaded; one that somebody turned off may not.
func (e *Entry) Loadable() bool {
	return e.Active || e.Reason == Duplicate || e.Reason == NoTrigger
}

// Explain says in a sentence how the rule applies, or why it does not.
func (e *Entry) Explain() string {
	if e.Active {
		return e.explainDelivery()
	}
	switch e.Reason {
	case Disabled:
		return "It is turned off " + e.Detail + "."
	case DisabledInFile:
		return "Its file says enabled: false."
	case BuiltinsOff:
		return "The config turns all built-in rules off (ttsr.builtinRules)."
	case AgentFilter:
		return "It is only for these agents: " + strings.Join(e.Agents, ", ") + "."
	case Shadowed:
		return e.OtherPath + " has the same name and comes first."
	case Duplicate:
		if e.Other == nil {
			return "DSH already sends its text, from " + e.OtherPath + "."
		}
		return fmt.Sprintf("The rule %s already gives the model the same text.", e.Other.Name)
	case NoTrigger:
		return e.Detail + ", so it is only loaded by name."
	case Empty:
		return "It has no text."
	case Unreadable:
		return "It was not read: " + e.Detail + "."
	case NoJudge:
		return "It asks a question, and the config turns the judge off (ttsr.judge)."
	default:
		return "The config turns the plugin off."
	}
}

func (e *Entry) explainDelivery() string {
	globs := strings.Join(e.Globs, ", ")
	quiet := func(token rule.ScopeToken) bool { return !e.Mode.Interrupts(token.Source) }
	switch {
	case e.Delivery == InPrompt && e.Activation == rule.Glob:
		return "Its globs take every file, so its text is in every request."
	case e.Delivery == InPrompt:
		return "Its text is in every request."
	case e.Delivery == Attached:
		return "Its text is attached when the model reads or writes a file that matches " + globs + "."
	case e.Delivery == OverBudget:
		return "Its text does not fit the budget, so it is listed in the rulebook for the model to load."
	case e.Delivery == Listed && globs != "":
		return "It is listed in the rulebook, and attached when the model reads or writes a file that matches " + globs + "."
	case e.Delivery == Listed:
		return "It is listed in the rulebook, and the model loads it when the description fits."
	case e.Delivery == OnRequest:
		return "It is loaded only when asked for by name."
	case e.Question != "":
		return "A judge is asked its question about the model's output, and a yes earns a reminder."
	case !e.CanInterrupt():
		return "A match in the model's output earns a reminder."
	case e.Mode == rule.ModeAlways, e.Scope != nil && !slices.ContainsFunc(e.Scope, quiet):
		return "A match stops the model's output."
	case e.Mode == rule.ModeProseOnly:
		return "A match stops the model's prose; in a tool call it earns a reminder."
	default:
		return "A match stops a tool call; in prose it earns a reminder."
	}
}
