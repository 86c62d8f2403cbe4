package match

import (
	"unicode"
	"unicode/utf8"
)

// canonical is ECMAScript's Canonicalize without the u flag: two units are equal under the
// i flag when it maps them to the same unit.
func canonical(u unit) unit {
	upper := unicode.ToUpper(u)
	// JavaScript upper-cases a Greek letter with an iota subscript to two letters, so keeps it.
	hasIotaSubscript := 0x1F80 <= u && u <= 0x1FAF || u == 0x1FB3 || u == 0x1FC3 || u == 0x1FF3
	if hasIotaSubscript || u >= utf8.RuneSelf && upper < utf8.RuneSelf {
		return u
	}
	return upper
}

// withOtherCases adds to spans every unit that equals one of theirs under the i flag.
func withOtherCases(spans []span) []span {
	for _, s := range normalize(append([]span(nil), spans...)) {
		for _, cased := range unicode.CaseRanges {
			if unit(cased.Lo) > s.hi {
				break
			}
			for u := max(s.lo, unit(cased.Lo)); u <= min(s.hi, unit(cased.Hi)); u++ {
				for other := unicode.SimpleFold(u); other != u; other = unicode.SimpleFold(other) {
					if (other < s.lo || other > s.hi) && canonical(other) == canonical(u) {
						spans = append(spans, span{other, other})
					}
				}
			}
		}
	}
	return spans
}
