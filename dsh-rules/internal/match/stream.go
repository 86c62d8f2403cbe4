package match

import (
	"math"
	"slices"
	"strings"
)

// Stream matches one block of text as it arrives. It is not safe for concurrent use.
type Stream struct {
	scanner    scanner
	holdCap    int
	text       strings.Builder
	confirmers []*confirmer
	reported   map[int]bool
	found      []Match // in the current call
	// earliestHit lies at or before the start of every match that has become certain.
	earliestHit int
	releasable  int
	closed      bool
}

// Stream begins a block. holdCap is how many bytes before the end of a possible match are
// held back at most; at least one character always is.
func (s *Set) Stream(holdCap int) *Stream {
	return &Stream{scanner: s.newScanner(), holdCap: max(holdCap, 1), earliestHit: math.MaxInt}
}

// Write adds text, which may end inside a character. It returns the patterns that have become
// certain to match however the block goes on, each at most once in a stream. A match is given
// as it stands in the text so far: more text might lengthen it, or complete an earlier one.
func (st *Stream) Write(text string) []Match {
	if st.closed {
		return nil
	}
	st.text.WriteString(text)
	return st.advance(withoutPartialCharacter(st.text.String()))
}

// Close ends the block, and returns the patterns that match and have not been reported.
func (st *Stream) Close() []Match {
	if st.closed {
		return nil
	}
	st.closed = true
	return st.advance(st.text.String())
}

// Releasable returns how many bytes of the text may be shown. It lies on a character boundary
// and never decreases. Once a match has been reported it stays before that match for good;
// after a Close without any, it is the whole text.
func (st *Stream) Releasable() int { return st.releasable }

func (st *Stream) advance(text string) []Match {
	clean := len(st.reported) == 0
	st.found = nil
	for st.scanner.pos < len(text) {
		st.examine(st.scanner.read(text), text)
	}
	if st.closed {
		st.examine(st.scanner.finish(), text)
	}
	for _, c := range st.confirmers {
		st.confirm(c, text)
	}
	if clean {
		limit, _ := characterAround(text, st.releaseLimit())
		st.releasable = max(st.releasable, limit)
	}
	if len(st.found) > 1 {
		slices.SortStableFunc(st.found, func(a, b Match) int { return a.Start - b.Start })
	}
	return st.found
}

func (st *Stream) examine(hits []hit, text string) {
	set := st.scanner.set
	for _, h := range hits {
		needsConfirming := set.nfa.loose[h.pattern] && !h.abandoned
		if !needsConfirming {
			st.earliestHit = min(st.earliestHit, h.from)
		}
		switch {
		case st.reported[h.pattern]:
		case needsConfirming:
			c := st.confirmerOf(h.pattern)
			if h.from > c.to {
				st.confirm(c, text) // before the gap between the hits becomes part of the search
			}
			c.add(h)
		default:
			// The match holds however the text goes on, so it holds if the text ends here.
			st.report(set.resolve(h.pattern, []hit{h}, text, 1)[0])
		}
	}
}

func (st *Stream) confirmerOf(pattern int) *confirmer {
	for _, c := range st.confirmers {
		if c.pattern == pattern {
			return c
		}
	}
	c := &confirmer{backtracker: newBacktracker(st.scanner.set.patterns[pattern]), pattern: pattern}
	st.confirmers = append(st.confirmers, c)
	return c
}

func (st *Stream) confirm(c *confirmer, text string) {
	if !c.due || st.reported[c.pattern] {
		return
	}
	if match, ok := c.search(text, !st.closed); ok {
		st.earliestHit = min(st.earliestHit, c.from)
		st.report(match)
	}
}

func (st *Stream) report(match Match) {
	if st.reported == nil {
		st.reported = map[int]bool{}
	}
	st.reported[match.Pattern] = true
	st.found = append(st.found, match)
}

func (st *Stream) releaseLimit() int {
	limit := min(st.earliestHit, max(st.scanner.oldestStart(), st.scanner.earliestEnd()-st.holdCap))
	for _, c := range st.confirmers {
		if c.due {
			limit = min(limit, c.from)
		}
	}
	return limit
}
