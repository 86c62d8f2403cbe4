package main

import (
	"fmt"
	"strings"
	"time"

	"dshgo/scripts/internal/bench"
)

// streamCase is rule files, and one clean block: a write to Path or, without one, prose.
type streamCase struct {
	Rules  ruleFiles
	Path   string
	Deltas []string
	// Earlier is other text of the same kind, for a warm automaton to have seen.
	Earlier string `json:",omitempty"`

	kind bench.Kind
	size int
}

func newStreamCase(b *bench.B, rules ruleFiles, kind bench.Kind, kilobytes int) streamCase {
	c := streamCase{Rules: rules, kind: kind, size: kilobytes << 10}
	c.Path = map[bench.Kind]string{bench.Go: "src/main.go", bench.TypeScript: "src/main.ts"}[kind]
	c.Deltas = []string{b.Text(kind, c.size+c.size/4)}
	var clean string
	b.InProcess("dsh-rules", "without-matches", c, &clean)
	if len(clean) < c.size {
		b.Failf("%s: the rules match too much of the text", c)
	}
	c.Deltas = bench.Deltas(strings.ToValidUTF8(clean[:c.size], ""))
	return c
}

func (c streamCase) String() string {
	return fmt.Sprintf("%s rules, %d KB of %s", bench.Number(float64(len(c.Rules))), c.size>>10, c.kind)
}

// versusOMP adds a row for the CPU time of the case. A slow peer is stopped once it has taken
// twice what the target needs, or five seconds if that is more.
func (c streamCase) versusOMP(b *bench.B, work string, ours time.Duration, factor float64) {
	limit := max(time.Duration(2*factor)*ours, 5*time.Second)
	peer := bench.Peer{Name: "OMP"}
	b.OMP("stream.ts", struct {
		streamCase
		Cap time.Duration
	}{c, limit}, &peer)
	b.Versus(work, ours, peer, factor)
}

// streamResult is what the in-process matcher, or the bridge with its child, made of a case.
type streamResult struct {
	CPU    time.Duration
	Delays []time.Duration // of each delta
	Held   []int           // bytes, after each delta
	Memory uint64          // of the child
}

// medianRun measures in several new processes, and returns the run with the median CPU time.
func medianRun(runs int, measure func(*streamResult)) streamResult {
	byCPU := map[time.Duration]streamResult{}
	var times []time.Duration
	for range runs {
		var result streamResult
		measure(&result)
		byCPU[result.CPU], times = result, append(times, result.CPU)
	}
	return byCPU[bench.Median(times)]
}

func (r streamResult) addDelay(b *bench.B, work string) {
	b.Under(work+": p99 delay per delta", bench.Percentile(r.Delays, 99), time.Millisecond)
}

func (r streamResult) addHeld(b *bench.B, work string, most int) {
	held := bench.Percentile(r.Held, 99)
	b.Target(work+": p99 held back", fmt.Sprint(held, " bytes"), fmt.Sprint("at most ", most), held <= most)
}

func addGrowth(b *bench.B, work string, once, tenTimes streamResult) {
	growth := float64(tenTimes.CPU) / float64(once.CPU)
	b.Target(work+": ten times the text", bench.Number(growth)+"× the time", "at most 12×", growth <= 12)
}
