package match

import (
	"strconv"
	"unicode/utf16"
)

// escape reads what follows the backslash at start, outside a class.
func (p *parser) escape(start int) *node {
	if u, ok := p.takeOneOf("bB"); ok {
		if u == 'b' {
			p.doubtBoundary(start)
		}
		return &node{kind: nodeBoundary, negated: u == 'B'}
	}
	if spans := p.classEscape(); spans != nil {
		return &node{kind: nodeUnit, set: newUnitSet(spans)}
	}
	if len(p.numbers) > 0 && p.eat("k") {
		return p.namedBackreference(start)
	}
	if u := p.peek(0); u != '0' && isDigit(u) {
		p.mayRefer = true
		if number, _ := p.number(); number <= p.groupCount {
			return p.backreference(number)
		}
		p.pos = start + 1
	}
	return p.literal(p.unitEscape(start, false))
}

// classEscape reads the letter of \d, \s, \w or their opposites, if one is next.
func (p *parser) classEscape() []span {
	letter, ok := p.takeOneOf("dDsSwW")
	if !ok {
		return nil
	}
	var spans []span
	switch letter | 0x20 {
	case 'd':
		spans = digitSpans()
	case 's':
		spans = spaceSpans()
	default:
		spans = wordSpans()
	}
	if letter < 'a' {
		return complement(spans)
	}
	return spans
}

// unitEscape reads what follows the backslash at start, when it stands for one unit.
func (p *parser) unitEscape(start int, inClass bool) unit {
	switch u := p.take(); u {
	case noUnit:
		p.fail(start, `the pattern ends in a backslash: write \\ for the character itself`)
		return 0
	case 'b':
		return '\b'
	case 'f':
		return '\f'
	case 'n':
		return '\n'
	case 'r':
		return '\r'
	case 't':
		return '\t'
	case 'v':
		return '\v'
	case 'x':
		return p.hex(start, 2)
	case 'u':
		return p.hex(start, 4)
	case 'c':
		if next := p.peek(0); isLetter(next) || inClass && isWord(next) {
			return p.take() % 32
		}
		p.pos--
		return '\\'
	case 'k':
		p.mayRefer = true
		if len(p.numbers) > 0 {
			p.fail(start, `a backreference cannot stand inside [ ]`)
		}
		return u
	case '0', '1', '2', '3', '4', '5', '6', '7':
		return p.octal(u - '0')
	default:
		p.doubtEscape(start)
		return u
	}
}

// hex reads the so many digits of the escape at start. Without them the escape means its letter.
func (p *parser) hex(start, digits int) unit {
	if p.pos+digits <= len(p.source) {
		if value, err := strconv.ParseUint(string(utf16.Decode(p.source[p.pos:p.pos+digits])), 16, 16); err == nil {
			p.pos += digits
			return unit(value)
		}
	}
	p.doubtEscape(start)
	return p.peek(-1)
}

func (p *parser) octal(value unit) unit {
	for range 2 {
		if next := p.peek(0); next < '0' || next > '7' || value >= 0o40 {
			break
		}
		value = 8*value + p.take() - '0'
	}
	return value
}

// class reads what follows the [ at start.
func (p *parser) class(start int) *node {
	p.doubtNamedClass(start)
	negated := p.eat("^")
	// \d, \s and \w are the same in any case, and widening their opposites would be slow.
	var written, escapes []span
	add := func(u unit, escape []span) {
		if escapes = append(escapes, escape...); escape == nil {
			written = append(written, span{u, u})
		}
	}
	for !p.eat("]") {
		if p.peek(0) == noUnit {
			p.fail(start, `this [ is never closed: write \[ for the character itself`)
			break
		}
		at := p.pos
		lo, loEscape := p.classAtom()
		add(lo, loEscape)
		if p.peek(0) != '-' || p.peek(1) == ']' || p.peek(1) == noUnit {
			continue
		}
		p.pos++
		switch hi, hiEscape := p.classAtom(); {
		case loEscape != nil || hiEscape != nil:
			add('-', nil)
			add(hi, hiEscape)
		case lo > hi && utf16.IsSurrogate(lo):
			p.fail(at, `a range cannot hold emoji or other characters past U+FFFF: write their two halves, as in \uD83D[\uDE00-\uDE4F]`)
		case lo > hi:
			p.fail(at, `the range from %q to %q runs backwards: write \- for a hyphen`, lo, hi)
		default:
			written = append(written, span{lo, hi})
		}
	}
	if p.flags.ignoreCase {
		written = withOtherCases(written)
	}
	written = append(written, escapes...)
	if negated {
		written = complement(written)
	}
	return &node{kind: nodeUnit, set: newUnitSet(written)}
}

func (p *parser) classAtom() (single unit, escape []span) {
	start := p.pos
	if !p.eat(`\`) {
		p.doubtNamedClass(start)
		p.doubtClassMember(start)
		return p.take(), nil
	}
	if spans := p.classEscape(); spans != nil {
		return noUnit, spans
	}
	return p.unitEscape(start, true), nil
}
