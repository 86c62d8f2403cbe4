package match

import (
	"math"
	"math/bits"
	"sync"
	"sync/atomic"
)

// maxCacheBytes bounds what all Sets of the process together remember of their automata.
const maxCacheBytes = 20 << 20

// Rough sizes, for the account of memory.
const (
	edgeBytes   = 16
	stateBytes  = 96
	effectBytes = 48
	instBytes   = 32
)

type stateID = uint32

// An edge is a step that has been worked out before.
type edge struct {
	key       uint32 // the ID of the state it leaves, plus a class; zero in a free slot
	to        stateID
	survivors uint32
	effect    uint32 // index into effects; zero for none
}

// effect is the part of a step that few steps have.
type effect struct {
	accepts    []accept
	waitBegins bool
}

type stateInfo struct {
	state   state
	waiting int
}

// cache is the part of an automaton that texts have needed so far. Edges lie in one open hash
// table, because most states are left by only a few of the classes.
type cache struct {
	classes   uint32 // IDs are multiples of this, from one times on
	edges     []edge
	shift     uint32
	edgeCount int
	states    []stateInfo
	ids       map[state]stateID
	effects   []effect
	seeds     map[[2]unit]*seeds
	bytes     int
}

func newCache(classes int) *cache {
	c := &cache{
		classes: uint32(classes),
		ids:     map[state]stateID{},
		effects: make([]effect, 1),
		seeds:   map[[2]unit]*seeds{},
	}
	c.resize(1 << 10)
	return c
}

func (c *cache) slot(key uint32) *edge {
	const goldenRatio = 0x9E3779B1
	for i := key * goldenRatio >> (c.shift & 31); ; i = (i + 1) & uint32(len(c.edges)-1) {
		if e := &c.edges[i]; e.key == key || e.key == 0 {
			return e
		}
	}
}

func (c *cache) resize(slots int) {
	old := c.edges
	c.edges, c.shift = make([]edge, slots), uint32(32-bits.TrailingZeros(uint(slots)))
	c.bytes += (slots - len(old)) * edgeBytes
	for _, e := range old {
		if e.key != 0 {
			*c.slot(e.key) = e
		}
	}
}

func (c *cache) info(id stateID) stateInfo { return c.states[id/c.classes-1] }

func (c *cache) intern(info stateInfo) stateID {
	id, known := c.ids[info.state]
	if !known {
		c.states = append(c.states, info)
		id = uint32(len(c.states)) * c.classes
		c.ids[info.state] = id
		c.bytes += stateBytes + len(info.state)
	}
	return id
}

func (c *cache) add(key uint32, s *step) edge {
	to, known := c.ids[state(s.state)]
	if !known {
		to = c.intern(stateInfo{state(s.state), s.waiting})
	}
	e := edge{key: key, to: to, survivors: s.survivors}
	if len(s.accepts) > 0 || s.waitBegins {
		e.effect = uint32(len(c.effects))
		c.effects = append(c.effects, effect{append([]accept(nil), s.accepts...), s.waitBegins})
		c.bytes += effectBytes + 8*len(s.accepts)
	}
	if c.edgeCount++; 2*c.edgeCount > len(c.edges) {
		c.resize(2 * len(c.edges))
	}
	*c.slot(key) = e
	return e
}

func (c *cache) seedsBetween(w *walker, previous, next unit) *seeds {
	found := c.seeds[[2]unit{previous, next}]
	if found == nil {
		found = w.findSeeds(previous, next)
		c.seeds[[2]unit{previous, next}] = found
		c.bytes += stateBytes + 4*(cap(found.behind)+cap(found.patterns))
	}
	return found
}

// outOfIDs leaves half of the range for the scanners that are under way.
func (c *cache) outOfIDs() bool { return uint64(len(c.states))*uint64(c.classes) > math.MaxUint32/2 }

// memory is the account of all caches. Listing a Set keeps it alive, so its program counts too.
var memory struct {
	bytes atomic.Int64
	mu    sync.Mutex
	sets  []*Set
}

// dropCaches empties every cache. Streams go on from the states that they hold.
func dropCaches() {
	memory.mu.Lock()
	sets := memory.sets
	memory.sets = nil
	memory.mu.Unlock()
	for _, set := range sets {
		set.mu.Lock()
		memory.bytes.Add(-int64(set.cache.bytes))
		set.cache = nil
		set.mu.Unlock()
	}
}
