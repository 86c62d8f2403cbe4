package match

// seeds are the instructions at which threads that begin between two given units can get
// anywhere. With them, a step costs nothing for the many patterns that cannot begin there.
type seeds struct {
	behind, patterns []int32
}

// maxProbe bounds the search for a reason to leave out a lookaround.
const maxProbe = 64

func (w *walker) findSeeds(previous, next unit) *seeds {
	w.previous, w.next = previous, next
	var found seeds
	pass := w.newPass()
	for _, pc := range w.behindStarts {
		found.behind = w.appendSeeds(found.behind, pass, pc)
	}
	for _, pc := range w.starts {
		found.patterns = w.appendSeeds(found.patterns, pass, pc)
	}
	return &found
}

func (w *walker) appendSeeds(found []int32, pass uint64, pc int32) []int32 {
	for w.takenBy[pc] != pass {
		w.takenBy[pc] = pass
		switch in := &w.insts[pc]; {
		case in.op == opSplit:
			found = w.appendSeeds(found, pass, in.next)
			pc = in.arg
		case (in.op == opPeek || in.op == opBoundary) && w.admits(in, w.previous, w.next):
			pc = in.next
		default:
			if probes := maxProbe; w.mayPass(pc, &probes) {
				return append(found, pc)
			}
			return found
		}
	}
	return found
}

// mayPass reports whether a thread at pc might outlive the unit, were all lookarounds to hold.
func (w *walker) mayPass(pc int32, probes *int) bool {
	if *probes--; *probes < 0 {
		return true
	}
	switch in := &w.insts[pc]; in.op {
	case opUnit:
		return w.sets[in.arg].contains(w.next)
	case opSplit:
		return w.mayPass(in.next, probes) || w.mayPass(in.arg, probes)
	case opPeek, opBoundary:
		return w.admits(in, w.previous, w.next) && w.mayPass(in.next, probes)
	case opLook:
		return w.mayPass(in.next, probes)
	default:
		return in.op != opFail
	}
}
