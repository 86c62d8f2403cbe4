package statefile

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// merger carries the difference between two encodings of a Go value, before
// and after a change, over to the file that the value was decoded from.
// Whatever the Go type does not see is in neither encoding, so it stays.
type merger struct {
	step  string // one level of the file's indentation
	lossy bool
}

// part is a member of an object, or an element of an array, in compact JSON.
type part struct {
	name    string
	rawName hujson.ValueTrimmed
	json    []byte
}

func split(compact []byte) []part {
	var parts []part
	switch container := expand(compact).(type) {
	case *hujson.Object:
		parts = make([]part, len(container.Members))
		for i, member := range container.Members {
			parts[i] = part{nameOf(member), member.Name.Value, textOf(member.Value)}
		}
	case *hujson.Array:
		for _, element := range container.Elements {
			parts = append(parts, part{json: textOf(element)})
		}
	}
	return parts
}

// textOf returns the text of a value that has not been expanded.
func textOf(value hujson.Value) hujson.Literal {
	text, _ := value.Value.(hujson.Literal)
	return text
}

func nameOf(member hujson.ObjectMember) string {
	name := textOf(member.Name)
	if bytes.IndexByte(name, '\\') < 0 {
		return string(name[1 : len(name)-1])
	}
	return name.String()
}

func (m *merger) merge(target *hujson.Value, before, after []byte, indent string) {
	if bytes.Equal(before, after) {
		return
	}
	target.Value = expand(textOf(*target))
	switch container := target.Value.(type) {
	case *hujson.Object:
		if after[0] == '{' {
			m.mergeObject(container, split(before), split(after), indent)
			return
		}
		m.lossy = m.lossy || len(before) == 0 || before[0] != '{'
	case *hujson.Array:
		old := split(before)
		if after[0] == '[' && len(old) == len(container.Elements) {
			m.mergeArray(container, old, split(after), indent)
			return
		}
		m.lossy = m.lossy || len(old) != len(container.Elements)
	case hujson.Literal:
		m.lossy = m.lossy || container.Kind() != 'n' && (after[0] == '{' || after[0] == '[')
	}
	target.Value = m.render(after, indent)
}

func (m *merger) render(compact []byte, indent string) hujson.ValueTrimmed {
	return hujson.Literal(indented(compact, indent, m.step))
}

func (m *merger) mergeObject(object *hujson.Object, before, after []part, indent string) {
	old, current := byName(before), byName(after)
	present := make(map[string]bool, len(object.Members))
	for _, member := range object.Members {
		name := nameOf(member)
		// A repeated key is edited in each place, though the decoder may have seen only the last.
		m.lossy = m.lossy || present[name] && !bytes.Equal(old[name], current[name])
		present[name] = true
	}
	// The decoder reads "Label" into the field "label", so that is the key to edit.
	var absent []string
	for _, known := range before {
		if !present[known.name] {
			absent = append(absent, known.name)
		}
	}
	list := newItemList(indent, m.step, len(object.Members)+1)
	for _, member := range object.Members {
		name := nameOf(member)
		if old[name] == nil && current[name] == nil {
			if i := slices.IndexFunc(absent, func(known string) bool { return strings.EqualFold(known, name) }); i >= 0 {
				name = absent[i]
				present[name] = true
			}
		}
		switch {
		case current[name] != nil:
			m.merge(&member.Value, old[name], current[name], indent+m.step)
		case old[name] != nil && !m.strip(&member.Value, old[name], indent+m.step):
			list.drop(member.Name.BeforeExtra)
			continue
		}
		list.keep(member)
	}
	for _, added := range after {
		if !present[added.name] && !bytes.Equal(added.json, old[added.name]) {
			list.add(hujson.ObjectMember{
				Name:  hujson.Value{Value: added.rawName},
				Value: hujson.Value{BeforeExtra: hujson.Extra(" "), Value: m.render(added.json, indent+m.step)},
			}, &object.AfterExtra)
		}
	}
	object.Members = list.finish(&object.AfterExtra)
}

// strip takes what the Go type saw out of a member that it has dropped, as it does with an empty
// struct. It reports whether something is left: unknown keys, or comments.
func (m *merger) strip(target *hujson.Value, known []byte, indent string) bool {
	empty := map[byte]string{'{': "{}", '[': "[]"}[known[0]]
	if empty == "" || textOf(*target)[0] != known[0] {
		return false
	}
	m.merge(target, known, []byte(empty), indent)
	left := hujson.Value{Value: target.Value}.Pack()
	return len(bytes.TrimSpace(left[1:len(left)-1])) > 0
}

func byName(parts []part) map[string][]byte {
	named := make(map[string][]byte, len(parts))
	for _, each := range parts {
		named[each.name] = each.json
	}
	return named
}

func (m *merger) mergeArray(array *hujson.Array, before, after []part, indent string) {
	origins, kept := pair(before, after)
	list := newItemList(indent, m.step, len(after))
	passed := 0
	dropUpTo := func(end int) {
		for ; passed < end; passed++ {
			if !kept[passed] {
				list.drop(array.Elements[passed].BeforeExtra)
			}
		}
	}
	for i, origin := range origins {
		if origin < 0 {
			list.add(asItem(hujson.Value{Value: m.render(after[i].json, indent+m.step)}), new(hujson.Extra))
			continue
		}
		dropUpTo(origin)
		element := array.Elements[origin]
		m.merge(&element, before[origin].json, after[i].json, indent+m.step)
		list.keep(asItem(element))
	}
	dropUpTo(len(before))
	array.Elements = nil
	for _, item := range list.finish(&array.AfterExtra) {
		item.Value.BeforeExtra = item.Name.BeforeExtra
		array.Elements = append(array.Elements, item.Value)
	}
}

// pair finds the element that each element of after came from, or -1, and which
// elements of before live on. An edited object is the one that it shares most with.
func pair(before, after []part) (origins []int, kept []bool) {
	origins, kept = make([]int, len(after)), make([]bool, len(before))
	unchanged := map[string][]int{}
	for i, element := range before {
		unchanged[string(element.json)] = append(unchanged[string(element.json)], i)
	}
	for i, element := range after {
		origins[i] = -1
		if same := unchanged[string(element.json)]; len(same) > 0 {
			origins[i], kept[same[0]], unchanged[string(element.json)] = same[0], true, same[1:]
		}
	}
	holders := map[string][]int{}
	for i, element := range before {
		if !kept[i] {
			for _, trait := range traits(element) {
				holders[trait] = append(holders[trait], i)
			}
		}
	}
	for i, element := range after {
		if origins[i] >= 0 {
			continue
		}
		shared := map[int]int{}
		for _, trait := range traits(element) {
			for _, holder := range holders[trait] {
				if shared[holder]++; !kept[holder] && shared[holder] > shared[origins[i]] {
					origins[i] = holder
				}
			}
		}
		if origins[i] >= 0 {
			kept[origins[i]] = true
		}
	}
	return origins, kept
}

// traits lists the members of an object that could tell it from its neighbours.
func traits(element part) []string {
	var found []string
	for _, member := range split(element.json) {
		if member.rawName != nil && !slices.Contains([]string{`""`, "null", "false", "0"}, string(member.json)) {
			found = append(found, member.name+":"+string(member.json))
		}
	}
	return found
}
