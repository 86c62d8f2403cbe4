package check

import (
	"cmp"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/match"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/dsh-rules/internal/structural"
)

// Selection is the rules that apply to one subject. It is safe for concurrent use.
type Selection struct {
	rules    []*rule.Rule
	language structural.Language
	// plain has the conditions that the text alone decides, narrowed those under a matchIn.
	plain, narrowed *automaton
	structural      []*trigger
}

// Empty reports whether no text can give a finding.
func (s *Selection) Empty() bool { return len(s.rules) == 0 }

// Rules returns the selected rules, in the order in which New got them.
func (s *Selection) Rules() []*rule.Rule { return s.rules }

// First returns each rule's first finding in a finished text, ordered by offset. A certain
// finding is preferred to an undecided one.
func (s *Selection) First(text string) []Finding {
	return FirstOfEachRule(append(s.matchPlain(text, 1), s.matchParsed(text, true)...))
}

// FirstOfEachRule keeps, of any findings in one text, those that First would.
func FirstOfEachRule(findings []Finding) []Finding {
	return firstUnreported(findings, map[*rule.Rule]bool{})
}

// All returns every finding in a finished text, ordered by offset.
func (s *Selection) All(text string) []Finding {
	findings := append(s.matchPlain(text, 0), s.matchParsed(text, false)...)
	slices.SortStableFunc(findings, byOffset)
	return slices.CompactFunc(findings, func(a, b Finding) bool { return a.Rule == b.Rule && a.Start == b.Start })
}

func (s *Selection) needsParse() bool { return s.narrowed != nil || len(s.structural) > 0 }

func (s *Selection) matchPlain(text string, limit int) []Finding {
	if s.plain == nil {
		return nil
	}
	var findings []Finding
	for _, m := range s.plain.compiled().All(text, limit) {
		findings = append(findings, s.plain.finding(m))
	}
	return findings
}

// matchParsed runs the triggers that may need the syntax tree, which they share. With firstOnly
// it may leave out all but a pattern's first certain finding.
func (s *Selection) matchParsed(text string, firstOnly bool) []Finding {
	if !s.needsParse() {
		return nil
	}
	source := structural.NewSource(s.language, text)
	defer source.Close()
	findings := s.matchNarrowed(source, text, firstOnly)
	for _, t := range s.structural {
		for _, pattern := range t.patternsIn(s.language) {
			spans, err := source.Find(pattern)
			for _, span := range spans {
				excused, undecided := t.excuses(text[span.Start:span.End])
				if excused {
					continue
				}
				findings = append(findings, Finding{t.rule, span.Start, span.End, undecided})
				if firstOnly && !undecided {
					break
				}
			}
			if err != nil {
				findings = append(findings, Finding{Rule: t.rule, Undecided: true})
			}
		}
	}
	return findings
}

func (s *Selection) matchNarrowed(source *structural.Source, text string, firstOnly bool) []Finding {
	if s.narrowed == nil {
		return nil
	}
	set := s.narrowed.compiled()
	if firstOnly {
		// One of a pattern's first few matches is nearly always in the right region.
		const few = 8
		matches := set.All(text, few)
		findings := s.inTheirRegions(source, text, matches)
		counts := map[int]int{}
		mayHaveMore := func(m match.Match) bool {
			counts[m.Pattern]++
			r := s.narrowed.owners[m.Pattern].rule
			return counts[m.Pattern] == few && !slices.ContainsFunc(findings, func(f Finding) bool { return f.Rule == r })
		}
		if !slices.ContainsFunc(matches, mayHaveMore) {
			return findings
		}
	}
	return s.inTheirRegions(source, text, set.All(text, 0))
}

// inTheirRegions keeps the matches that start where their rule's matchIn says.
func (s *Selection) inTheirRegions(source *structural.Source, text string, matches []match.Match) []Finding {
	var findings []Finding
	givenUp := map[*rule.Rule]bool{}
	for _, m := range matches {
		f := s.narrowed.finding(m)
		// Indentation would put every match that starts with its line in code.
		region, err := source.RegionAt(m.End - len(strings.TrimLeft(text[m.Start:m.End], " \t\r\n")))
		switch {
		case givenUp[f.Rule]:
		case err != nil || m.Undecided:
			f.Undecided, givenUp[f.Rule] = true, err != nil
			findings = append(findings, f)
		case region&s.narrowed.owners[m.Pattern].regions != 0:
			findings = append(findings, f)
		}
	}
	return findings
}

func byOffset(a, b Finding) int {
	return cmp.Or(a.Start-b.Start, strings.Compare(a.Rule.Name, b.Rule.Name))
}

// firstUnreported keeps one finding for each rule that is not in reported, and adds it there.
func firstUnreported(findings []Finding, reported map[*rule.Rule]bool) []Finding {
	slices.SortStableFunc(findings, byOffset)
	var first []Finding
	for _, undecided := range []bool{false, true} {
		for _, f := range findings {
			if f.Undecided == undecided && !reported[f.Rule] {
				reported[f.Rule] = true
				first = append(first, f)
			}
		}
	}
	slices.SortStableFunc(first, byOffset)
	return first
}
