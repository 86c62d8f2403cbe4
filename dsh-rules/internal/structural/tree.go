package structural

import (
	"slices"
	"sort"
	"time"

	sitter "github.com/tree-sitter/go-tree-sitter"
)

// tree is a parsed snippet. Offsets count from the start of the snippet, so the nodes of a
// frame around it lie outside 0..len(text).
type tree struct {
	grammar *grammar
	text    string
	shift   int // the length of the frame's opening
	native  *sitter.Tree
	cursor  *sitter.TreeCursor
	root    node
}

// node mirrors a native node. Each access to one of those is a call into C, so children are
// fetched once, and only when asked for.
type node struct {
	*kind
	native     sitter.Node
	start, end int
	fetched    bool
	children   []node
}

// readChunk is how much text the parser gets at a time: the binding copies it at every read.
const readChunk = 8 << 10

// parse returns ErrLimit once the deadline has passed.
func (g *grammar) parse(text string, around frame, deadline time.Time) (*tree, error) {
	remaining := time.Until(deadline).Microseconds()
	if remaining <= 0 {
		return nil, ErrLimit
	}
	parser := sitter.NewParser()
	defer parser.Close()
	if err := parser.SetLanguage(g.language); err != nil {
		return nil, err
	}
	parser.SetTimeoutMicros(uint64(remaining)) //nolint:staticcheck // Its successor, ParseOptions, leaks a handle at each parse.

	// Go's grammar misreads a last statement that no line end follows.
	input := []byte(around.before + text + around.after + "\n")
	native := parser.ParseWithOptions(func(offset int, _ sitter.Point) []byte {
		return input[min(offset, len(input)):min(offset+readChunk, len(input))]
	}, nil, nil)
	if native == nil {
		return nil, ErrLimit
	}
	t := &tree{grammar: g, text: text, shift: len(around.before), native: native, cursor: native.Walk()}
	t.root = t.mirror(native.RootNode())
	return t, nil
}

func (t *tree) close() {
	t.cursor.Close()
	t.native.Close()
}

func (t *tree) mirror(native *sitter.Node) node {
	return node{
		kind:   t.grammar.kind(native.KindId()),
		native: *native,
		start:  int(native.StartByte()) - t.shift,
		end:    int(native.EndByte()) - t.shift,
	}
}

func (t *tree) children(n *node) []node {
	if n.fetched {
		return n.children
	}
	n.fetched = true
	if count := n.native.ChildCount(); count > 0 {
		n.children = make([]node, 0, count)
		t.cursor.Reset(n.native)
		for more := t.cursor.GotoFirstChild(); more; more = t.cursor.GotoNextSibling() {
			n.children = append(n.children, t.mirror(t.cursor.Node()))
		}
	}
	return n.children
}

// childAt returns the child of n that holds the byte at offset, or nil.
func (t *tree) childAt(n *node, offset int) *node {
	children := t.children(n)
	i := sort.Search(len(children), func(i int) bool { return children[i].end > offset })
	if i == len(children) || children[i].start > offset {
		return nil
	}
	return &children[i]
}

// walk visits n and, where visit returns true, the nodes below, in the order of the text.
func (t *tree) walk(n *node, visit func(*node) bool) {
	pending := []*node{n}
	for len(pending) > 0 {
		n, pending = pending[len(pending)-1], pending[:len(pending)-1]
		if visit(n) {
			children := t.children(n)
			for i := range slices.Backward(children) {
				pending = append(pending, &children[i])
			}
		}
	}
}

// textOf returns the part of the snippet that n spans.
func (t *tree) textOf(n *node) string {
	start := min(max(n.start, 0), len(t.text))
	return t.text[start:min(max(n.end, start), len(t.text))]
}

// faults lists the nodes that the parser could not place, and those that it had to make up.
func (t *tree) faults() []*node {
	var faults []*node
	t.walk(&t.root, func(n *node) bool {
		if n.isError() || n.native.IsMissing() {
			faults = append(faults, n)
			return false
		}
		return n.native.HasError()
	})
	return faults
}
