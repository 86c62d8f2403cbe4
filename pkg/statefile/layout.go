package statefile

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/tailscale/hujson"
)

const defaultIndent = "  "

func indented(compact []byte, indent, step string) []byte {
	var buffer bytes.Buffer
	// The input comes from the encoder, so it is valid.
	_ = json.Indent(&buffer, compact, indent, step)
	return buffer.Bytes()
}

// indentStep returns the indentation of the document's first key.
func indentStep(document []byte) string {
	lead := document[1 : 1+extraEnd(document[1:])]
	if i := bytes.LastIndexByte(lead, '\n'); i >= 0 && i+1 < len(lead) && len(bytes.TrimSpace(lead[i:])) == 0 {
		return string(lead[i+1:])
	}
	return defaultIndent
}

// itemList rebuilds the content of an object or array, minding what lies
// between the items: line breaks, the last comma, and comments.
type itemList struct {
	indent, step string
	items        []hujson.ObjectMember
	orphans      hujson.Extra // comments that stood before dropped items
	reshaped     bool
}

func newItemList(indent, step string, size int) *itemList {
	return &itemList{indent: indent, step: step, items: make([]hujson.ObjectMember, 0, size)}
}

// asItem lets an array's element pass as a member without a name.
func asItem(element hujson.Value) hujson.ObjectMember {
	return hujson.ObjectMember{Name: hujson.Value{BeforeExtra: element.BeforeExtra}, Value: element}
}

func (l *itemList) keep(item hujson.ObjectMember) {
	item.Name.BeforeExtra = l.afterOrphans(item.Name.BeforeExtra)
	l.items = append(l.items, item)
}

func (l *itemList) drop(lead hujson.Extra) {
	l.orphans = trimEnd(l.afterOrphans(lead))
	l.reshaped = true
}

// add appends a new item, below the comments that closed the list so far.
func (l *itemList) add(item hujson.ObjectMember, closing *hujson.Extra) {
	item.Name.BeforeExtra = append(trimEnd(*closing), "\n"+l.indent+l.step...)
	*closing = nil
	l.keep(item)
	l.reshaped = true
}

func (l *itemList) finish(closing *hujson.Extra) []hujson.ObjectMember {
	if !l.reshaped {
		return l.items
	}
	*closing = l.afterOrphans(*closing)
	if len(l.items) == 0 {
		if len(trimEnd(*closing)) == 0 {
			*closing = nil
		}
		return nil
	}
	// Anything after the last value would make hujson write a trailing comma.
	last := &l.items[len(l.items)-1]
	*closing = slices.Concat(last.Value.AfterExtra, *closing)
	last.Value.AfterExtra = nil
	if bytes.ContainsRune(last.Name.BeforeExtra, '\n') {
		*closing = append(trimEnd(*closing), "\n"+l.indent...)
	}
	return l.items
}

func (l *itemList) afterOrphans(lead hujson.Extra) hujson.Extra {
	if len(l.orphans) == 0 {
		return lead
	}
	joined := l.orphans
	l.orphans = nil
	if !bytes.HasPrefix(lead, []byte("\n")) {
		joined = append(joined, '\n') // ends a line comment
	}
	return append(joined, lead...)
}

// trimEnd returns a copy, since extras share the document's buffer.
func trimEnd(extra hujson.Extra) hujson.Extra {
	return bytes.Clone(bytes.TrimRight(extra, " \t\n"))
}
