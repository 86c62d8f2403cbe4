package match

import (
	"slices"
	"unicode"
	"unicode/utf16"
)

// group reads what follows the ( at start.
func (p *parser) group(start int) (group *node, repeatable bool) {
	switch {
	case !p.eat("?"):
		return p.capture(start), true
	case p.eat("="):
		return p.look(start, false, false), true
	case p.eat("!"):
		return p.look(start, false, true), true
	case p.eat("<="):
		return p.look(start, true, false), false
	case p.eat("<!"):
		return p.look(start, true, true), false
	case p.eat("<"):
		p.declare(start, p.groupName(start))
		return p.capture(start), true
	}
	outer := p.flags
	p.scopedFlags(start)
	body := p.groupBody(start)
	p.flags = outer
	return body, true
}

func (p *parser) groupBody(start int) *node {
	if p.depth++; p.depth > maxNesting {
		p.fail(start, "groups are nested more than %d deep", maxNesting)
	}
	body := p.choice()
	if !p.eat(")") {
		p.fail(start, `this ( is never closed: write \( for the character itself`)
	}
	p.depth--
	return body
}

func (p *parser) capture(start int) *node {
	group := &node{kind: nodeGroup, group: len(p.groups) + 1}
	p.groups = append(p.groups, group)
	group.subs = []*node{p.groupBody(start)}
	return group
}

func (p *parser) look(start int, behind, negated bool) *node {
	body := p.groupBody(start)
	if body.kind == nodeUnit {
		return &node{kind: nodePeek, behind: behind, negated: negated, set: body.set}
	}
	return &node{kind: nodeLook, behind: behind, negated: negated, subs: []*node{body}}
}

// scopedFlags reads the "i-s:" of (?i-s:…), or the bare colon of a plain group.
func (p *parser) scopedFlags(start int) {
	var named []unit
	for p.peek(0) == '-' || p.flags.set(p.peek(0), !slices.Contains(named, '-')) {
		if slices.Contains(named, p.peek(0)) {
			p.fail(start, "this group names %c twice", p.peek(0))
		}
		named = append(named, p.take())
	}
	switch {
	case !slices.Equal(named, []unit{'-'}) && p.eat(":"):
	case len(named) > 0 && p.peek(0) == ')':
		p.fail(start, "flags can be turned on only at the very start, as in (?im), or set for a group, as in (?i:text)")
	case p.eat("P<"):
		p.fail(start, "JavaScript writes a named group as (?<name>text), without the P")
	default:
		p.fail(start, "JavaScript has no such group: (? must go on with :, =, !, <=, <!, <name> or the flags i, m and s")
	}
}

// groupName reads "name>".
func (p *parser) groupName(start int) string {
	var units []uint16
	for u := p.take(); u != '>'; u = p.take() {
		if u == noUnit {
			p.fail(start, "this group name has no closing >")
			return ""
		}
		units = append(units, uint16(u))
	}
	name := utf16.Decode(units)
	if len(name) == 0 || !startsName(name[0]) || slices.ContainsFunc(name, func(r rune) bool { return !continuesName(r) }) {
		p.fail(start, "a group name must be a letter followed by letters, digits, _ or $")
	}
	return string(name)
}

func startsName(r rune) bool { return r == '_' || r == '$' || unicode.In(r, unicode.L, unicode.Nl) }

func continuesName(r rune) bool {
	return startsName(r) || unicode.In(r, unicode.Mn, unicode.Mc, unicode.Nd, unicode.Pc, unicode.Join_Control)
}

// declare gives name to the next group. Groups in different alternatives may share a name.
func (p *parser) declare(start int, name string) {
	if slices.Contains(p.namesInPath, name) {
		p.fail(start, "the group name %q is used twice", name)
	}
	p.namesInPath = append(p.namesInPath, name)
	if p.groupNames == nil {
		p.groupNames = map[string][]int{}
	}
	p.groupNames[name] = append(p.groupNames[name], len(p.groups)+1)
}

func (p *parser) backreference(number int) *node {
	p.referenced = append(p.referenced, number)
	return &node{kind: nodeBackref, group: number, ignoreCase: p.flags.ignoreCase}
}

// namedBackreference reads the "<name>" after the \k at start.
func (p *parser) namedBackreference(start int) *node {
	if !p.eat("<") {
		p.fail(start, `\k must go on with <name>`)
	}
	name := p.groupName(start)
	if len(p.numbers[name]) == 0 {
		p.fail(start, "no group is named %q", name)
	}
	if len(p.referenced) > maxProgramSize {
		p.fail(start, "the pattern has too many backreferences")
	}
	// At most one of the groups that share a name has captured; the others match nothing.
	all := &node{kind: nodeSequence}
	for _, number := range p.numbers[name] {
		all.subs = append(all.subs, p.backreference(number))
	}
	return all
}
