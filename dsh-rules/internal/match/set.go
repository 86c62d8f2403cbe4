package match

import (
	"slices"
	"sync"
)

// Set matches many patterns in one pass. It is safe for concurrent use.
type Set struct {
	patterns []*Pattern
	nfa      *nfa
	alphabet *alphabet

	mu         sync.RWMutex
	cache      *cache // nil before the first use, and after it has been dropped
	generation int    // counts the caches, since state IDs belong to one
	stepper    *stepper
}

// NewSet combines patterns. A Match names one of them by its index.
func NewSet(patterns []*Pattern) *Set {
	n := compileNFA(patterns)
	return &Set{
		patterns: slices.Clone(patterns),
		nfa:      n,
		alphabet: newAlphabet(append(slices.Clip(n.sets), newUnitSet(wordSpans()))),
		stepper:  newStepper(n),
	}
}

// openCache makes sure that there is a cache. The caller holds the write lock.
func (s *Set) openCache() {
	if s.cache != nil {
		return
	}
	s.cache = newCache(len(s.alphabet.samples) + 1)
	s.cache.bytes += min(instBytes*len(s.nfa.insts), maxCacheBytes/8)
	s.generation++
	memory.bytes.Add(int64(s.cache.bytes))
	memory.mu.Lock()
	memory.sets = append(memory.sets, s)
	memory.mu.Unlock()
}

// endClass is the class that stands for the end of the text.
func (s *Set) endClass() uint32 { return uint32(len(s.alphabet.samples)) }

func (s *Set) sample(class uint32) unit {
	if class == s.endClass() {
		return noUnit
	}
	return s.alphabet.samples[class]
}
