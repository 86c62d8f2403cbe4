package match

import (
	"cmp"
	"slices"
)

// maxHits bounds the hits kept for one pattern. Later ones widen the last.
const maxHits = 1 << 14

// First returns the leftmost match of each pattern in a whole text, in order of their starts.
func (s *Set) First(text string) []Match { return s.All(text, 1) }

// All returns the matches that JavaScript's matchAll finds for each pattern in a whole text, in
// order of their starts. A positive limit bounds the number for each pattern.
func (s *Set) All(text string, limit int) []Match {
	var matches []Match
	for pattern, hits := range s.hitsByPattern(text) {
		matches = append(matches, s.resolve(pattern, hits, text, limit)...)
	}
	slices.SortStableFunc(matches, func(a, b Match) int {
		return cmp.Or(a.Start-b.Start, a.Pattern-b.Pattern)
	})
	return matches
}

// hitsByPattern returns each pattern's hits in order, with those that overlap joined.
func (s *Set) hitsByPattern(text string) map[int][]hit {
	byPattern := map[int][]hit{}
	add := func(hits []hit) {
		for _, h := range hits {
			list := byPattern[h.pattern]
			for !h.abandoned && len(list) > 0 && (h.from <= list[len(list)-1].to || len(list) >= maxHits) {
				h.from = min(h.from, list[len(list)-1].from)
				list = list[:len(list)-1]
			}
			byPattern[h.pattern] = append(list, h)
		}
	}
	sc := s.newScanner()
	for sc.pos < len(text) {
		add(sc.read(text))
	}
	add(sc.finish())
	return byPattern
}

// resolve turns the hits of one pattern in a whole text into matches.
func (s *Set) resolve(pattern int, hits []hit, text string, limit int) []Match {
	b := newBacktracker(s.patterns[pattern])
	b.text = text
	var matches []Match
	pos := 0
	for _, h := range hits {
		if h.abandoned {
			return append(matches, undecided(text, pattern, max(min(pos, len(text)), h.from)))
		}
		for pos = max(pos, h.from); pos <= h.to; {
			result, end := b.matchInWholeText(pos)
			switch {
			case result == confirmed:
				if matches = append(matches, newMatch(text, pattern, pos, end)); len(matches) == limit {
					return matches
				}
			case result != exhausted:
			case s.nfa.loose[pattern] || len(matches) > 0:
				return append(matches, undecided(text, pattern, pos))
			default:
				// Only the bounds are in doubt, since the automaton has seen a match within them.
				return []Match{newMatch(text, pattern, pos, h.to)}
			}
			pos = max(end, nextPosition(text, pos))
		}
	}
	return matches
}

// matchInWholeText is matchAt with a memo from the moment that it turns out to need one.
func (b *backtracker) matchInWholeText(pos int) (verdict, int) {
	const stepsWithoutMemo, stepsPerByteWithoutMemo = 10_000, 32
	if b.memo == nil && len(b.captures) == 0 {
		b.limit = stepsWithoutMemo + stepsPerByteWithoutMemo*pos
		if result, end := b.matchAt(pos); result != exhausted {
			return result, end
		}
		b.memo = memo{}
	}
	b.limit = searchBudget(pos, b.text)
	return b.matchAt(pos)
}

// nextPosition returns the position after the unit at pos, or one past the end of the text.
func nextPosition(text string, pos int) int {
	_, after := unitAt(text, pos)
	return max(after, pos+1)
}

// newMatch widens a match that begins or ends between two surrogates to whole characters.
func newMatch(text string, pattern, start, end int) Match {
	empty := start == end
	start, _ = characterAround(text, start)
	if _, end = characterAround(text, end); empty {
		end = start
	}
	return Match{Pattern: pattern, Start: start, End: end}
}

func undecided(text string, pattern, pos int) Match {
	match := newMatch(text, pattern, pos, pos)
	match.Undecided = true
	return match
}
