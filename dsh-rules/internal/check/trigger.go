package check

import (
	"sync"

	"dshgo/dsh-rules/internal/match"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/dsh-rules/internal/structural"
)

// trigger is a rule with its patterns, each compiled on first use. An invalid one is left out:
// it was reported when the rule was read.
type trigger struct {
	index      int
	rule       *rule.Rule
	regions    structural.Region // zero means anywhere
	conditions func() []*match.Pattern
	exceptions func() *match.Set

	mu       sync.Mutex
	patterns map[structural.Language][]*structural.Pattern
}

func newTrigger(index int, r *rule.Rule) *trigger {
	t := &trigger{
		index:      index,
		rule:       r,
		conditions: sync.OnceValue(func() []*match.Pattern { return compileRegexes(r.Conditions) }),
		exceptions: sync.OnceValue(func() *match.Set { return match.NewSet(compileRegexes(r.ASTUnless)) }),
	}
	for _, name := range r.MatchIn {
		switch name {
		case "code":
			t.regions |= structural.Code
		case "comments":
			t.regions |= structural.Comments
		case "strings":
			t.regions |= structural.Strings
		}
	}
	return t
}

func compileRegexes(sources []string) []*match.Pattern {
	var patterns []*match.Pattern
	for _, source := range sources {
		if pattern, err := match.Compile(source); err == nil {
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}

// patternsIn returns those of the rule's astConditions that are code of the language.
func (t *trigger) patternsIn(language structural.Language) []*structural.Pattern {
	t.mu.Lock()
	defer t.mu.Unlock()
	patterns, ok := t.patterns[language]
	if ok {
		return patterns
	}
	for _, source := range t.rule.ASTConditions {
		if pattern, err := structural.Compile(language, source); err == nil {
			patterns = append(patterns, pattern)
		}
	}
	if t.patterns == nil {
		t.patterns = map[structural.Language][]*structural.Pattern{}
	}
	t.patterns[language] = patterns
	return patterns
}

// excuses reports whether one of the rule's astUnless regexes matches code, or else may match.
func (t *trigger) excuses(code string) (excused, undecided bool) {
	if len(t.rule.ASTUnless) == 0 {
		return false, false
	}
	for _, m := range t.exceptions().First(code) {
		if !m.Undecided {
			return true, false
		}
		undecided = true
	}
	return false, undecided
}
