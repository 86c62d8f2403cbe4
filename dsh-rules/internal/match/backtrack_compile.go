package match

import "slices"

// backtrackCompiler compiles one pattern with all that JavaScript's order of trying depends on.
type backtrackCompiler struct {
	emitter
	slots    map[int]int32 // the first of two capture slots, for each group that is referred to
	backward bool
}

func newBacktracker(pattern *Pattern) *backtracker {
	c := backtrackCompiler{emitter: newEmitter(0), slots: map[int]int32{}}
	for number := range pattern.groups {
		c.slots[number] = int32(2 * len(c.slots))
	}
	start := c.compile(pattern.root, c.emit(inst{op: opAccept}))
	return &backtracker{program: c.program, start: start, captures: slices.Repeat([]int{-1}, 2*len(c.slots)), earlier: map[int32]earlierSearch{}}
}

func (c *backtrackCompiler) direction() instFlags { return flagIf(c.backward, flagBackward) }

func (c *backtrackCompiler) compile(n *node, next int32) int32 {
	switch n.kind {
	case nodeUnit:
		return c.emit(inst{op: opUnit, flags: c.direction(), next: next, arg: c.set(n.set)})
	case nodeSequence:
		return sequence(n, next, c.backward, c.compile)
	case nodeChoice:
		return c.choice(n, next, c.compile)
	case nodeRepeat:
		return c.loop(n, next)
	case nodeGroup:
		return c.group(n, next)
	case nodeBackref:
		flags := c.direction() | flagIf(n.ignoreCase, flagIgnoreCase)
		return c.emit(inst{op: opBackref, flags: flags, next: next, arg: c.slots[n.group]})
	case nodeLook:
		return c.look(n, next)
	default:
		return c.assertion(n, next)
	}
}

func (c *backtrackCompiler) loop(n *node, next int32) int32 {
	body := n.subs[0]
	if body.kind == nodeUnit && n.max == unbounded && !n.lazy && !c.backward {
		next = c.emit(inst{op: opRun, next: next, arg: c.set(body.set)})
		n = &node{min: n.min, max: n.min}
	}
	mayStall, slots := body.canBeEmpty(), c.slotsWithin(body)
	return c.repeat(n, next, func(next int32, optional bool) int32 {
		if optional && mayStall {
			next = c.emit(inst{op: opProgress, next: next})
		}
		next = c.compile(body, next)
		for _, slot := range slots {
			next = c.emit(inst{op: opClear, next: next, arg: slot})
		}
		if optional && mayStall {
			next = c.emit(inst{op: opEnter, next: next})
		}
		return next
	})
}

func (c *backtrackCompiler) group(n *node, next int32) int32 {
	first, referredTo := c.slots[n.group]
	if !referredTo {
		return c.compile(n.subs[0], next)
	}
	second := first + 1
	if c.backward {
		first, second = second, first
	}
	body := c.compile(n.subs[0], c.emit(inst{op: opSave, next: next, arg: second}))
	return c.emit(inst{op: opSave, next: body, arg: first})
}

func (c *backtrackCompiler) look(n *node, next int32) int32 {
	op, inner := opLook, n.subs[0]
	// With backreferences, captures and a text that still grows would outdate a search.
	if sought := n.soughtEarlier(); sought != nil && len(c.slots) == 0 {
		op, inner = opEarlier, sought
	}
	outer := c.backward
	c.backward = n.behind
	body := c.compile(inner, pcLookEnd)
	c.backward = outer

	captures := !n.negated && len(c.slotsWithin(n)) > 0
	flags := flagIf(n.negated, flagNegated) | flagIf(captures, flagCaptures)
	return c.emit(inst{op: op, flags: flags, next: next, arg: body})
}

func (c *backtrackCompiler) slotsWithin(n *node) (slots []int32) {
	n.visit(func(n *node) {
		if slot, referredTo := c.slots[n.group]; referredTo && n.kind == nodeGroup {
			slots = append(slots, slot)
		}
	})
	return slots
}
