package structural

import (
	"cmp"
	"slices"
	"time"
)

// Span is a range of bytes.
type Span struct{ Start, End int }

// compare orders spans by their start, and an outer one before those inside it.
func (s Span) compare(other Span) int { return cmp.Or(s.Start-other.Start, other.End-s.End) }

// Find returns the code that matches pattern, in the order of the text, with nested matches too.
// The pattern must be compiled for the source's language. With ErrLimit come the matches so far.
func (s *Source) Find(pattern *Pattern) ([]Span, error) {
	var spans []Span
	var err error
	for i := 0; i < len(pattern.readings) && err == nil; i++ {
		spans, err = s.appendMatches(spans, &pattern.readings[i])
	}
	slices.SortFunc(spans, Span.compare)
	return slices.Compact(spans), err
}

func (s *Source) appendMatches(spans []Span, r *reading) ([]Span, error) {
	var anchors []int
	if len(r.phrases) > 0 {
		if anchors = s.language.grammar().anchors(s.text, r.phrases); anchors == nil {
			return spans, nil
		}
	}
	t, err := s.parsed()
	if err != nil {
		return spans, err
	}
	m := matcher{tree: t, deadline: time.Now().Add(s.timeout)}
	t.walk(&t.root, func(n *node) bool {
		if anchors != nil {
			if i, _ := slices.BinarySearch(anchors, n.start); i == len(anchors) || anchors[i] >= n.end {
				return false
			}
		}
		if n.start >= 0 && n.start < len(s.text) && m.match(&r.root, n, func() bool { return true }) {
			spans = append(spans, Span{n.start, min(n.end, len(s.text))})
		}
		m.captures = m.captures[:0]
		return !m.expired
	})
	if m.expired {
		return spans, ErrLimit
	}
	return spans, nil
}
