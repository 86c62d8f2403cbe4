package frontmatter

import (
	"slices"
	"strings"
)

// lineList is a list with a line for each item, cut so that an item can move with its comments.
type lineList struct {
	opening, closing string
	items            []listLine
	// commas is set for a list in brackets, and lastComma if its last item has one too.
	commas, lastComma bool
}

// listLine is above + "\n" + prefix + written + comment, with a comma before the comment if the list has them.
type listLine struct {
	above, prefix, written, comment string
	value                           string
}

func (e Entry) lineList(style Style) (list lineList, ok bool) {
	items := e.blockItems()
	if _, isFlow := e.flowList(); isFlow {
		items, list.commas = e.flowLines(), true
	}
	if len(items) == 0 || style < PatternList {
		return list, false
	}
	list.opening, list.closing = e.raw[:items[0].start-1], e.raw[items[len(items)-1].end:]
	done := len(list.opening)
	for _, it := range items {
		rest := Entry{raw: e.raw[it.dash+1 : it.end]}
		line := listLine{above: e.raw[done : it.start-1], prefix: e.raw[it.start : it.dash+1]}
		if list.commas {
			line.written = rest.raw[:quoteEnd(rest.raw)]
			line.comment, list.lastComma = strings.CutPrefix(rest.raw[len(line.written):], ",")
		} else {
			line.comment = rest.trailingComment(style)
			line.written = strings.TrimSuffix(rest.raw, line.comment)
		}
		line.value = Entry{raw: line.written}.scalar("# ")
		list.items, done = append(list.items, line), it.end
	}
	return list, true
}

// flowLines returns the items of a list in brackets, if each is quoted and has a line to itself.
// An item's dash is then the byte before it.
func (e Entry) flowLines() []item {
	first, offset := lineAt(e.raw, 0)
	if plain(first, "#") != "[" {
		return nil
	}
	var items []item
	for offset < len(e.raw) {
		line, next := lineAt(e.raw, offset)
		content := strings.TrimLeft(line, blanks)
		switch end := quoteEnd(content); {
		case end > 0 && plain(strings.TrimPrefix(content[end:], ","), "#") == "":
			items = append(items, item{start: offset, dash: offset + len(line) - len(content) - 1, end: offset + len(line)})
		case !slices.Contains([]string{"", "]"}, plain(content, "#")):
			return nil
		}
		offset = next
	}
	return items
}

// with writes the list with other values. A comment goes only with the item on whose line it stands.
func (l lineList) with(values []string) string {
	origins, kept := l.origins(values)
	var text strings.Builder
	text.WriteString(l.opening)
	passed := 0
	passUpTo := func(end int) {
		for ; passed < end; passed++ {
			if !kept[passed] {
				text.WriteString(l.items[passed].above)
			}
		}
	}
	for i, value := range values {
		line := listLine{prefix: l.items[0].prefix, written: l.items[0].written}
		if origins[i] >= 0 {
			passUpTo(origins[i])
			line = l.items[origins[i]]
		}
		if origins[i] < 0 || line.value != value {
			if line.written = quoteLike(line.written, value); !l.commas {
				line.written = " " + line.written
			}
		}
		if l.commas && (l.lastComma || i < len(values)-1) {
			line.written += ","
		}
		text.WriteString(line.above + "\n" + line.prefix + line.written + line.comment)
	}
	passUpTo(len(l.items))
	return text.String() + l.closing
}

// origins finds the item that each value was, or -1, and which items live on. A value that is
// new takes the place of the item after its neighbour's, if that one is gone.
func (l lineList) origins(values []string) (origins []int, kept []bool) {
	unused := map[string][]int{}
	for i, line := range l.items {
		unused[line.value] = append(unused[line.value], i)
	}
	origins, kept = slices.Repeat([]int{-1}, len(values)), make([]bool, len(l.items))
	for i, value := range values {
		if same := unused[value]; len(same) > 0 {
			origins[i], kept[same[0]], unused[value] = same[0], true, same[1:]
		}
	}
	next := 0
	for i := range origins {
		if origins[i] < 0 && next < len(kept) && !kept[next] {
			origins[i], kept[next] = next, true
		}
		if origins[i] >= 0 {
			next = origins[i] + 1
		}
	}
	return origins, kept
}
