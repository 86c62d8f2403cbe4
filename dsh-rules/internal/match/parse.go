package match

import (
	"math"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"

	"dshgo/dsh-rules/internal/bilingual"
)

type flags struct{ ignoreCase, multiline, dotAll bool }

// set turns the flag named by letter on or off, and reports whether there is such a flag.
func (f *flags) set(letter unit, on bool) bool {
	switch letter {
	case 'i':
		f.ignoreCase = on
	case 'm':
		f.multiline = on
	case 's':
		f.dotAll = on
	default:
		return false
	}
	return true
}

// parser reads ECMAScript's pattern grammar with the extensions of its Annex B.
// After the first error it stands at the end of the source, so every loop ends.
type parser struct {
	source     []uint16
	pos        int
	err        error
	firstDoubt error
	flags      flags
	depth      int

	// What \1 and \k mean depends on groups that may come later, so a pattern that uses them
	// is read twice. These two describe the whole pattern in the second reading.
	groupCount int
	numbers    map[string][]int

	groups      []*node
	groupNames  map[string][]int
	namesInPath []string // of the groups that can match along with what is read next
	mayRefer    bool
	referenced  []int
}

func parse(source string) (*Pattern, error) {
	units := utf16.Encode([]rune(source))
	p := &parser{source: units}
	root := p.pattern()
	if p.err == nil && p.mayRefer {
		p = &parser{source: units, groupCount: len(p.groups), numbers: p.groupNames}
		root = p.pattern()
	}
	if p.err != nil {
		return nil, p.err
	}
	pattern := &Pattern{root: root, doubt: p.firstDoubt}
	if len(p.referenced) > 0 {
		pattern.groups = map[int]*node{}
	}
	for _, number := range p.referenced {
		pattern.groups[number] = p.groups[number-1]
	}
	return pattern, nil
}

func (p *parser) pattern() *node {
	p.leadingFlags()
	root := p.choice()
	if p.peek(0) == ')' {
		p.fail(p.pos, `this ) closes no group: write \) for the character itself`)
	}
	return root
}

func (p *parser) leadingFlags() {
	var leading flags
	if p.eat("(?") && p.peek(0) != ')' {
		for leading.set(p.peek(0), true) {
			p.pos++
		}
		if p.eat(")") {
			p.flags = leading
			return
		}
	}
	p.pos = 0
}

func (p *parser) choice() *node {
	outer := len(p.namesInPath)
	var subs []*node
	var names []string
	for more := true; more; more = p.eat("|") {
		subs = append(subs, p.sequence())
		names = append(names, p.namesInPath[outer:]...)
		p.namesInPath = p.namesInPath[:outer]
	}
	p.namesInPath = append(p.namesInPath, names...)
	if len(subs) == 1 {
		return subs[0]
	}
	return &node{kind: nodeChoice, subs: subs}
}

func (p *parser) sequence() *node {
	subs := make([]*node, 0, min(16, len(p.source)-p.pos))
	for u := p.peek(0); u != noUnit && u != '|' && u != ')'; u = p.peek(0) {
		term, repeatable := p.atom()
		if repeatable {
			term = p.repeated(term)
		}
		subs = append(subs, term)
	}
	if len(subs) == 1 {
		return subs[0]
	}
	return &node{kind: nodeSequence, subs: subs}
}

func (p *parser) atom() (atom *node, repeatable bool) {
	start := p.pos
	if _, _, ok := p.quantifier(); ok {
		p.fail(start, `this %c has nothing to repeat: write \%[1]c for the character itself`, p.source[start])
		return &node{kind: nodeSequence}, false
	}
	switch u := p.take(); u {
	case '^', '$':
		return &node{kind: nodePeek, negated: true, behind: u == '^', set: anyUnit(!p.flags.multiline)}, false
	case '.':
		return &node{kind: nodeUnit, set: anyUnit(p.flags.dotAll)}, true
	case '[':
		return p.class(start), true
	case '(':
		return p.group(start)
	case '\\':
		atom = p.escape(start)
		return atom, atom.kind != nodeBoundary
	default:
		if u == '{' || utf16.IsSurrogate(u) {
			p.doubtCount(start)
		}
		return p.literal(u), true
	}
}

func anyUnit(acrossLines bool) unitSet {
	if acrossLines {
		return newUnitSet(anySpans())
	}
	return newUnitSet(inLineSpans())
}

func (p *parser) literal(u unit) *node {
	switch {
	case u >= utf8.RuneSelf:
		return &node{kind: nodeUnit, set: literalSet(u, p.flags.ignoreCase)}
	case p.flags.ignoreCase:
		return &asciiNodes()[u].anyCase
	default:
		return &asciiNodes()[u].exact
	}
}

// asciiNodes are shared by all patterns, which consist mostly of them.
var asciiNodes = sync.OnceValue(func() []struct{ exact, anyCase node } {
	nodes := make([]struct{ exact, anyCase node }, utf8.RuneSelf)
	for u := range unit(utf8.RuneSelf) {
		nodes[u].exact = node{kind: nodeUnit, set: literalSet(u, false)}
		nodes[u].anyCase = node{kind: nodeUnit, set: literalSet(u, true)}
	}
	return nodes
})

func (p *parser) repeated(atom *node) *node {
	start := p.pos
	least, most, ok := p.quantifier()
	if !ok {
		return atom
	}
	if most != unbounded && most < least {
		p.fail(start, "the counts {%d,%d} are out of order", least, most)
	}
	return &node{kind: nodeRepeat, min: least, max: most, lazy: p.eat("?"), subs: []*node{atom}}
}

func (p *parser) quantifier() (least, most int, ok bool) {
	start := p.pos
	switch p.take() {
	case '*':
		return 0, unbounded, true
	case '+':
		return 1, unbounded, true
	case '?':
		return 0, 1, true
	case '{':
		least, ok = p.number()
		most = least
		if p.eat(",") {
			var bounded bool
			if most, bounded = p.number(); !bounded {
				most = unbounded
			}
		}
		if ok && p.eat("}") {
			return least, most, true
		}
	}
	p.pos = start
	return 0, 0, false
}

func (p *parser) number() (value int, ok bool) {
	for isDigit(p.peek(0)) {
		value, ok = min(10*value+int(p.take()-'0'), math.MaxInt32/16), true
	}
	return value, ok
}

func (p *parser) peek(ahead int) unit {
	if p.pos+ahead >= len(p.source) {
		return noUnit
	}
	return unit(p.source[p.pos+ahead])
}

func (p *parser) take() unit {
	u := p.peek(0)
	if u != noUnit {
		p.pos++
	}
	return u
}

func (p *parser) eat(ascii string) bool {
	for i := range len(ascii) {
		if p.peek(i) != unit(ascii[i]) {
			return false
		}
	}
	p.pos += len(ascii)
	return true
}

func (p *parser) takeOneOf(ascii string) (unit, bool) {
	if u := p.peek(0); u != noUnit && strings.ContainsRune(ascii, u) {
		return p.take(), true
	}
	return noUnit, false
}

func (p *parser) fail(at int, format string, args ...any) {
	if p.err == nil {
		p.err = p.located(at, format, args...)
	}
	p.pos = len(p.source)
}

func (p *parser) located(at int, format string, args ...any) error {
	return bilingual.New("at character %d, %s", len(utf16.Decode(p.source[:at]))+1, bilingual.New(format, args...))
}
