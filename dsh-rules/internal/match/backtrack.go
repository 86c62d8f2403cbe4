package match

// maxFrames bounds the backtracker's stack.
const maxFrames = 1 << 20

type verdict uint8

const (
	refuted   verdict = iota
	confirmed         // whatever text is still to come
	hungry            // a way of matching ran into the end of the text so far
	waiting           // so did a lookahead, whose outcome may bring no further hit
	exhausted         // the budget ran out
)

type frameKind uint8

const (
	frameSplit   frameKind = iota // the second way of the opSplit at pc is untried
	frameRun                      // the opRun at pc can give back units, from pos down to other
	frameSpent                    // both ways of the opSplit at pc have begun; kept for the memo
	frameCapture                  // the capture slot pc held pos
)

type frame struct {
	kind    frameKind
	stalled bool
	pc      int32
	pos     int
	other   int
}

// backtracker matches one pattern the way JavaScript does, within a budget.
type backtracker struct {
	program
	start int32

	text    string
	partial bool    // more text may follow
	doubt   verdict // what a failure amounts to

	stack        []frame
	captures     []int
	steps, limit int
	memo         memo
	earlier      map[int32]earlierSearch // by the arg of each opEarlier
}

// cursor is a place in the program and in the text.
type cursor struct {
	pc      int32
	pos     int
	stalled bool // the innermost loop's round has consumed nothing so far
}

// matchAt tries the pattern at pos, and returns where the match ends.
func (b *backtracker) matchAt(pos int) (verdict, int) {
	b.doubt = refuted
	end, matched := b.run(cursor{pc: b.start, pos: pos}, false)
	for len(b.stack) > 0 {
		b.pop()
	}
	switch {
	case b.steps > b.limit:
		return exhausted, pos
	case matched:
		return confirmed, end
	default:
		return b.doubt, pos
	}
}

// run matches from at to the end of the pattern, or of a lookaround's body.
func (b *backtracker) run(at cursor, inLook bool) (end int, matched bool) {
	base := len(b.stack)
	for {
		if b.steps++; len(b.stack) > maxFrames {
			b.steps = b.limit + 1
		}
		if b.steps > b.limit {
			return 0, false
		}
		in := &b.insts[at.pc]
		if in.op == opAccept || in.op == opLookEnd || inLook && b.memo.succeeded(at) {
			return at.pos, true
		}
		if !b.execute(in, &at) && !b.backUp(base, &at) {
			return 0, false
		}
	}
}

func (b *backtracker) execute(in *inst, at *cursor) bool {
	ok := true
	switch in.op {
	case opUnit:
		u, pos := b.read(in, at.pos)
		ok, at.pos, at.stalled = b.sets[in.arg].contains(u), pos, false
	case opSplit:
		if ok = !b.memo.failed(*at); ok {
			b.stack = append(b.stack, frame{kind: frameSplit, stalled: at.stalled, pc: at.pc, pos: at.pos})
		}
	case opRun:
		ok = b.consumeRun(in, at)
	case opPeek, opBoundary:
		ok = b.assert(in, at.pos)
	case opLook:
		ok = b.look(in, at.pos)
	case opEarlier:
		ok = b.standsEarlier(in, at.pos) != in.has(flagNegated)
	case opSave:
		b.capture(in.arg, at.pos)
	case opClear:
		b.capture(in.arg, -1)
		b.capture(in.arg+1, -1)
	case opBackref:
		ok = b.consumeCapture(in, at)
	case opEnter:
		at.stalled = true
	case opProgress:
		ok = !at.stalled
	default:
		ok = false
	}
	at.pc = in.next
	return ok
}

// backUp moves at to the latest untried way above base, and reports whether there is one.
func (b *backtracker) backUp(base int, at *cursor) bool {
	for len(b.stack) > base {
		top := &b.stack[len(b.stack)-1]
		switch top.kind {
		case frameSplit:
			*at = cursor{b.insts[top.pc].arg, top.pos, top.stalled}
			if top.kind = frameSpent; b.memo == nil {
				b.pop()
			}
			return true
		case frameRun:
			b.memo.noteFailure(top.cursorAt(top.pos))
			if top.pos > top.other {
				_, top.pos = unitBefore(b.text, top.pos)
				*at = top.cursorAt(top.pos)
				at.pc = b.insts[top.pc].next
				return true
			}
		case frameSpent:
			b.memo.noteFailure(cursor{top.pc, top.pos, top.stalled})
		case frameCapture:
		}
		b.pop()
	}
	return false
}

// cursorAt returns the place of a run that has got as far as pos.
func (f *frame) cursorAt(pos int) cursor { return cursor{f.pc, pos, f.stalled && pos == f.other} }

func (b *backtracker) pop() {
	top := &b.stack[len(b.stack)-1]
	if top.kind == frameCapture {
		b.captures[top.pc] = top.pos
	}
	b.stack = b.stack[:len(b.stack)-1]
}

func (b *backtracker) capture(slot int32, pos int) {
	b.stack = append(b.stack, frame{kind: frameCapture, pc: slot, pos: b.captures[slot]})
	b.captures[slot] = pos
}

// read returns the unit next to pos in the direction of in, and the position beyond it.
func (b *backtracker) read(in *inst, pos int) (unit, int) {
	if in.has(flagBackward) {
		return unitBefore(b.text, pos)
	}
	b.reachesUnknown(pos)
	return unitAt(b.text, pos)
}

func (b *backtracker) reachesUnknown(pos int) bool {
	unknown := b.partial && pos == len(b.text)
	if unknown {
		b.doubt = max(b.doubt, hungry)
	}
	return unknown
}

func (b *backtracker) assert(in *inst, pos int) bool {
	if !in.has(flagBackward) && b.reachesUnknown(pos) {
		return false
	}
	before, _ := unitBefore(b.text, pos)
	after, _ := unitAt(b.text, pos)
	return b.admits(in, before, after)
}

func (b *backtracker) consumeRun(in *inst, at *cursor) bool {
	if b.memo.failed(*at) {
		return false
	}
	run := frame{kind: frameRun, stalled: at.stalled, pc: at.pc, pos: at.pos, other: at.pos}
	set, next := &b.sets[in.arg], in.next
	for {
		u, after := unitAt(b.text, run.pos)
		further := cursor{pc: at.pc, pos: after}
		if !set.contains(u) || b.memo.failed(further) {
			break
		}
		b.steps++
		run.pos = after
	}
	b.reachesUnknown(run.pos)
	b.stack = append(b.stack, run)
	*at = run.cursorAt(run.pos)
	at.pc = next
	return true
}

func (b *backtracker) consumeCapture(in *inst, at *cursor) bool {
	from, to := b.captures[in.arg], b.captures[in.arg+1]
	if from < 0 || to < 0 {
		return true
	}
	if in.has(flagBackward) {
		from, to = to, from
	}
	for from != to {
		var want, got unit
		want, from = b.read(in, from)
		got, at.pos = b.read(in, at.pos)
		if got != want && (!in.has(flagIgnoreCase) || canonical(got) != canonical(want)) {
			return false
		}
		b.steps++
		at.stalled = false
	}
	return true
}

func (b *backtracker) look(in *inst, pos int) bool {
	outer, base := b.doubt, len(b.stack)
	b.doubt = refuted
	_, matched := b.run(cursor{pc: in.arg, pos: pos}, true)
	if matched {
		b.commit(base)
	}
	// More text could make a way that JavaScript prefers match too, with other captures.
	if b.doubt != refuted && (!matched || in.has(flagCaptures)) {
		b.doubt = waiting
		return false
	}
	b.doubt = outer
	return matched != in.has(flagNegated)
}

// commit drops the untried ways above base, since a lookaround matches only once.
func (b *backtracker) commit(base int) {
	kept := b.stack[:base]
	for _, f := range b.stack[base:] {
		switch {
		case f.kind == frameCapture:
			kept = append(kept, f)
		case f.kind != frameRun:
			b.memo.noteSuccess(cursor{f.pc, f.pos, f.stalled})
		case b.memo != nil:
			for pos := f.other; pos <= f.pos; pos++ {
				b.memo.noteSuccess(f.cursorAt(pos))
			}
		}
	}
	b.stack = kept
}
