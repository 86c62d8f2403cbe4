package match

import "slices"

// guardCost is the work of handling a guard, beyond its length, in visits to an instruction.
const guardCost = 8

// walker moves threads over one unit of text.
type walker struct {
	*nfa
	previous, next unit

	moved []thread // a stack: each walk appends the threads that outlive the unit
	ended []thread // those that reached an opAccept unguarded, or an opBehindEnd, before the unit

	// A pass is one set of threads being moved. The first thread to reach an instruction in a
	// pass takes it, so that each way of matching is followed once.
	lastPass uint64
	takenBy  []uint64
	guarded  map[guardedVisit]struct{}
	looks    map[int32]threads   // each lookaround that begins here, by its opLook's arg
	rests    map[threads]threads // each lookahead that began earlier
	scratch  []byte

	beginning bool // the threads being moved have consumed nothing yet
	allowance int  // of work, for the thread being moved
}

type guardedVisit struct {
	pass uint64
	thread
}

func newWalker(n *nfa) walker {
	return walker{nfa: n, takenBy: make([]uint64, len(n.insts))}
}

func (w *walker) reset(previous, next unit) {
	w.previous, w.next = previous, next
	w.moved, w.ended = w.moved[:0], w.ended[:0]
	w.guarded, w.looks, w.rests = emptied(w.guarded), emptied(w.looks), emptied(w.rests)
}

// emptied returns an empty map, which is m unless that has grown slow to clear.
func emptied[K comparable, V any](m map[K]V) map[K]V {
	if m == nil || len(m) > 64 {
		return map[K]V{}
	}
	clear(m)
	return m
}

func (w *walker) newPass() uint64 {
	w.lastPass++
	return w.lastPass
}

// move takes t over the unit, and reports whether its guard can still hold.
func (w *walker) move(pass uint64, t thread) bool {
	after := unguarded
	for rest := t.guard; rest != unguarded; {
		var look threads
		var negated, possible bool
		look, negated, rest = rest.cut()
		w.allowance -= guardCost + len(after)/8
		if after, possible = after.and(w.moveLookahead(look), negated); !possible {
			return false
		}
	}
	w.walk(pass, t.pc, after)
	return true
}

func (w *walker) moveLookahead(look threads) threads {
	after, known := w.rests[look]
	if !known {
		pass, base := w.newPass(), len(w.moved)
		for rest := look; rest != never; {
			var t thread
			t, rest = rest.cut()
			w.move(pass, t)
		}
		after = w.popLook(base)
		w.rests[look] = after
	}
	return after
}

// look returns what is left to check, after the unit, of the lookaround at in.
func (w *walker) look(in *inst) threads {
	after, known := w.looks[in.arg]
	if known {
		return after
	}
	base := len(w.moved)
	if in.has(flagBackward) {
		w.allowance -= len(w.ended) / 8
		for _, t := range w.ended {
			if t.pc == in.arg {
				w.moved = append(w.moved, thread{pcLookEnd, t.guard})
			}
		}
	} else {
		w.walk(w.newPass(), in.arg, unguarded)
	}
	after = w.popLook(base)
	w.looks[in.arg] = after
	return after
}

func (w *walker) popLook(base int) threads {
	list := w.moved[base:]
	w.moved = w.moved[:base]
	if slices.ContainsFunc(list, w.isComplete) {
		return always
	}
	w.scratch = w.appendThreads(w.scratch[:0], list)
	w.allowance -= guardCost + len(w.scratch)
	return threads(w.scratch)
}

func (w *walker) isComplete(t thread) bool {
	return t.guard == unguarded && w.insts[t.pc].has(flagAccepts)
}

// walk follows pc to every instruction that consumes the unit. g has already been moved.
func (w *walker) walk(pass uint64, pc int32, g guard) {
	for w.take(pass, pc, g) {
		in := &w.insts[pc]
		switch in.op {
		case opUnit:
			if w.sets[in.arg].contains(w.next) {
				w.moved = append(w.moved, thread{in.next, g})
			}
			return
		case opSplit:
			w.walk(pass, in.next, g)
			pc = in.arg
		case opPeek, opBoundary:
			if !w.admits(in, w.previous, w.next) {
				return
			}
			pc = in.next
		case opLook:
			var possible bool
			if g, possible = g.and(w.look(in), in.has(flagNegated)); !possible {
				return
			}
			pc = in.next
		default:
			w.end(in.op, thread{pc, g})
			return
		}
	}
}

func (w *walker) end(op opcode, t thread) {
	switch {
	case op == opFail:
	case op == opBehindEnd, op != opLookEnd && t.guard == unguarded:
		w.ended = append(w.ended, t)
	case op == opAccept && w.beginning:
		w.moved = append(w.moved, thread{t.pc + 1, t.guard})
	default:
		w.moved = append(w.moved, t)
	}
}

// take reports whether a thread has anything to do at pc that an earlier one has not done.
func (w *walker) take(pass uint64, pc int32, g guard) bool {
	w.allowance--
	if w.takenBy[pc] == pass || w.allowance < 0 {
		return false
	}
	if pc <= pcFail {
		return true // these belong to no one pass
	}
	if g == unguarded {
		w.takenBy[pc] = pass
		return true
	}
	w.allowance -= guardCost + len(g)/8
	before := len(w.guarded)
	w.guarded[guardedVisit{pass, thread{pc, g}}] = struct{}{}
	return len(w.guarded) > before
}
