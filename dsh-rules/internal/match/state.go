package match

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
)

// A thread is one way in which a match may be under way.
type thread struct {
	pc    int32
	guard guard
}

// threads is an encoded, sorted set of threads. As the rest of a lookaround it holds if any of
// them reaches its end.
type threads string

const (
	never  threads = ""
	always threads = "\x00" // one thread at pcLookEnd, with no guard
)

// A guard is an encoded, sorted set of lookarounds that a thread has passed on trust, and that
// the coming text must bear out. Each is a byte that says whether it is negated, then threads.
type guard string

const unguarded guard = ""

// A state is everything that the automaton knows at one position. It is a plain string, so it
// serves as its own key and outlives the cache that it came from. In order, it holds:
//
//   - the previous unit, as far as any assertion can tell;
//   - the patterns that were given up as too costly;
//   - the threads of all lookbehinds, which begin at every position;
//   - the threads of the patterns, in cohorts that began at the same position, oldest first.
type state string

const initialState state = "\x00\x00\x00"

// maxCohorts leaves one bit of a 32-bit mask for the cohort that is about to begin. Past it,
// new threads join the youngest cohort, which can only make a start seem earlier.
const maxCohorts = 31

func (s state) parts() (previous unit, abandoned string, behind threads, cohorts string) {
	shifted, rest := cutNumber(string(s))
	abandoned, rest = cutField(rest)
	field, cohorts := cutField(rest)
	return unit(shifted) - 1, abandoned, threads(field), cohorts
}

func appendStateHead(b []byte, previous unit, abandoned string) []byte {
	return appendField(binary.AppendUvarint(b, uint64(previous+1)), abandoned)
}

// abandoning returns s without a pattern, from its next step on.
func (s state) abandoning(pattern int32) state {
	previous, abandoned, behind, cohorts := s.parts()
	abandoned = string(binary.AppendUvarint([]byte(abandoned), uint64(pattern)))
	return state(append(appendField(appendStateHead(nil, previous, abandoned), behind), cohorts...))
}

// appendThreads encodes list, which it reorders. It leaves out a thread that can do nothing
// that its neighbour cannot, which keeps a wide count such as .{0,1000} to a few threads.
func (p *program) appendThreads(b []byte, list []thread) []byte {
	if len(list) > 1 {
		slices.SortFunc(list, func(a, b thread) int {
			if a.pc != b.pc {
				return int(a.pc - b.pc)
			}
			return cmp.Compare(a.guard, b.guard)
		})
		list = slices.Compact(list)
	}
	for i, t := range list {
		switch {
		case i > 0 && p.sharedCount(list[i-1], t) < 0:
		case i+1 < len(list) && p.sharedCount(t, list[i+1]) > 0:
		case t.guard == unguarded:
			b = binary.AppendUvarint(b, uint64(t.pc)<<1)
		default:
			b = appendField(binary.AppendUvarint(b, uint64(t.pc)<<1|1), t.guard)
		}
	}
	return b
}

func (p *program) sharedCount(a, b thread) int32 {
	if count := p.insts[a.pc].count; count == p.insts[b.pc].count && a.guard == b.guard {
		return count
	}
	return 0
}

func (ts threads) cut() (thread, threads) {
	head, rest := cutNumber(string(ts))
	var field string
	if head&1 != 0 {
		field, rest = cutField(rest)
	}
	return thread{int32(head >> 1), guard(field)}, threads(rest)
}

func (g guard) cut() (look threads, negated bool, rest guard) {
	field, after := cutField(string(g[1:]))
	return threads(field), g[0] != 0, guard(after)
}

// and adds a lookaround to g. It reports false if the result can never hold.
func (g guard) and(look threads, negated bool) (guard, bool) {
	if look == never || look == always {
		return g, (look == always) != negated
	}
	rest := g
	for rest != unguarded {
		other, otherNegated, after := rest.cut()
		order := strings.Compare(string(other), string(look))
		if order == 0 {
			return g, otherNegated == negated
		}
		if order > 0 {
			break
		}
		rest = after
	}
	var room [64]byte
	b := append(room[:0], g[:len(g)-len(rest)]...)
	if negated {
		b = append(b, 1)
	} else {
		b = append(b, 0)
	}
	return guard(append(appendField(b, look), rest...)), true
}

func appendField[T ~string | ~[]byte](b []byte, field T) []byte {
	return append(binary.AppendUvarint(b, uint64(len(field))), field...)
}

func cutField(s string) (field, rest string) {
	length, rest := cutNumber(s)
	return rest[:length], rest[length:]
}

// cutNumber is binary.Uvarint for a string.
func cutNumber(s string) (value uint32, rest string) {
	for i := 0; ; i++ {
		value |= uint32(s[i]&0x7F) << (7 * i)
		if s[i] < 0x80 {
			return value, s[i+1:]
		}
	}
}
