package match

type opcode uint8

const (
	opLookEnd  opcode = iota // a lookaround's body has matched
	opFail                   // never goes on
	opUnit                   // consume one unit of the set arg
	opSplit                  // go on at next, or else at arg
	opPeek                   // go on if the neighbouring unit is in the set arg
	opBoundary               // go on at a word boundary
	opLook                   // go on if the lookaround whose body starts at arg holds
	opAccept                 // the pattern has matched

	// Only in the automaton's program.
	opAcceptEmpty // follows each opAccept, and stands for it when nothing was consumed
	opBehindEnd   // a lookbehind's body has matched up to here; opLook's arg names this instead

	// Only in the backtracker's program.
	opRun      // consume as many units of the set arg as can be, then give them back one by one
	opEarlier  // go on if the lookbehind's body at arg ends here or anywhere before
	opSave     // note the position in the capture slot arg
	opClear    // forget the capture in the slots arg and arg+1
	opBackref  // consume what the slots arg and arg+1 enclose
	opEnter    // begin a round of a loop
	opProgress // go on if the round has consumed something
)

type instFlags uint8

const (
	flagNegated    instFlags = 1 << iota
	flagBackward             // looks or reads to the left
	flagIgnoreCase           // of an opBackref
	flagCaptures             // of an opLook that leaves a capture behind
	flagAccepts              // the end of the pattern or lookahead follows, whatever the text
)

func flagIf(on bool, flag instFlags) instFlags {
	if on {
		return flag
	}
	return 0
}

type inst struct {
	op        opcode
	flags     instFlags
	next, arg int32
	pattern   int32
	// count is shared by the instructions that begin the rounds of one counted repeat, where one
	// can match all that another can. It is positive for the optional rounds of {n,m}, of which
	// the later instruction has more left, and negative for the first n of {n,}, of which the
	// earlier has fewer to go.
	count int32
}

func (in *inst) has(flag instFlags) bool { return in.flags&flag != 0 }

// Every program starts with these two instructions.
const (
	pcLookEnd int32 = iota
	pcFail
)

type program struct {
	insts []inst
	sets  []unitSet
}

// admits reports whether an opPeek or opBoundary holds between two units.
func (p *program) admits(in *inst, before, after unit) bool {
	var holds bool
	switch {
	case in.op == opBoundary:
		holds = isWord(before) != isWord(after)
	case in.has(flagBackward):
		holds = p.sets[in.arg].contains(before)
	default:
		holds = p.sets[in.arg].contains(after)
	}
	return holds != in.has(flagNegated)
}

// emitter holds what the automaton's and the backtracker's compilers share. Both work from
// the end of a pattern to its start, so that each instruction knows where it goes on.
type emitter struct {
	program
	setIndex map[unitSet]int32
	pattern  int32
}

func newEmitter(size int) emitter {
	insts := append(make([]inst, 0, size+2), inst{op: opLookEnd, flags: flagAccepts}, inst{op: opFail})
	return emitter{insts: insts, setIndex: map[unitSet]int32{}}
}

func (e *emitter) emit(in inst) int32 {
	in.pattern = e.pattern
	e.insts = append(e.insts, in)
	return int32(len(e.insts) - 1)
}

func (e *emitter) set(set unitSet) int32 {
	index, ok := e.setIndex[set]
	if !ok {
		index = int32(len(e.sets))
		e.sets = append(e.sets, set)
		e.setIndex[set] = index
	}
	return index
}

func (e *emitter) split(first, second int32) int32 {
	accepts := (e.insts[first].flags | e.insts[second].flags) & flagAccepts
	return e.emit(inst{op: opSplit, flags: accepts, next: first, arg: second})
}

func assertionFlags(n *node) instFlags {
	return flagIf(n.negated, flagNegated) | flagIf(n.behind, flagBackward)
}

func (e *emitter) assertion(n *node, next int32) int32 {
	flags := assertionFlags(n)
	if n.kind == nodeBoundary {
		return e.emit(inst{op: opBoundary, flags: flags, next: next})
	}
	return e.emit(inst{op: opPeek, flags: flags, next: next, arg: e.set(n.set)})
}

// A compileFunc emits n so that it goes on at next, and returns where it begins.
type compileFunc func(n *node, next int32) int32

// sequence chains the subs of n, to be read from the left or else backward.
func sequence(n *node, next int32, backward bool, compile compileFunc) int32 {
	for i := range n.subs {
		if !backward {
			i = len(n.subs) - 1 - i
		}
		next = compile(n.subs[i], next)
	}
	return next
}

func (e *emitter) choice(n *node, next int32, compile compileFunc) int32 {
	pc := compile(n.subs[len(n.subs)-1], next)
	for i := len(n.subs) - 2; i >= 0; i-- {
		pc = e.split(compile(n.subs[i], next), pc)
	}
	return pc
}

// repeat writes out a counted repeat. round compiles one round of it.
func (e *emitter) repeat(n *node, next int32, round func(next int32, optional bool) int32) int32 {
	inOrder := func(again int32) (first, second int32) {
		if n.lazy {
			return next, again
		}
		return again, next
	}
	pc := next
	if n.max == unbounded {
		pc = e.split(next, next)
		first, second := inOrder(round(pc, true))
		e.insts[pc].next, e.insts[pc].arg = first, second
	}
	count := int32(len(e.insts))
	for range n.max - n.min {
		pc = e.split(inOrder(round(pc, true)))
		e.insts[pc].count = count
	}
	for range n.min {
		if pc = round(pc, false); n.max == unbounded && pc >= count {
			e.insts[pc].count = -count
		}
	}
	return pc
}
