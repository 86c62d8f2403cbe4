package main

import (
	"dshgo/scripts/internal/bench"
)

func init() { register("gate", benchGate) }

// runGate measures the case on the shipped bridge and executable, counting the CPU of both.
func runGate(b *bench.B, c streamCase, runs int) streamResult {
	input := gateInput(b, c)
	return medianRun(runs, func(result *streamResult) { b.Node("gate.ts", input, result) })
}

func traceGate(b *bench.B, c streamCase) (result streamResult) {
	input := gateInput(b, c)
	input["Trace"] = true
	b.Node("gate.ts", input, &result)
	return result
}

func gateInput(b *bench.B, c streamCase) map[string]any {
	files := map[string]string{}
	for name, text := range c.Rules {
		files[".omp/rules/"+name] = text
	}
	return map[string]any{
		"Bundle": b.Bundle("dsh-rules"), "Project": b.Dir(files),
		"Path": c.Path, "Deltas": c.Deltas, "Violation": c.Rules.violation(),
	}
}

func benchGate(b *bench.B) {
	english := englishWords(b)
	rules := builtinRuleFiles(b).with(200, everydayShapes, english)
	for _, kind := range []bench.Kind{bench.Prose, bench.TypeScript} {
		short, long := newStreamCase(b, rules, kind, 4), newStreamCase(b, rules, kind, 64)
		short.versusOMP(b, short.String(), runGate(b, short, 5).CPU, 5)
		result := runGate(b, long, 3)
		tenTimes := runGate(b, newStreamCase(b, rules, kind, 640), 3)
		long.versusOMP(b, long.String(), result.CPU, 50)
		addGrowth(b, long.String(), result, tenTimes)
		trace := traceGate(b, long)
		trace.addDelay(b, long.String())
		if kind == bench.Prose { // a tool call is held whole
			trace.addHeld(b, long.String(), usualHoldBack)
		}
	}

	addMemory(b, "memory of the idle executable, with the built-in rules", 30e6,
		runGate(b, streamCase{Rules: ruleFiles{}.with(1, everydayShapes, english), Deltas: []string{"Hello."}}, 1))
	thousand := newStreamCase(b, rules.with(1000-len(rules), everydayShapes, english), bench.TypeScript, 640)
	addMemory(b, thousand.String()+": peak memory of the executable", 100e6, runGate(b, thousand, 1))
}

func addMemory(b *bench.B, work string, limit uint64, result streamResult) {
	b.Target(work, bench.Megabytes(result.Memory), "under "+bench.Megabytes(limit), result.Memory < limit)
}
