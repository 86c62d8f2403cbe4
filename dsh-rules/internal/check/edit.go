package check

import (
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/rule"
)

// FirstNew is First for a text that takes the place of an older one. An edit repeats the lines
// around its change, so a rule is left out if it only matches where it did before: on unchanged
// lines, and no more often.
func (s *Selection) FirstNew(text, replaced string) []Finding {
	first := s.First(text)
	if replaced == "" || len(first) == 0 {
		return first
	}
	allowance := map[*rule.Rule]int{}
	for _, f := range s.All(replaced) {
		if !f.Undecided {
			allowance[f.Rule]++
		}
	}
	// A rule that needs no text to match forbids the write itself.
	for _, f := range s.First("") {
		delete(allowance, f.Rule)
	}
	changed := changedLines(text, replaced)
	return FirstOfEachRule(slices.DeleteFunc(s.All(text), func(f Finding) bool {
		if f.Undecided || touches(f, changed) {
			return false
		}
		allowance[f.Rule]--
		return allowance[f.Rule] >= 0
	}))
}

// FirstAdded is First for the rules that match more often in after than they did in before.
func (s *Selection) FirstAdded(before, after string) []Finding {
	first := s.First(after)
	if len(first) == 0 {
		return nil
	}
	added := map[*rule.Rule]int{}
	for _, f := range s.All(after) {
		added[f.Rule]++
	}
	for _, f := range s.All(before) {
		added[f.Rule]--
	}
	return slices.DeleteFunc(first, func(f Finding) bool { return added[f.Rule] <= 0 })
}

type span struct{ start, end int }

// changedLines returns the lines of text that replaced lacks, whatever their indentation.
func changedLines(text, replaced string) []span {
	old := map[string]bool{}
	for line := range strings.Lines(replaced) {
		old[strings.TrimSpace(line)] = true
	}
	var changed []span
	start := 0
	for line := range strings.Lines(text) {
		if !old[strings.TrimSpace(line)] {
			changed = append(changed, span{start, start + len(line)})
		}
		start += len(line)
	}
	return changed
}

func touches(f Finding, lines []span) bool {
	next, _ := slices.BinarySearchFunc(lines, f.Start, func(line span, offset int) int { return line.end - 1 - offset })
	return next < len(lines) && lines[next].start < max(f.End, f.Start+1)
}
