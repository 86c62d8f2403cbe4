package profile

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

type kind int

const (
	scalar kind = iota
	expression
	list
	mapping
)

// node is a YAML value that keeps the order of keys and its !!js tags.
// Nodes are never modified, so aliases can share them. A nil node is an absent value.
type node struct {
	kind  kind
	value any // of a scalar: nil, bool, float64 or string; of an expression: its source
	keys  []string
	items []*node // of a list, or of a mapping in the order of keys
	// block says that the value is written where it stands, one item a line.
	block bool
}

func (n *node) is(wanted kind) bool { return n != nil && n.kind == wanted }

func (n *node) get(key string) *node {
	if n.is(mapping) {
		if i := slices.Index(n.keys, key); i >= 0 {
			return n.items[i]
		}
	}
	return nil
}

func (n *node) getString(key string) string {
	if found := n.get(key); found.is(scalar) {
		value, _ := found.value.(string)
		return value
	}
	return ""
}

func (n *node) elements() []*node {
	if n.is(list) {
		return n.items
	}
	return nil
}

// with returns a copy in which path leads to value, or to nothing if value is nil.
func (n *node) with(path []string, value *node) *node {
	if len(path) == 0 {
		return value
	}
	old := n.get(path[0])
	value = old.with(path[1:], value)
	if value == old {
		return n
	}
	changed := &node{kind: mapping}
	if n.is(mapping) {
		changed.keys, changed.items = slices.Clone(n.keys), slices.Clone(n.items)
	}
	switch i := slices.Index(changed.keys, path[0]); {
	case i < 0:
		changed.keys, changed.items = append(changed.keys, path[0]), append(changed.items, value)
	case value == nil:
		changed.keys, changed.items = slices.Delete(changed.keys, i, i+1), slices.Delete(changed.items, i, i+1)
	default:
		changed.items[i] = value
	}
	return changed
}

func (n *node) equal(other *node) bool {
	if n == nil || other == nil {
		return n == other
	}
	return n.kind == other.kind && n.value == other.value && slices.Equal(n.keys, other.keys) &&
		slices.EqualFunc(n.items, other.items, (*node).equal)
}

// nodeOf converts what encoding/json can encode.
func nodeOf(value any) (*node, error) {
	encoded, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	// The encoder writes this escape only in place of bytes that are not UTF-8.
	if strings.Contains(strings.ReplaceAll(string(encoded), `\\`, ""), `\ufffd`) {
		return nil, fmt.Errorf("%q is not UTF-8 text, which is all that a patch can hold", value)
	}
	var plain any
	err = json.Unmarshal(encoded, &plain)
	return fromPlain(plain), err
}

func fromPlain(plain any) *node {
	converted := &node{}
	switch value := plain.(type) {
	case []any:
		converted.kind = list
		for _, item := range value {
			converted.items = append(converted.items, fromPlain(item))
		}
	case map[string]any:
		converted.kind, converted.keys = mapping, slices.Sorted(maps.Keys(value))
		for _, key := range converted.keys {
			converted.items = append(converted.items, fromPlain(value[key]))
		}
	default:
		converted.value = value
	}
	return converted
}

// plain converts to what encoding/json can encode. It leaves out expressions, and lists their paths.
func (n *node) plain(path string, unevaluated *[]string) (value any, ok bool) {
	switch n.kind {
	case expression:
		*unevaluated = append(*unevaluated, path)
		return nil, false
	case list:
		items := []any{}
		for i, item := range n.items {
			if value, ok := item.plain(fmt.Sprintf("%s[%d]", path, i), unevaluated); ok {
				items = append(items, value)
			}
		}
		return items, true
	case mapping:
		members := map[string]any{}
		for i, item := range n.items {
			if value, ok := item.plain(path+"."+n.keys[i], unevaluated); ok {
				members[n.keys[i]] = value
			}
		}
		return members, true
	default:
		return n.value, true
	}
}

// lines writes the node as block YAML. Every string is quoted, so it stays a string whatever it holds.
func (n *node) lines() []string {
	if len(n.items) == 0 {
		return []string{n.inline()}
	}
	var lines []string
	for i, item := range n.items {
		switch {
		case n.kind == list:
			lines = append(lines, prefixed("- ", item.lines())...)
		case len(item.items) == 0:
			lines = append(lines, word(n.keys[i])+": "+item.inline())
		default:
			lines = append(append(lines, word(n.keys[i])+":"), prefixed("  ", item.lines())...)
		}
	}
	return lines
}

func (n *node) inline() string {
	switch value := n.value.(type) {
	case string:
		if n.kind == expression {
			return "!!js " + strconv.Quote(value)
		}
		return strconv.Quote(value) // Go's escapes are a subset of YAML's.
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(value)
	}
	return map[kind]string{scalar: "null", list: "[]", mapping: "{}"}[n.kind]
}

// word writes a key or an id, without quotes where it needs none.
func word(name string) string {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	lower := strings.ToLower(name)
	if strings.IndexAny(lower, letters) != 0 || strings.Trim(lower, letters+"0123456789_-") != "" ||
		slices.Contains([]string{"true", "false", "null"}, lower) {
		return strconv.Quote(name)
	}
	return name
}

// prefixed puts prefix before the first line, and aligns the others with it.
func prefixed(prefix string, lines []string) []string {
	result := make([]string, len(lines))
	for i, line := range lines {
		result[i] = prefix + line
		prefix = strings.Repeat(" ", len(prefix))
	}
	return result
}
