package structural

import "time"

// matcher compares a pattern with a node as ast-grep's default strictness does: all of the
// pattern must be in the code, which may have more keywords, punctuation, comments and trailing
// children. Each step takes the rest of the work as a function, so that an ellipsis can try
// another length when something after it fails.
type matcher struct {
	tree     *tree
	captures []capture
	deadline time.Time
	steps    int
	expired  bool
}

type capture struct {
	name  string
	nodes []node
}

// inTime counts a step. It reads the clock only now and then.
func (m *matcher) inTime() bool {
	if m.steps++; m.steps%4096 == 0 && time.Now().After(m.deadline) {
		m.expired = true
	}
	return !m.expired
}

func (m *matcher) match(g *goal, n *node, rest func() bool) bool {
	if !m.inTime() {
		return false
	}
	switch g.role {
	case token:
		return m.isToken(g, n) && rest()
	case branch:
		return g.kind.id == n.id && m.matchChildren(g.children, n.kind, m.tree.children(n), rest)
	}
	if g.role == namedNode && !n.named || m.tree.textOf(n) == "" {
		return false
	}
	return m.capture(g.text, []node{*n}, rest)
}

// isToken refuses a token that the parser made up or a frame supplied: those have no text.
func (m *matcher) isToken(g *goal, n *node) bool {
	if g.kind.id != n.id {
		return false
	}
	text := m.tree.textOf(n)
	return text == g.text || !n.named && text != ""
}

func (m *matcher) matchChildren(goals []goal, parent *kind, nodes []node, rest func() bool) bool {
	if len(goals) == 0 {
		return rest()
	}
	g := &goals[0]
	if g.role == anyNodes {
		if len(goals) == 1 {
			return m.capture(g.text, nodes, rest)
		}
		for taken := 0; taken < len(nodes) && m.inTime(); taken++ {
			if m.capture(g.text, nodes[:taken], func() bool { return m.matchChildren(goals[1:], parent, nodes[taken:], rest) }) {
				return true
			}
		}
		return false
	}
	for i := range nodes {
		n := &nodes[i]
		skippable := n.isComment() || isTerminator(parent, n.kind) || g.role == token && !n.named
		if !skippable || g.role == token && m.isToken(g, n) {
			return m.match(g, n, func() bool { return m.matchChildren(goals[1:], parent, nodes[i+1:], rest) })
		}
	}
	return false
}

// capture binds name to nodes for the rest of the match, or checks them against an earlier binding.
func (m *matcher) capture(name string, nodes []node, rest func() bool) bool {
	if name == "" {
		return rest()
	}
	for _, earlier := range m.captures {
		if earlier.name == name {
			return m.sameNodes(earlier.nodes, nodes, func(n *node) bool { return !n.named || n.isComment() }) && rest()
		}
	}
	count := len(m.captures)
	m.captures = append(m.captures, capture{name, nodes})
	if rest() {
		return true
	}
	m.captures = m.captures[:count]
	return false
}

// sameNodes compares two lists of nodes, whatever their layout.
func (m *matcher) sameNodes(a, b []node, ignore func(*node) bool) bool {
	if len(a) == 1 && len(b) == 1 {
		return m.sameNode(&a[0], &b[0])
	}
	for {
		for len(a) > 0 && ignore(&a[0]) {
			a = a[1:]
		}
		for len(b) > 0 && ignore(&b[0]) {
			b = b[1:]
		}
		if len(a) == 0 || len(b) == 0 {
			return len(a) == len(b)
		}
		if !m.sameNode(&a[0], &b[0]) {
			return false
		}
		a, b = a[1:], b[1:]
	}
}

func (m *matcher) sameNode(a, b *node) bool {
	if m.tree.textOf(a) == m.tree.textOf(b) {
		return true
	}
	if a.id != b.id || a.region == Strings || !m.inTime() {
		return false
	}
	children := m.tree.children(a)
	return len(children) > 0 && m.sameNodes(children, m.tree.children(b), func(n *node) bool { return n.isComment() || n.isLineEnd() })
}
