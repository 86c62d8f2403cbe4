package lookalike

import (
	"hash/maphash"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// mostConversations bounds the memory. A conversation that is forgotten is warned once more.
const mostConversations = 1000

// Guard remembers which look-alikes each conversation has been warned of.
type Guard struct {
	seed          maphash.Seed
	mutex         sync.Mutex
	conversations *simplelru.LRU[string, map[string]*warning]
}

// warning is the state of one look-alike. A model often sends several writes at once; until it
// has read the warning, letting the second through would defeat the first.
type warning struct {
	read    bool
	stopped map[uint64]bool
}

// NewGuard returns a guard that has warned nobody.
func NewGuard() *Guard {
	conversations, _ := simplelru.NewLRU[string, map[string]*warning](mostConversations, nil) // fails only on a size below 1
	return &Guard{seed: maphash.MakeSeed(), conversations: conversations}
}

// Stop reports whether to stop this call into sibling. Repeating a stopped call goes through, and
// so does every call after NextStep.
func (g *Guard) Stop(conversation, sibling string, call []byte) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	warnings, known := g.conversations.Get(conversation)
	if !known {
		warnings = map[string]*warning{}
		g.conversations.Add(conversation, warnings)
	}
	if warnings[sibling] == nil {
		warnings[sibling] = &warning{stopped: map[uint64]bool{}}
	}
	w := warnings[sibling]
	if w.read {
		return false
	}
	digest := maphash.Bytes(g.seed, call)
	repeated := w.stopped[digest]
	w.stopped[digest] = true
	return !repeated
}

// NextStep records that the model is about to read the warnings given so far.
func (g *Guard) NextStep(conversation string) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	warnings, _ := g.conversations.Get(conversation)
	for _, w := range warnings {
		*w = warning{read: true}
	}
}
