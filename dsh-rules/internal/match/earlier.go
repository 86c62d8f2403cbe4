package match

// A lookbehind such as (?<!import x[\s\S]*) asks whether something stands anywhere earlier in
// the text. The backtracker looks for that once, forwards, instead of walking back from each match.

// soughtEarlier returns what such a lookbehind looks for, and nil for any other lookaround.
func (n *node) soughtEarlier() *node {
	body := n.subs[0]
	if !n.behind || body.kind != nodeSequence || len(body.subs) == 0 {
		return nil
	}
	sought, gap := body.subs[:len(body.subs)-1], body.subs[len(body.subs)-1]
	if gap.kind != nodeRepeat || gap.min != 0 || gap.max != unbounded ||
		gap.subs[0].kind != nodeUnit || gap.subs[0].set != newUnitSet(anySpans()) {
		return nil
	}
	return &node{kind: nodeSequence, subs: sought}
}

// earlierSearch is how far the search of one opEarlier has got.
type earlierSearch struct {
	pos   int // nothing that is sought ends before it
	found bool
}

func (b *backtracker) standsEarlier(in *inst, pos int) bool {
	search, base := b.earlier[in.arg], len(b.stack)
	for !search.found && search.pos <= pos {
		_, matched := b.run(cursor{pc: in.arg, pos: search.pos}, true)
		switch {
		case b.steps > b.limit:
			return false
		case matched:
			b.commit(base)
			search.found = true
		default:
			search.pos = nextPosition(b.text, search.pos)
		}
	}
	b.earlier[in.arg] = search
	return search.found && search.pos <= pos
}
