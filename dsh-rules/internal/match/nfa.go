package match

// nfa is the program of a whole Set, as the automaton reads it. It has no captures and no
// order among alternatives, since neither changes whether a pattern matches.
type nfa struct {
	program
	starts       []int32 // of each pattern
	behindStarts []int32 // of each lookbehind's body
	// loose marks the patterns with backreferences, for which the program accepts too much.
	loose []bool
}

type nfaCompiler struct {
	emitter
	source       *Pattern
	behindStarts []int32
	looks        map[*node]int32 // the arg of each lookaround's opLook
	standIns     map[reference]*node
	// inverted is set inside an odd number of negative lookarounds. There a backreference must
	// match too little for the pattern to match too much.
	inverted bool
}

type reference struct {
	group      *node
	ignoreCase bool
}

func compileNFA(patterns []*Pattern) *nfa {
	size := 0
	for _, pattern := range patterns {
		size += pattern.root.size() + 2
	}
	c := nfaCompiler{emitter: newEmitter(size), looks: map[*node]int32{}, standIns: map[reference]*node{}}
	n := &nfa{}
	for i, pattern := range patterns {
		c.pattern, c.source = int32(i), pattern
		c.lookBodies(pattern.root, false)
		accept := c.emit(inst{op: opAccept, flags: flagAccepts})
		c.emit(inst{op: opAcceptEmpty, flags: flagAccepts})
		c.inverted = false
		n.starts = append(n.starts, c.compile(pattern.root, accept))
		n.loose = append(n.loose, pattern.hasBackreference())
	}
	n.program, n.behindStarts = c.program, c.behindStarts
	return n
}

// lookBodies compiles each lookaround's body once, inner ones first. Going through threads in
// the order of their instructions then settles a lookbehind before any that depends on it.
func (c *nfaCompiler) lookBodies(n *node, inverted bool) {
	inverted = inverted != (n.kind == nodeLook && n.negated)
	for _, sub := range n.subs {
		c.lookBodies(sub, inverted)
	}
	if n.kind != nodeLook {
		return
	}
	c.inverted = inverted
	if n.behind {
		c.looks[n] = c.emit(inst{op: opBehindEnd})
		c.behindStarts = append(c.behindStarts, c.compile(n.subs[0], c.looks[n]))
	} else {
		c.looks[n] = c.compile(n.subs[0], pcLookEnd)
	}
}

func (c *nfaCompiler) compile(n *node, next int32) int32 {
	switch n.kind {
	case nodeUnit:
		return c.emit(inst{op: opUnit, next: next, arg: c.set(n.set)})
	case nodeSequence, nodeGroup:
		return sequence(n, next, false, c.compile)
	case nodeChoice:
		return c.choice(n, next, c.compile)
	case nodeRepeat:
		return c.loop(n, next)
	case nodeLook:
		return c.emit(inst{op: opLook, flags: assertionFlags(n), next: next, arg: c.looks[n]})
	case nodeBackref:
		if c.inverted {
			return pcFail
		}
		ref := reference{c.source.groups[n.group], n.ignoreCase}
		if c.standIns[ref] == nil {
			c.standIns[ref] = ref.group.standIn(ref.ignoreCase)
		}
		return c.compile(c.standIns[ref], next)
	default:
		return c.assertion(n, next)
	}
}

func (c *nfaCompiler) loop(n *node, next int32) int32 {
	body := n.subs[0]
	switch {
	case c.insts[next].op == opAccept && body.kind == nodeUnit && n.max == unbounded && !n.lazy:
		// A match that closes with .* has no end to withhold before the line's.
		next = c.emit(inst{op: opPeek, flags: flagNegated | flagAccepts, next: next, arg: c.set(body.set)})
	case c.insts[next].has(flagAccepts) && n.min > 1:
		// At the end, the upper count changes no verdict, and without one fewer threads live.
		n = &node{min: n.min, max: unbounded}
	}
	return c.repeat(n, next, func(next int32, _ bool) int32 { return c.compile(body, next) })
}
