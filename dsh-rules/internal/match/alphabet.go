package match

import (
	"slices"
	"unicode/utf8"
)

// alphabet sorts the units into classes that none of some sets tells apart.
type alphabet struct {
	ascii   [utf8.RuneSelf]uint32
	bounds  []unit   // the first unit of each interval
	classes []uint32 // of each interval
	samples []unit   // one unit of each class
}

func newAlphabet(sets []unitSet) *alphabet {
	a := &alphabet{bounds: []unit{0}}
	spans := make([][]span, len(sets))
	for i := range sets {
		spans[i] = sets[i].spans()
		for _, s := range spans[i] {
			a.bounds = append(a.bounds, s.lo, min(s.hi+1, lastUnit))
		}
	}
	slices.Sort(a.bounds)
	a.bounds = slices.Compact(a.bounds)

	// Each set moves the intervals that it covers out of their classes, into new ones.
	a.classes = make([]uint32, len(a.bounds))
	moved := map[uint32]uint32{}
	var last uint32
	for _, set := range spans {
		clear(moved)
		for _, s := range set {
			for i := a.interval(s.lo); i < len(a.bounds) && a.bounds[i] <= s.hi; i++ {
				if moved[a.classes[i]] == 0 {
					last++
					moved[a.classes[i]] = last
				}
				a.classes[i] = moved[a.classes[i]]
			}
		}
	}

	dense := map[uint32]uint32{}
	for i, class := range a.classes {
		if _, ok := dense[class]; !ok {
			dense[class] = uint32(len(a.samples))
			a.samples = append(a.samples, a.bounds[i])
		}
		a.classes[i] = dense[class]
	}
	for u := range a.ascii {
		a.ascii[u] = a.class(unit(u))
	}
	return a
}

func (a *alphabet) interval(u unit) int {
	i, exact := slices.BinarySearch(a.bounds, u)
	if exact {
		return i
	}
	return i - 1
}

func (a *alphabet) class(u unit) uint32 { return a.classes[a.interval(u)] }

// sample returns the unit that stands for the class of u.
func (a *alphabet) sample(u unit) unit {
	if u == noUnit {
		return noUnit
	}
	if u < utf8.RuneSelf {
		return a.samples[a.ascii[u]]
	}
	return a.samples[a.class(u)]
}
