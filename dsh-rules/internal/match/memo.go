package match

// maxMemoPages bounds a memo. A full one starts over.
const maxMemoPages = 1 << 18

// memo remembers where the backtracker has failed and, inside lookarounds, succeeded, which
// keeps it linear. It is sound only without backreferences, on a text that does not grow.
// A nil memo remembers nothing.
type memo map[memoPage]memoBits

type memoPage struct {
	place int32
	page  int32
}

type memoBits struct{ failed, succeeded uint64 }

func locate(at cursor) (memoPage, uint64) {
	place := at.pc << 1
	if at.stalled {
		place++
	}
	return memoPage{place, int32(at.pos >> 6)}, 1 << (at.pos & 63)
}

func (m memo) failed(at cursor) bool    { return m != nil && m.lookUp(at).failed != 0 }
func (m memo) succeeded(at cursor) bool { return m != nil && m.lookUp(at).succeeded != 0 }

func (m memo) lookUp(at cursor) memoBits {
	page, bit := locate(at)
	known := m[page]
	return memoBits{known.failed & bit, known.succeeded & bit}
}

func (m memo) noteFailure(at cursor) {
	if m != nil {
		m.note(at, false)
	}
}

func (m memo) noteSuccess(at cursor) {
	if m != nil {
		m.note(at, true)
	}
}

func (m memo) note(at cursor, succeeded bool) {
	if len(m) > maxMemoPages {
		clear(m)
	}
	page, bit := locate(at)
	known := m[page]
	if succeeded {
		known.succeeded |= bit
	} else {
		known.failed |= bit
	}
	m[page] = known
}
