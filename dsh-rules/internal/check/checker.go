// Package check runs stream rules on text. It is the one engine behind the gate, the test and
// scan commands, and the page's tester.
package check

import (
	"encoding/binary"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"dshgo/dsh-rules/internal/match"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/dsh-rules/internal/structural"
)

// maxAutomata bounds how many subsets of the rules keep their automaton.
const maxAutomata = 64

// Finding is one place where a rule's trigger matches. For a question rule that only means that
// its prefilter does.
type Finding struct {
	Rule       *rule.Rule
	Start, End int // byte offsets
	// Undecided says that a limit was reached near Start, so the text may break the rule.
	Undecided bool
}

// Checker holds what has been compiled for a list of rules. It is safe for concurrent use.
type Checker struct {
	triggers []*trigger
	automata *lru.Cache[string, *automaton]
}

// New compiles nothing yet. Rules with neither a condition nor an astCondition are left out.
func New(rules []*rule.Rule) *Checker {
	automata, _ := lru.New[string, *automaton](maxAutomata) // It fails only for a size below 1.
	c := &Checker{automata: automata}
	for _, r := range rules {
		if len(r.Conditions)+len(r.ASTConditions) > 0 {
			c.triggers = append(c.triggers, newTrigger(len(c.triggers), r))
		}
	}
	return c
}

// For selects the rules that apply to the subject and that keep accepts. A nil keep accepts all.
func (c *Checker) For(subject rule.Subject, keep func(*rule.Rule) bool) *Selection {
	language, parsable := structural.LanguageOf(subject.Path)
	goVersion := sync.OnceValue(func() string { return moduleGoVersion(subject) })
	s := &Selection{language: language}
	var plain, narrowed []*trigger
	for _, t := range c.triggers {
		r := t.rule
		hasRegex, hasPattern := len(r.Conditions) > 0, len(r.ASTConditions) > 0 && parsable
		if !hasRegex && !hasPattern || keep != nil && !keep(r) || !r.Covers(subject) {
			continue
		}
		if r.MinGo != "" && !reaches(goVersion(), r.MinGo) {
			continue
		}
		s.rules = append(s.rules, r)
		if hasPattern {
			s.structural = append(s.structural, t)
		}
		if hasRegex && parsable && t.regions != 0 {
			narrowed = append(narrowed, t)
		} else if hasRegex {
			plain = append(plain, t)
		}
	}
	s.plain, s.narrowed = c.automatonOf(plain), c.automatonOf(narrowed)
	return s
}

// automaton matches the conditions of a subset of the rules in one pass.
type automaton struct {
	once     sync.Once
	triggers []*trigger
	set      *match.Set
	owners   []*trigger // by index of pattern
}

func (c *Checker) automatonOf(triggers []*trigger) *automaton {
	if len(triggers) == 0 {
		return nil
	}
	key := make([]byte, 0, 2*len(triggers))
	for _, t := range triggers {
		key = binary.AppendUvarint(key, uint64(t.index))
	}
	a, ok := c.automata.Get(string(key))
	if !ok {
		a = &automaton{triggers: triggers}
		c.automata.Add(string(key), a)
	}
	return a
}

func (a *automaton) compiled() *match.Set {
	a.once.Do(func() {
		var patterns []*match.Pattern
		for _, t := range a.triggers {
			for _, pattern := range t.conditions() {
				patterns, a.owners = append(patterns, pattern), append(a.owners, t)
			}
		}
		a.set = match.NewSet(patterns)
	})
	return a.set
}

func (a *automaton) finding(m match.Match) Finding {
	return Finding{Rule: a.owners[m.Pattern].rule, Start: m.Start, End: m.End, Undecided: m.Undecided}
}
