// Package convention reads a rule file as the tool that it was written for does.
//
// To add a tool, describe its keys and activation in tools.go, and its folders in
// discover/sources.go.
package convention

import (
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/frontmatter"
	"dshgo/dsh-rules/internal/glob"
	"dshgo/dsh-rules/internal/rule"
)

// Convention is one tool's way of writing a rule file.
type Convention struct {
	Tool string // its name, for messages
	// Keys lists the frontmatter keys that are read, in the order in which an editor shows them.
	// A convention with none has no frontmatter.
	Keys []Key
	// BareGlobs is set for tools that do not read their headers as YAML, and write globs unquoted.
	BareGlobs bool

	activate func(*reading)
	// filesKey is set for the tools whose folders OMP reads too. It names the files that a rule is for.
	filesKey string
}

// Kind is the type of a key's value.
type Kind int

// The kinds of value.
const (
	Text     Kind = iota
	List          // a list or a comma-separated string
	Patterns      // a list, or one value that is never split
	Choice        // one of Key.Options
)

// Key is a frontmatter key.
type Key struct {
	Name    string
	Kind    Kind
	Options []string
	Alias   string // an older name
}

// Find returns the key's entry in doc.
func (k Key) Find(doc frontmatter.Document) (frontmatter.Entry, bool) {
	if entry, ok := doc.Get(k.Name); ok || k.Alias == "" {
		return entry, ok
	}
	return doc.Get(k.Alias)
}

// Values returns the key's value in doc, which is empty if there is none. A choice is spelled as
// in Options if it is among them.
func (k Key) Values(doc frontmatter.Document) []string {
	entry, ok := k.Find(doc)
	if !ok {
		return nil
	}
	var single string
	switch k.Kind {
	case List:
		return entry.List()
	case Patterns:
		return entry.Patterns()
	case Choice:
		single = k.option(entry.Word())
	case Text:
		single = entry.Text()
	}
	if single == "" {
		return nil
	}
	return []string{single}
}

func (k Key) option(word string) string {
	switch isFlag := k.Options[0] == "true"; {
	case isFlag && (word == "yes" || word == "on"):
		return "true"
	case isFlag && (word == "no" || word == "off"):
		return "false"
	}
	if i := slices.IndexFunc(k.Options, func(option string) bool { return frontmatter.SameKey(option, word) }); i >= 0 {
		return k.Options[i]
	}
	return word
}

// Style says how a new value of key is written so that the convention's own tool reads it.
func (c *Convention) Style(key Key) frontmatter.Style {
	switch {
	case key.Kind == Text:
		return frontmatter.Prose
	case key.Kind == Choice:
		return frontmatter.Keyword
	case key.Kind == Patterns:
		return frontmatter.PatternList
	case c.BareGlobs:
		return frontmatter.BareComma
	case key.Name == keyApplyTo.Name:
		return frontmatter.QuotedComma
	default:
		return frontmatter.FlowList
	}
}

// Matches reports whether written is a spelling of the key.
func (k Key) Matches(written string) bool {
	return frontmatter.SameKey(written, k.Name) || k.Alias != "" && frontmatter.SameKey(written, k.Alias)
}

// Problem is something wrong with a rule file.
type Problem struct {
	Key       string // the key concerned, if any
	Complaint bilingual.Text
	// Consequence is what becomes of the rule. It is set when the rule does not do what it says.
	Consequence bilingual.Text
}

// Fault reports whether the rule does not do what it says.
func (p Problem) Fault() bool { return p.Consequence.EN != "" }

func (p Problem) warning() bilingual.Text {
	if p.Fault() {
		return bilingual.New("%s; %s", p.Complaint, p.Consequence)
	}
	return p.Complaint
}

// Parse cuts a file's text into header and body.
func (c *Convention) Parse(text string) frontmatter.Document {
	if len(c.Keys) == 0 {
		return frontmatter.Plain(text)
	}
	return frontmatter.Parse(text)
}

// For returns the convention that doc is written in. A trigger means nothing to the other tools,
// so a file in their folders that has one was written for OMP, and its author expects it enforced.
func (c *Convention) For(doc frontmatter.Document) *Convention {
	if c.filesKey == "" || !slices.ContainsFunc(triggerKeys, func(k Key) bool { return len(k.Values(doc)) > 0 }) {
		return c
	}
	globs := Key{Name: keyGlobs.Name, Kind: List, Alias: c.filesKey}
	keys := slices.Clone(nativeKeys)
	keys[slices.IndexFunc(keys, func(k Key) bool { return k.Name == globs.Name })] = globs
	return &Convention{Tool: Native.Tool, Keys: keys, BareGlobs: c.BareGlobs, activate: func(f *reading) {
		activateNative(f, globs, true)
		f.rule.GlobsAtAnyDepth = c.filesKey == keyApplyTo.Name
	}}
}

// Read makes a rule of a file's text. What is wrong with it becomes the rule's warnings.
func (c *Convention) Read(name, text string) *rule.Rule {
	r, _ := c.Check(name, text)
	return r
}

// Check is Read, and also returns the warnings with the keys that they concern.
func (c *Convention) Check(name, text string) (*rule.Rule, []Problem) {
	f := &reading{convention: c, rule: &rule.Rule{Name: name}}
	if !utf8.ValidString(text) {
		f.fault("", "some of its characters are lost until it is saved as UTF-8", "the file is not UTF-8 or UTF-16")
		text = strings.ToValidUTF8(text, "\uFFFD")
	}
	f.doc = c.Parse(text)
	f.convention = c.For(f.doc)
	f.rule.Body = f.doc.Body()
	f.rule.Description = f.text(keyDescription)
	f.lintHeader()
	f.convention.activate(f)
	// A folder's own README is no broken rule.
	if f.rule.NoTrigger && len(f.doc.Entries) == 0 && strings.EqualFold(path.Base(name), "README") {
		f.problems, f.rule.Warnings, f.rule.Faults = nil, nil, nil
	}
	return f.rule, f.problems
}

// reading is one file on its way to becoming a rule.
type reading struct {
	convention *Convention
	doc        frontmatter.Document
	rule       *rule.Rule
	problems   []Problem
}

// The usual consequences of a fault.
const (
	ignored    = "it is ignored"
	onlyByName = "the rule is only loaded by name"
)

// maxProblems keeps a header full of junk from flooding the user.
const maxProblems = 20

func (f *reading) report(p Problem) {
	if len(f.problems) >= maxProblems && (!p.Fault() || len(f.rule.Faults) >= maxProblems) {
		return
	}
	f.problems = append(f.problems, p)
	f.rule.Warnings = append(f.rule.Warnings, p.warning())
	if p.Fault() {
		f.rule.Faults = append(f.rule.Faults, p.warning())
	}
}

func (f *reading) warn(key, format string, args ...any) {
	f.report(Problem{Key: key, Complaint: bilingual.New(format, args...)})
}

func (f *reading) fault(key, consequence, format string, args ...any) {
	f.report(Problem{Key: key, Complaint: bilingual.New(format, args...), Consequence: bilingual.Of(consequence)})
}

func (f *reading) values(key Key) []string { return key.Values(f.doc) }

func (f *reading) text(key Key) string { return strings.Join(f.values(key), "") }

// choice returns the option that the file gives for key, or "" after reporting another value.
func (f *reading) choice(key Key, consequence string) string {
	written := f.text(key)
	if written == "" || slices.Contains(key.Options, written) {
		return written
	}
	f.fault(key.Name, consequence, "%s %.80q is not one of %s", key.Name, written, strings.Join(key.Options, ", "))
	return ""
}

func (f *reading) flag(key Key, absent bool) bool {
	if written := f.choice(key, ignored); written != "" {
		return written == "true"
	}
	return absent
}

// globs returns the usable patterns of key, and whether any was written.
func (f *reading) globs(key Key) (usable []string, written bool) {
	patterns := f.values(key)
	for _, pattern := range patterns {
		if err := glob.Validate(pattern); err != nil {
			f.fault(key.Name, ignored, "%s pattern %.80q is not valid: %v", key.Name, pattern, err)
		} else {
			usable = append(usable, pattern)
		}
		f.lintSeparators(key, pattern)
	}
	return usable, len(patterns) > 0
}

// attachTo makes a glob rule if key has patterns, and reports whether it has.
func (f *reading) attachTo(key Key) bool {
	globs, written := f.globs(key)
	if !written {
		return false
	}
	f.rule.Activation, f.rule.Globs = rule.Glob, globs
	if len(globs) == 0 {
		f.onRequest()
	}
	return true
}

func (f *reading) onRequest() {
	f.rule.Activation = rule.Manual
	if f.rule.Description != "" {
		f.rule.Activation = rule.Rulebook
	}
}

// overruled warns that key's patterns narrow nothing because of another key.
func (f *reading) overruled(key Key, by string) {
	if patterns := f.values(key); len(patterns) > 0 && !glob.CatchAll(patterns) {
		f.warn(key.Name, "%s has no effect beside %s", key.Name, by)
	}
}
