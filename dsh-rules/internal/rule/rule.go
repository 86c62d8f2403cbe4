// Package rule is the one shape that every convention's rule files are read into.
package rule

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

// Rule is one rule as its author meant it. It is not changed once it is in a catalog.
type Rule struct {
	Name        string
	Provider    string
	Path        string // the file it was read from; empty for a built-in
	Description string
	Body        string
	Activation  Activation
	Globs       []string // only the patterns that take effect
	Warnings    []string

	Conditions    []string // JavaScript regexes, any of which may match
	ASTConditions []string
	Question      string
	Mode          Mode // in a catalog, the effective mode

	// MatchIn narrows Conditions to parts of a source file: "code", "comments", "strings".
	// Empty means anywhere.
	MatchIn []string
	// MinGo is the Go version, such as "1.24", that the nearest go.mod must reach for the
	// rule to apply.
	MinGo string
}
