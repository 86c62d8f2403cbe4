package match

import "slices"

type nodeKind uint8

const (
	nodeUnit     nodeKind = iota // one UTF-16 unit of set
	nodeSequence                 // subs in order
	nodeChoice                   // one of subs
	nodeRepeat                   // subs[0], min to max times
	nodeGroup                    // subs[0], captured as group
	nodeBackref                  // what group captured
	nodeLook                     // lookaround for subs[0]
	nodePeek                     // lookaround for one unit of set; ^ and $ are of this kind
	nodeBoundary                 // \b
)

const unbounded = -1

// node is a part of a parsed pattern. The flags i, m and s are already worked into it.
type node struct {
	kind       nodeKind
	negated    bool
	behind     bool
	lazy       bool
	ignoreCase bool // of a backreference
	min, max   int
	group      int
	set        unitSet
	subs       []*node
}

// size bounds the number of instructions that n compiles to. It stops counting past the limit.
func (n *node) size() int {
	total := 0
	for _, sub := range n.subs {
		total += sub.size()
	}
	switch n.kind {
	case nodeChoice:
		total += len(n.subs)
	case nodeRepeat:
		copies := min(max(n.min+1, n.max), maxProgramSize+1)
		total = copies * (total + 1)
	case nodeBackref:
		total = 2 * maxCountedBackref
	case nodeSequence:
	default:
		total++
	}
	return min(total, maxProgramSize+1)
}

func (n *node) canBeEmpty() bool {
	switch n.kind {
	case nodeUnit:
		return false
	case nodeSequence, nodeGroup:
		return !slices.ContainsFunc(n.subs, func(sub *node) bool { return !sub.canBeEmpty() })
	case nodeChoice:
		return slices.ContainsFunc(n.subs, (*node).canBeEmpty)
	case nodeRepeat:
		return n.min == 0 || n.subs[0].canBeEmpty()
	default:
		return true
	}
}

// visit calls f on n and on everything below it.
func (n *node) visit(f func(*node)) {
	f(n)
	for _, sub := range n.subs {
		sub.visit(f)
	}
}

// maxCountedBackref is the length up to which the stand-in for a backreference keeps a count.
const maxCountedBackref = 16

// standIn returns a repeat that matches at least everything a backreference to n can match.
// It is lazy because a true match may end wherever it can.
func (n *node) standIn(ignoreCase bool) *node {
	spans, longest := n.reach()
	if ignoreCase {
		spans = withOtherCases(spans)
	}
	if longest > maxCountedBackref {
		longest = unbounded
	}
	return &node{kind: nodeRepeat, lazy: true, max: longest, subs: []*node{{kind: nodeUnit, set: newUnitSet(spans)}}}
}

// reach returns the units that n can consume, and how many, counted to maxCountedBackref+1.
func (n *node) reach() (spans []span, longest int) {
	const many = maxCountedBackref + 1
	switch n.kind {
	case nodeUnit:
		return n.set.spans(), 1
	case nodeBackref:
		return anySpans(), many
	case nodeLook:
		return nil, 0
	default:
	}
	for _, sub := range n.subs {
		subSpans, length := sub.reach()
		spans = append(spans, subSpans...)
		if n.kind == nodeChoice {
			longest = max(longest, length)
		} else {
			longest += length
		}
	}
	if n.kind == nodeRepeat && n.max == unbounded {
		longest *= many
	} else if n.kind == nodeRepeat {
		longest *= min(n.max, many)
	}
	return normalize(spans), min(longest, many)
}
