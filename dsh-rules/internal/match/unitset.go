package match

import (
	"slices"
	"unicode/utf8"
)

// unit is a UTF-16 code unit, which is what a JavaScript pattern without the u flag reads.
type unit = int32

const (
	noUnit   unit = -1 // before the start of the text, or after its end
	lastUnit unit = 0xFFFF
)

// span is an inclusive range of units.
type span struct{ lo, hi unit }

func anySpans() []span   { return []span{{0, lastUnit}} }
func digitSpans() []span { return []span{{'0', '9'}} }
func wordSpans() []span  { return []span{{'0', '9'}, {'A', 'Z'}, {'_', '_'}, {'a', 'z'}} }

func inLineSpans() []span {
	return complement([]span{{'\n', '\n'}, {'\r', '\r'}, {0x2028, 0x2029}})
}

func spaceSpans() []span {
	return []span{
		{'\t', '\r'}, {' ', ' '}, {0xA0, 0xA0}, {0x1680, 0x1680}, {0x2000, 0x200A},
		{0x2028, 0x2029}, {0x202F, 0x202F}, {0x205F, 0x205F}, {0x3000, 0x3000}, {0xFEFF, 0xFEFF},
	}
}

func isDigit(u unit) bool  { return '0' <= u && u <= '9' }
func isLetter(u unit) bool { return 'a' <= u|0x20 && u|0x20 <= 'z' }
func isWord(u unit) bool   { return isLetter(u) || isDigit(u) || u == '_' }

// normalize sorts spans and joins those that touch, in place.
func normalize(spans []span) []span {
	slices.SortFunc(spans, func(a, b span) int { return int(a.lo - b.lo) })
	joined := spans[:0]
	for _, s := range spans {
		if last := len(joined) - 1; last >= 0 && s.lo <= joined[last].hi+1 {
			joined[last].hi = max(joined[last].hi, s.hi)
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}

func complement(spans []span) []span {
	var gaps []span
	var next unit
	for _, s := range normalize(spans) {
		if s.lo > next {
			gaps = append(gaps, span{next, s.lo - 1})
		}
		next = s.hi + 1
	}
	if next <= lastUnit {
		gaps = append(gaps, span{next, lastUnit})
	}
	return gaps
}

// unitSet is a set of units in a form that can be a map key.
type unitSet struct {
	ascii [2]uint64
	wide  string // the sorted spans beyond ASCII, four bytes each
}

func newUnitSet(spans []span) unitSet {
	var set unitSet
	wide := make([]byte, 0, 64)
	for _, s := range normalize(spans) {
		for u := s.lo; u <= s.hi && u < utf8.RuneSelf; u++ {
			set.addASCII(u)
		}
		if lo := max(s.lo, utf8.RuneSelf); lo <= s.hi {
			wide = append(wide, byte(lo>>8), byte(lo), byte(s.hi>>8), byte(s.hi))
		}
	}
	set.wide = string(wide)
	return set
}

func literalSet(u unit, ignoreCase bool) unitSet {
	if u >= utf8.RuneSelf {
		spans := []span{{u, u}}
		if ignoreCase {
			spans = withOtherCases(spans)
		}
		return newUnitSet(spans)
	}
	var set unitSet
	set.addASCII(u)
	if ignoreCase && isLetter(u) {
		set.addASCII(u ^ 0x20)
	}
	return set
}

func (s *unitSet) addASCII(u unit) { s.ascii[u>>6] |= 1 << (u & 63) }

func (s *unitSet) contains(u unit) bool {
	if uint32(u) < utf8.RuneSelf {
		return s.ascii[u>>6&1]>>(u&63)&1 != 0
	}
	return s.containsWide(u)
}

func (s *unitSet) containsWide(u unit) bool {
	for lo, hi := 0, len(s.wide)/4; lo < hi; {
		mid := (lo + hi) / 2
		switch span := s.wideSpan(mid); {
		case u < span.lo:
			hi = mid
		case u > span.hi:
			lo = mid + 1
		default:
			return true
		}
	}
	return false
}

func (s *unitSet) wideSpan(i int) span {
	b := s.wide[4*i : 4*i+4]
	return span{unit(b[0])<<8 | unit(b[1]), unit(b[2])<<8 | unit(b[3])}
}

func (s *unitSet) spans() []span {
	var spans []span
	for u := range unit(utf8.RuneSelf) {
		if s.contains(u) {
			spans = append(spans, span{u, u})
		}
	}
	for i := range len(s.wide) / 4 {
		spans = append(spans, s.wideSpan(i))
	}
	return normalize(spans)
}
