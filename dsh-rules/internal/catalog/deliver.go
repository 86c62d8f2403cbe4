package catalog

import (
	"strings"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/discover"
	"dshgo/dsh-rules/internal/glob"
	"dshgo/dsh-rules/internal/prompt"
	"dshgo/dsh-rules/internal/rule"
)

// deliver decides how each rule in force reaches the model, and writes the prompt.
func (b *resolver) deliver(instructions []discover.Instructions) {
	sent := newSentTexts(instructions)
	always := b.fillPrompt(sent)
	var (
		rulebook []*rule.Rule
		crowded  []*rule.Rule
		listed   = make(map[[2]string]*Entry, len(b.Entries)/2)
		loads    = b.newAttachmentLoads()
	)
	for _, e := range b.Entries {
		switch {
		case !e.Active, e.Delivery == InPrompt:
			continue
		case e.Activation == rule.Stream:
			e.Delivery = Streamed
			b.Stream = append(b.Stream, e.Rule)
			continue
		case e.Activation == rule.Manual:
			e.Delivery = OnRequest
			continue
		case sent.holds(e):
			continue
		case e.Delivery == OverBudget:
		case e.Activation == rule.Rulebook:
			e.Delivery = Listed
		case len(e.Body) > b.Config.AttachBudget:
			e.Delivery, crowded = OverBudget, append(crowded, e.Rule)
		default:
			e.Delivery = Attached
		}
		if len(e.Globs) > 0 && e.Delivery != OverBudget && !glob.CatchAll(e.Globs) {
			b.attachable = append(b.attachable, e.Rule)
			if surelyFits := loads.add(e.Rule); e.Delivery == Attached && surelyFits {
				continue
			} else if e.Delivery == Attached {
				crowded = append(crowded, e.Rule)
			}
		} else if twin := listed[[2]string{e.Description, e.Body}]; twin != nil {
			e.duplicates(twin.Rule, twin.Path)
			continue
		}
		listed[[2]string{e.Description, e.Body}] = e
		rulebook = append(rulebook, e.Rule)
	}
	if len(crowded) > 0 {
		b.notify("the rules for one file may exceed attachBudget (%d bytes), so these are listed in the rulebook and attached only where they fit: %s",
			b.Config.AttachBudget, someNames(crowded))
	}
	var unlisted int
	if b.Prompt, unlisted = prompt.Section(always, rulebook); unlisted > 0 {
		b.notify("the rulebook is full, so the model has to ask for the names of the last %d rules", unlisted)
	}
}

// fillPrompt chooses the rules whose text is in every request. Those that ask for it come before
// those whose globs merely take every file.
func (b *resolver) fillPrompt(sent sentTexts) []*rule.Rule {
	var always, moved []*rule.Rule
	room := b.Config.AlwaysBudget
	for _, activation := range []rule.Activation{rule.Always, rule.Glob} {
		for _, e := range b.Entries {
			switch {
			case !e.Active, e.Activation != activation, activation == rule.Glob && !glob.CatchAll(e.Globs), sent.holds(e):
			case len(e.Body) > room:
				e.Delivery, moved = OverBudget, append(moved, e.Rule)
			default:
				e.Delivery, always = InPrompt, append(always, e.Rule)
				sent.rules[e.Body] = e.Rule
				room -= len(e.Body)
			}
		}
	}
	if len(moved) > 0 {
		b.notify("the always-on rules exceed alwaysBudget (%d bytes), so these moved to the rulebook: %s", b.Config.AlwaysBudget, someNames(moved))
	}
	return always
}

func (b *resolver) notify(format string, args ...any) {
	b.Overflows = append(b.Overflows, bilingual.New(format, args...))
}

func someNames(rules []*rule.Rule) bilingual.Text {
	const most = 10
	var names []string
	for _, r := range rules[:min(len(rules), most)] {
		names = append(names, r.Name)
	}
	if len(rules) > most {
		return bilingual.New("%s and %d more", strings.Join(names, ", "), len(rules)-most)
	}
	return bilingual.Of(strings.Join(names, ", "))
}

// sentTexts is what every request already holds.
type sentTexts struct {
	instructions []discover.Instructions // with a line end before and after each text
	rules        map[string]*rule.Rule   // by body
}

func newSentTexts(instructions []discover.Instructions) sentTexts {
	sent := sentTexts{rules: map[string]*rule.Rule{}}
	for _, file := range instructions {
		file.Text = "\n" + strings.TrimSpace(file.Text) + "\n"
		sent.instructions = append(sent.instructions, file)
	}
	return sent
}

// holds reports whether the entry's text is already sent, and then marks it as a duplicate.
// Only whole lines count: "Use tabs." is not said by "In Makefiles only: Use tabs."
func (s sentTexts) holds(e *Entry) bool {
	if twin := s.rules[e.Body]; twin != nil {
		e.duplicates(twin, twin.Path)
		return true
	}
	for _, file := range s.instructions {
		if len(e.Body) < len(file.Text) && strings.Contains(file.Text, e.Body) && strings.Contains(file.Text, "\n"+e.Body+"\n") {
			e.duplicates(nil, file.Path)
			return true
		}
	}
	return false
}

func (e *Entry) duplicates(other *rule.Rule, path string) {
	e.Active, e.Delivery, e.Reason, e.Other, e.OtherPath = false, "", Duplicate, other, path
}
