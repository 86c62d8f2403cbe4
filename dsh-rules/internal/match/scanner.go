package match

import (
	"math/bits"
	"unicode/utf8"
)

// A scanner reads in pieces, so that others get at the cache and hits do not pile up.
const (
	pieceBytes = 4096
	pieceHits  = 4096
)

// A hit says that a pattern has a match, or with backreferences may have one, which begins
// somewhere from from to to.
type hit struct {
	pattern   int
	from, to  int
	abandoned bool // the pattern cost too much, and is no longer looked for
}

// scanner runs a Set's automaton over one text.
type scanner struct {
	set *Set
	pos int

	stateInfo
	id         stateID // of the state, in the cache of this generation
	generation int

	starts       [maxCohorts + 1]int // where each cohort began
	cohorts      int
	waitingSince int

	hits []hit
	work map[int32]int // by pattern
}

func (s *Set) newScanner() scanner {
	return scanner{set: s, stateInfo: stateInfo{initialState, noCohort}}
}

// read takes in the next piece of text, which must not end inside a character. The hits are
// valid until the next call.
func (sc *scanner) read(text string) []hit {
	sc.hits = sc.hits[:0]
	for end := min(len(text), sc.pos+pieceBytes); sc.pos < end && len(sc.hits) < pieceHits; {
		if class, after, known := sc.followEdges(text, end); !known {
			sc.learn(class, after)
		}
	}
	return sc.hits
}

// finish takes in the end of the text.
func (sc *scanner) finish() []hit {
	sc.hits = sc.hits[:0]
	sc.learn(sc.set.endClass(), sc.pos)
	return sc.hits
}

// followEdges reads up to end, or to the first unit for which the cache has no edge.
func (sc *scanner) followEdges(text string, end int) (class uint32, after int, known bool) {
	set := sc.set
	set.mu.RLock()
	defer set.mu.RUnlock()
	c, alphabet := set.cache, set.alphabet
	current := c != nil && sc.generation == set.generation
	for known = true; known && sc.pos < end && len(sc.hits) < pieceHits; {
		if b := text[sc.pos]; b < utf8.RuneSelf {
			class, after = alphabet.ascii[b], sc.pos+1
		} else {
			var u unit
			u, after = wideUnitAt(text, sc.pos)
			class = alphabet.class(u)
		}
		if !current {
			return class, after, false
		}
		e := c.slot(sc.id + class)
		if known = e.key != 0; known {
			sc.follow(c, e, after)
		}
	}
	sc.stateInfo = c.info(sc.id)
	return class, after, known
}

func (sc *scanner) follow(c *cache, e *edge, after int) {
	sc.starts[sc.cohorts&maxCohorts] = sc.pos
	if e.effect != 0 {
		sc.apply(&c.effects[e.effect], after)
	}
	kept := 0
	for mask := e.survivors; mask != 0; mask &= mask - 1 {
		sc.starts[kept&maxCohorts] = sc.starts[bits.TrailingZeros32(mask)&maxCohorts]
		kept++
	}
	sc.id, sc.pos, sc.cohorts = e.to, after, kept
}

func (sc *scanner) apply(e *effect, after int) {
	if e.waitBegins {
		sc.waitingSince = sc.pos
	}
	for _, a := range e.accepts {
		sc.hits = append(sc.hits, hit{pattern: int(a.pattern), from: sc.starts[a.cohort], to: after})
	}
}

// learn reads one unit, and adds its edge to the cache.
func (sc *scanner) learn(class uint32, after int) {
	set := sc.set
	set.mu.Lock()
	set.openCache()
	c := set.cache
	before := c.bytes
	if sc.generation != set.generation {
		sc.id, sc.generation = c.intern(sc.stateInfo), set.generation
	}
	e := *c.slot(sc.id + class)
	for e.key == 0 {
		previous, _, _, _ := sc.state.parts()
		next := set.sample(class)
		step := set.stepper.compute(sc.state, next, c.seedsBetween(&set.stepper.walker, previous, next))
		if sc.payFor(set.stepper) {
			e = c.add(sc.id+class, step)
		} else {
			sc.id = c.intern(sc.stateInfo)
			e = *c.slot(sc.id + class)
		}
	}
	sc.follow(c, &e, after)
	sc.stateInfo = c.info(sc.id)
	full := memory.bytes.Add(int64(c.bytes-before)) > maxCacheBytes || c.outOfIDs()
	set.mu.Unlock()
	if full {
		dropCaches()
	}
}

// payFor books the work of the last step. It abandons the patterns that cannot afford theirs,
// and reports whether there were none.
func (sc *scanner) payFor(s *stepper) (affordable bool) {
	affordable = true
	for _, pattern := range s.worked {
		work := s.work[pattern]
		if work <= budgetPerByte/4 {
			continue
		}
		if sc.work == nil {
			sc.work = map[int32]int{}
		}
		if sc.work[pattern] += work; work > maxStepWork || sc.work[pattern] > budgetAt(sc.pos) {
			sc.hits = append(sc.hits, hit{pattern: int(pattern), from: sc.oldestStart(), to: sc.pos, abandoned: true})
			sc.state = sc.state.abandoning(pattern)
			affordable = false
		}
	}
	return affordable
}

// oldestStart returns the earliest position from which a match may be under way.
func (sc *scanner) oldestStart() int {
	if sc.cohorts == 0 {
		return sc.pos
	}
	return sc.starts[0]
}

// earliestEnd returns a position before which no undecided, non-empty match ends.
func (sc *scanner) earliestEnd() int {
	if sc.waiting == noCohort {
		return sc.pos
	}
	return max(sc.waitingSince, sc.starts[sc.waiting])
}
