// Package convention reads a rule file as the tool that it was written for does.
//
// To add a tool, describe its keys and activation in tools.go, and its folders in
// discover/sources.go.
package convention

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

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

// Values returns the key's value in doc, which is empty if there is none.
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
		single = entry.Word()
	case Text:
		single = entry.Text()
	}
	if single == "" {
		return nil
	}
	return []string{single}
}

func (k Key) matches(written string) bool {
	return frontmatter.SameKey(written, k.Name) || k.Alias != "" && frontmatter.SameKey(written, k.Alias)
}

// Problem is something wrong with a rule file.
type Problem struct {
	Key     string // the key concerned, if any
	Message string
	// Fault is set when the rule does not do what it says.
	Fault bool
}

// Parse cuts a file's text into header and body.
func (c *Convention) Parse(text string) frontmatter.Document {
	if len(c.Keys) == 0 {
		return frontmatter.Plain(text)
	}
	return frontmatter.Parse(text)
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
		f.fault("", "the file is not UTF-8 or UTF-16, so some of its characters are lost: save it as UTF-8")
		text = strings.ToValidUTF8(text, "\uFFFD")
	}
	f.doc = c.Parse(text)
	f.rule.Body = f.doc.Body()
	f.rule.Description = f.text(keyDescription)
	f.lintHeader()
	c.activate(f)
	return f.rule, f.problems
}

// reading is one file on its way to becoming a rule.
type reading struct {
	convention *Convention
	doc        frontmatter.Document
	rule       *rule.Rule
	problems   []Problem
}

// maxProblems keeps a header full of junk from flooding the user.
const maxProblems = 20

func (f *reading) report(p Problem) {
	if len(f.problems) >= maxProblems && (!p.Fault || len(f.rule.Faults) >= maxProblems) {
		return
	}
	f.problems = append(f.problems, p)
	f.rule.Warnings = append(f.rule.Warnings, p.Message)
	if p.Fault {
		f.rule.Faults = append(f.rule.Faults, p.Message)
	}
}

func (f *reading) warn(key, format string, args ...any) {
	f.report(Problem{Key: key, Message: fmt.Sprintf(format, args...)})
}

func (f *reading) fault(key, format string, args ...any) {
	f.report(Problem{Key: key, Message: fmt.Sprintf(format, args...), Fault: true})
}

func (f *reading) values(key Key) []string { return key.Values(f.doc) }

func (f *reading) text(key Key) string { return strings.Join(f.values(key), "") }

// choice returns the option that the file gives for key, or "" after reporting another value.
func (f *reading) choice(key Key, consequence string) string {
	written := f.text(key)
	if written == "" {
		return ""
	}
	if i := slices.IndexFunc(key.Options, func(option string) bool { return frontmatter.SameKey(option, written) }); i >= 0 {
		return key.Options[i]
	}
	f.fault(key.Name, "%s %.80q is not one of %s, so %s", key.Name, written, strings.Join(key.Options, ", "), consequence)
	return ""
}

func (f *reading) flag(key Key, absent bool) bool {
	switch f.text(key) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
		return false
	}
	f.choice(key, "it is ignored")
	return absent
}

// globs returns the usable patterns of key, and whether any was written.
func (f *reading) globs(key Key) (usable []string, written bool) {
	patterns := f.values(key)
	for _, pattern := range patterns {
		if err := glob.Validate(pattern); err != nil {
			f.fault(key.Name, "%s pattern %.80q is ignored: %v", key.Name, pattern, err)
		} else {
			usable = append(usable, pattern)
		}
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
