package main

import (
	"fmt"

	"dshgo/scripts/internal/bench"
)

func init() {
	register("matcher", benchMatcher)
	register("matcher-kinds", benchMatcherKinds)
}

const (
	usualHoldBack = 64
	holdBackCap   = 1024 + 3 // the cap is moved back to a character boundary
)

// runMatcher measures the case on an automaton that has seen nothing but c.Earlier.
func runMatcher(b *bench.B, c streamCase) streamResult {
	return medianRun(5, func(result *streamResult) { b.InProcess("dsh-rules", "matcher", c, result) })
}

func benchMatcher(b *bench.B) {
	few := builtinRuleFiles(b)
	many := few.with(200, everydayShapes, englishWords(b))
	for _, set := range []struct {
		rules  ruleFiles
		kinds  []bench.Kind
		factor float64
	}{
		// No built-in rule applies to prose.
		{few, []bench.Kind{bench.TypeScript, bench.Go}, 100},
		{many, []bench.Kind{bench.TypeScript, bench.Go, bench.Prose}, 1000},
	} {
		for _, kind := range set.kinds {
			short, long := newStreamCase(b, set.rules, kind, 4), newStreamCase(b, set.rules, kind, 64)
			short.versusOMP(b, short.String()+", cold", runMatcher(b, short).CPU, 10)
			cold := runMatcher(b, long)
			long.versusOMP(b, long.String()+", cold", cold.CPU, set.factor)
			if len(set.rules) == len(many) {
				addMatcherDetail(b, long, cold)
			}
		}
	}
}

func addMatcherDetail(b *bench.B, c streamCase, cold streamResult) {
	addGrowth(b, c.String(), cold, runMatcher(b, newStreamCase(b, c.Rules, c.kind, 10*c.size>>10)))
	// The start of the text is the block itself, which a warm automaton must not have seen.
	c.Earlier = b.Text(c.kind, 700<<10)[2*c.size:]
	perByte := func(r streamResult) string { return bench.Number(float64(r.CPU) / float64(c.size)) }
	b.Note(c.String()+": ns per byte", fmt.Sprintf("%s cold, %s warm", perByte(cold), perByte(runMatcher(b, c))))
	cold.addDelay(b, c.String())
	cold.addHeld(b, c.String(), usualHoldBack)
}

// benchMatcherKinds adds twenty rules of each harder kind to the everyday ones.
func benchMatcherKinds(b *bench.B) {
	english := englishWords(b)
	everyday := builtinRuleFiles(b).with(180, everydayShapes, english)
	for _, harder := range []struct {
		name     string
		rules    ruleFiles
		kind     bench.Kind
		holdBack int
	}{
		{"20 with lookaround", everyday.with(20, lookaroundShapes, english), bench.TypeScript, holdBackCap},
		{"20 with line guards", everyday.with(20, lineGuardShapes, english), bench.TypeScript, holdBackCap},
		{"20 with backreferences", everyday.with(20, backrefShapes, english), bench.Prose, holdBackCap},
		{"20 with counted spans", everyday.with(20, spanShapes, english), bench.Prose, holdBackCap},
		{"200 in Chinese", builtinRuleFiles(b).with(200, chineseShapes, chineseWords(b)), bench.Chinese, usualHoldBack},
	} {
		c := newStreamCase(b, harder.rules, harder.kind, 64)
		work, cold := fmt.Sprintf("%s, %s", c, harder.name), runMatcher(b, c)
		c.versusOMP(b, work+", cold", cold.CPU, 0)
		cold.addDelay(b, work)
		cold.addHeld(b, work, harder.holdBack)
	}
}
