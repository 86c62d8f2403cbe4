package match

import "slices"

// maxStepWork bounds what one pattern may cost for one unit, in visits to an instruction.
const maxStepWork = 5 * maxProgramSize

const noCohort = -1

// An accept says that a match ends at or before the unit, and began no earlier than a cohort.
type accept struct {
	pattern int32
	cohort  int32
}

// step is the outcome of reading one unit in one state.
type step struct {
	state []byte
	// survivors has a bit for each cohort that lives on, and one more for the cohort that
	// begins at the unit.
	survivors uint32
	accepts   []accept
	// waiting is the oldest cohort of the new state with a match that is complete but for a
	// lookahead. waitBegins says that all such matches have only just become complete.
	waiting    int
	waitBegins bool
}

// stepper works out steps. Each result is valid until the next call.
type stepper struct {
	walker
	step
	history *alphabet // what assertions can tell about the previous unit

	abandoned []int32
	work      []int   // by pattern, in this step
	worked    []int32 // the patterns whose work is not zero
	// behindEnds is how many of the ended threads belong to lookbehinds. They come first.
	behindEnds int
}

func newStepper(n *nfa) *stepper {
	var sets []unitSet
	for i := range n.insts {
		var set unitSet
		if in := &n.insts[i]; in.op == opBoundary {
			set = newUnitSet(wordSpans())
		} else if in.op == opPeek && in.has(flagBackward) {
			set = n.sets[in.arg]
		}
		if set != (unitSet{}) && !slices.Contains(sets, set) {
			sets = append(sets, set)
		}
	}
	return &stepper{walker: newWalker(n), history: newAlphabet(sets), work: make([]int, len(n.starts))}
}

// compute reads next, which is noUnit at the end of the text. The step is unsound if a
// pattern's work came to more than maxStepWork.
func (s *stepper) compute(from state, next unit, seeds *seeds) *step {
	previous, abandoned, behind, cohorts := from.parts()
	s.reset(previous, next)
	s.begin(abandoned)

	s.state = appendStateHead(s.state[:0], s.history.sample(next), abandoned)
	s.moveLookbehinds(behind, seeds.behind)

	pass, kept, stillWaiting := s.newPass(), 0, false
	index := 0
	for rest := cohorts; rest != ""; index++ {
		var field string
		field, rest = cutField(rest)
		for list := threads(field); list != never; {
			var t thread
			t, list = list.cut()
			if s.charge(pass, t) && s.waits(t) {
				stillWaiting = true
			}
		}
		s.noteAccepts(index, cohorts)
		if len(s.moved) > 0 {
			s.survivors |= 1 << index
			if kept++; kept < maxCohorts {
				s.appendCohort(kept - 1)
			}
		}
	}

	joined := len(s.moved)
	s.beginning = true
	for _, pc := range seeds.patterns {
		s.charge(pass, thread{pc: pc})
	}
	s.beginning = false
	if joined > 0 {
		s.noteAccepts(index-1, cohorts)
		s.appendCohort(kept - 1)
	} else if s.noteAccepts(index, cohorts); len(s.moved) > 0 {
		s.survivors |= 1 << index
		s.appendCohort(kept)
	}
	s.waitBegins = s.waiting != noCohort && !stillWaiting
	return &s.step
}

func (s *stepper) begin(abandoned string) {
	s.step = step{state: s.state, accepts: s.accepts[:0], waiting: noCohort}
	for _, pattern := range s.worked {
		s.work[pattern] = 0
	}
	s.worked, s.abandoned = s.worked[:0], s.abandoned[:0]
	for abandoned != "" {
		var pattern uint32
		pattern, abandoned = cutNumber(abandoned)
		s.abandoned = append(s.abandoned, int32(pattern))
	}
}

func (s *stepper) moveLookbehinds(running threads, seeds []int32) {
	pass := s.newPass()
	// Each pattern's lookbehinds lie inner first, and so do both of these lists.
	for running != never || len(seeds) > 0 {
		if running != never {
			if t, rest := running.cut(); len(seeds) == 0 || t.pc < seeds[0] {
				s.charge(pass, t)
				running = rest
				continue
			}
		}
		s.charge(pass, thread{pc: seeds[0]})
		seeds = seeds[1:]
	}
	s.appendMoved()
	s.behindEnds = len(s.ended)
}

// charge moves t at its pattern's expense, and reports whether its guard can still hold.
func (s *stepper) charge(pass uint64, t thread) bool {
	pattern := s.insts[t.pc].pattern
	if slices.Contains(s.abandoned, pattern) {
		return false
	}
	if s.work[pattern] == 0 {
		s.worked = append(s.worked, pattern)
	}
	s.allowance = maxStepWork - s.work[pattern] - 1
	possible := s.move(pass, t)
	s.work[pattern] = maxStepWork - s.allowance
	return possible
}

func (s *stepper) waits(t thread) bool {
	return t.guard != unguarded && s.insts[t.pc].op == opAccept
}

func (s *stepper) noteAccepts(cohort int, cohorts string) {
	for _, t := range s.ended[s.behindEnds:] {
		s.noteAccept(s.insts[t.pc].pattern, cohort, cohorts)
	}
	s.ended = s.ended[:s.behindEnds]
	for _, t := range s.moved {
		if s.isComplete(t) {
			s.noteAccept(s.insts[t.pc].pattern, cohort, cohorts)
		}
	}
}

func (s *stepper) noteAccept(pattern int32, cohort int, cohorts string) {
	if slices.ContainsFunc(s.accepts, func(a accept) bool { return a.pattern == pattern }) {
		return
	}
	if s.loose[pattern] {
		// The confirmer never goes back, so it must hear of every start that is still open.
		cohort = min(cohort, s.oldestCohort(pattern, cohorts))
	}
	s.accepts = append(s.accepts, accept{pattern, int32(cohort)})
}

func (s *stepper) oldestCohort(pattern int32, cohorts string) (index int) {
	for ; cohorts != ""; index++ {
		var field string
		field, cohorts = cutField(cohorts)
		for list := threads(field); list != never; {
			var t thread
			if t, list = list.cut(); s.insts[t.pc].pattern == pattern {
				return index
			}
		}
	}
	return index
}

func (s *stepper) appendCohort(index int) {
	if s.waiting == noCohort && slices.ContainsFunc(s.moved, s.waits) {
		s.waiting = index
	}
	s.appendMoved()
}

func (s *stepper) appendMoved() {
	s.scratch = s.appendThreads(s.scratch[:0], s.moved)
	s.state = appendField(s.state, s.scratch)
	s.moved = s.moved[:0]
}
