package structural

import (
	"slices"
	"strings"
	"time"
)

// maxFragment is the size up to which text with syntax errors is taken for a piece cut out of a
// file. In longer text the parser has enough context to keep the damage local.
const maxFragment = 16 << 10

// parseFragment parses a whole file or, as an edit supplies it, any run of lines from one. It
// tries the surroundings that the text may have had, and keeps the reading with the least damage.
func (g *grammar) parseFragment(text string, deadline time.Time) (*tree, error) {
	comment := g.cutComment(text)
	best, err := g.parse(text, comment, deadline)
	if err != nil || len(text) > maxFragment {
		return best, err
	}
	least := best.damage()
	if least == 0 {
		return best, nil
	}
	balanced, closers := best.balance()
	frames := g.frames
	if balanced != text || closers != "" {
		frames = append([]frame{{}}, frames...)
	}
	for _, f := range frames {
		t, err := g.parse(balanced, frame{f.before + comment.before, comment.after + closers + f.after}, deadline)
		if err != nil {
			best.close()
			return nil, err
		}
		if damage := t.damage(); damage < least {
			best, t, least = t, best, damage
		}
		t.close()
		if least == 0 {
			break
		}
	}
	return best, nil
}

// damage is roughly the number of bytes that the parser could not make sense of.
func (t *tree) damage() int {
	total := 0
	for _, fault := range t.faults() {
		total += 1 + fault.end - fault.start
	}
	return total
}

// cutComment returns the marks that complete a block comment which the text starts or ends in.
func (g *grammar) cutComment(text string) (marks frame) {
	if !g.blockComments || len(text) > maxFragment {
		return marks
	}
	open := false
	for i, line := range strings.Split(strings.TrimSpace(text), "\n") {
		line = strings.TrimSpace(line)
		starred := line == "*" || strings.HasPrefix(line, "* ") || strings.HasPrefix(line, "*/")
		if i == 0 && starred {
			marks.before = "/*\n"
		}
		if i == 0 && starred || strings.HasPrefix(line, "/*") {
			open = true
		} else if !starred {
			open = false
		}
		if strings.Contains(line, "*/") {
			open = false
		}
	}
	if open {
		marks.after = "\n*/"
	} else if !strings.Contains(text, "*/") {
		marks.before = "" // The star was a multiplication.
	}
	return marks
}

// balance returns the text with a semicolon for each bracket that closes nothing, and the brackets
// that close what it leaves open.
func (t *tree) balance() (balanced, closers string) {
	const opening, closing = "([{", ")]}"
	text := []byte(t.text)
	var expected []byte
	t.walk(&t.root, func(n *node) bool {
		token := t.textOf(n)
		if len(token) != 1 || len(t.children(n)) > 0 {
			return n.region == 0
		}
		switch last := len(expected) - 1; {
		case n.region != 0:
		case strings.Contains(opening, token):
			expected = append(expected, closing[strings.Index(opening, token)])
		case last >= 0 && expected[last] == token[0]:
			expected = expected[:last]
		case strings.Contains(closing, token):
			text[n.start] = ';'
		}
		return false
	})
	if len(expected) == 0 {
		return string(text), ""
	}
	slices.Reverse(expected)
	return string(text), "\n" + string(expected)
}
