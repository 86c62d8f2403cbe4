package toolcall

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
)

// state holds the values that each key may have at one point of a command. It never changes, so
// a branch costs nothing. Where branches meet, the values are joined key by key: a list of whole
// states would double with every "if".
type state struct {
	// own is what a subshell has a copy of, and shared what outlasts it.
	own, shared *tree
}

type key struct {
	kind keyKind
	name string
}

type keyKind int

const (
	variableKey keyKind = iota
	descriptorKey
	directoryKey
	fileKey
	captureKey
)

func variable(name string) key     { return key{variableKey, name} }
func descriptor(number string) key { return key{descriptorKey, number} }
func file(path string) key         { return key{fileKey, path} }

var (
	stdin, stdout = descriptor("0"), descriptor("1")
	arguments     = variable("@")
	directory     = key{kind: directoryKey}
	// pushed is where popd leads back to.
	pushed = key{directoryKey, "pushed"}
	// captured is what the innermost command substitution has printed.
	captured = key{kind: captureKey}
)

func (k key) isShared() bool { return k.kind == fileKey || k.kind == captureKey }

// value is that of a variable, the input left on a descriptor, or a sink.
type value struct {
	expand.Variable
	sink *sink
	// buffer starts with Str, and spares a copy when text is appended.
	buffer *strings.Builder
}

func text(s string) value {
	return value{Set: true, Kind: expand.String, Str: s}
}

func list(items []string) value {
	return value{Set: true, Kind: expand.Indexed, List: items}
}

func (v value) size() int { return len(v.Str) + itemWork*(len(v.List)+len(v.Map)) }

func (v value) equals(w value) bool {
	return v.Set == w.Set && v.Kind == w.Kind && v.sink == w.sink && v.Str == w.Str &&
		slices.Equal(v.List, w.List) && slices.Equal(v.Indexes, w.Indexes) && maps.Equal(v.Map, w.Map)
}

func (s *shell) appended(v value, more string) value {
	buffer := v.buffer
	if buffer == nil || buffer.Len() != len(v.Str) {
		buffer = &strings.Builder{}
		buffer.WriteString(s.spend(v.String()))
	}
	buffer.WriteString(s.spend(more))
	longer := text(buffer.String())
	longer.buffer = buffer
	return longer
}

// tree is an array that shares all that is unchanged with its earlier versions.
type tree struct {
	values []value
	below  [2]*tree
}

var unset = []value{{}}

func (t *tree) node() tree {
	if t == nil {
		return tree{values: unset}
	}
	return *t
}

func (t *tree) at(slot int) []value {
	for ; slot > 0 && t != nil; slot = (slot - 1) / 2 {
		t = t.below[slot%2]
	}
	return t.node().values
}

func (t *tree) with(slot int, values []value) *tree {
	node := t.node()
	if slot == 0 {
		node.values = values
	} else {
		node.below[slot%2] = node.below[slot%2].with((slot-1)/2, values)
	}
	return &node
}

func (s *shell) valuesIn(st *state, k key) []value {
	slot, ok := s.slots[k]
	switch {
	case !ok:
		return unset
	case k.isShared():
		return st.shared.at(slot)
	}
	return st.own.at(slot)
}

func (s *shell) with(st *state, k key, values []value) *state {
	if st == nil {
		return nil
	}
	slot, ok := s.slots[k]
	if !ok {
		slot = len(s.slots)
		s.slots[k] = slot
	}
	s.afford(itemWork)
	if k.isShared() {
		return &state{st.own, st.shared.with(slot, values)}
	}
	return &state{st.own.with(slot, values), st.shared}
}

func (s *shell) set(k key, values ...value) { s.now = s.with(s.now, k, values) }

// get settles on one of the key's values for the rest of the statement.
func (s *shell) get(k key) value {
	values := s.valuesIn(s.now, k)
	if len(values) == 1 {
		return values[0]
	}
	chosen := values[s.choices.choose(len(values))]
	s.set(k, chosen)
	return chosen
}

func (s *shell) join(a, b *state) *state {
	if a == nil || b == nil || a == b {
		return cmp.Or(a, b)
	}
	return &state{s.joinTrees(a.own, b.own), s.joinTrees(a.shared, b.shared)}
}

func (s *shell) joinTrees(a, b *tree) *tree {
	if a == b || !s.afford(itemWork) {
		return a
	}
	x, y := a.node(), b.node()
	return &tree{s.union(x.values, y.values), [2]*tree{s.joinTrees(x.below[0], y.below[0]), s.joinTrees(x.below[1], y.below[1])}}
}

const maxValues = 16

// union keeps the longest of too many values, since a text that is built up under many conditions
// is most complete in those.
func (s *shell) union(a, b []value) []value {
	if len(a) == len(b) && &a[0] == &b[0] {
		return a
	}
	all := slices.Clone(a)
	for _, v := range b {
		if s.afford(itemWork+len(v.List)+len(v.Map)+len(v.Str)/itemWork) && !slices.ContainsFunc(a, v.equals) {
			all = append(all, v)
		}
	}
	if len(all) > maxValues {
		slices.SortStableFunc(all, func(v, w value) int { return w.size() - v.size() })
	}
	return all[:min(len(all), maxValues)]
}
