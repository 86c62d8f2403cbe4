package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"dshgo/pkg/bundle"
	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
	"dshgo/scripts/internal/bench"
	"dshgo/scripts/internal/demo"
)

func init() {
	register("together", func(b *bench.B) {
		b.Check(dshtest.Do(func(t dshtest.T) { headlessOverhead(b, t) }))
		b.Check(dshtest.Do(func(t dshtest.T) { childrenIdleMemory(b, t) }))
	})
}

// ordinaryTurn reads a file, writes one and answers, breaking no rule. The
// model replies at once, so none of its time dilutes that of the plugins.
func ordinaryTurn(stage *demo.Stage) {
	const code = "export function count(lines) {\n  return lines.reduce((sum, line) => sum + line.count, 0);\n}\n"
	write := struct {
		Path    string `json:"file_path"`
		Content string `json:"content"`
	}{"src/cart.js", code}
	stage.Model.Script(
		model.Call("read", map[string]string{"file_path": write.Path}),
		model.CallDeltas("write", bench.Deltas(model.JSON(write))...),
		model.Text(bench.Deltas("The cart now counts its items. It adds up the count of each line, so an empty cart gives zero.")...),
	)
}

// idleChildren is the least that three plugins with executables can cost: it starts them, and says nothing.
const idleChildren = `import { spawn } from "node:child_process";
export function apply() {
  for (const path of %s) {
    const child = spawn(path, ["serve"], { stdio: ["pipe", "pipe", "inherit"] });
    for (const handle of [child, child.stdin, child.stdout]) handle.unref();
  }
}`

func headlessOverhead(b *bench.B, t dshtest.T) {
	const rounds = 100
	with := demo.NewStage(t, dshtest.Options{Stock: true, Plugins: bundle.Names()}, io.Discard)
	without := demo.NewStage(t, dshtest.Options{Stock: true}, io.Discard)
	var executables []string
	for _, plugin := range bundle.Names() {
		executables = append(executables, with.Executable(dshtest.Headless, plugin))
	}
	floor := demo.NewStage(t, dshtest.Options{Stock: true, Scripts: map[string]string{"idle": fmt.Sprintf(idleChildren, model.JSON(executables))}}, io.Discard)

	times := map[*demo.Stage][]time.Duration{}
	order := []*demo.Stage{with, without, floor}
	for range rounds + 1 {
		for _, stage := range order {
			stage.Reset()
			ordinaryTurn(stage)
			times[stage] = append(times[stage], stage.Run("Count the items in the cart.").OK(t).Elapsed)
		}
		order = append(order[1:], order[0])
	}
	if with.Model.Last().Tool("workspace_dirs") == nil {
		b.Failf("the plugins did not start")
	}

	added := func(stage *demo.Stage) (percent float64, worded string) {
		// The first round also set up the homes.
		extra := make([]float64, rounds)
		for i := range extra {
			extra[i] = 100 * (times[stage][i+1].Seconds()/times[without][i+1].Seconds() - 1)
		}
		low, high := medianInterval(extra)
		return bench.Median(extra), fmt.Sprintf("%+.1f%% (95%% interval %+.1f%% to %+.1f%%)", bench.Median(extra), low, high)
	}
	percent, worded := added(with)
	b.Target(fmt.Sprintf("headless run, three plugins against none (%s), %d interleaved pairs", bench.Duration(bench.Median(times[without])), rounds),
		worded, "at most +3%", percent <= 3)
	_, worded = added(floor)
	b.Note("the same with three executables that are only started", worded)
}

// medianInterval returns the 95% confidence interval of the median. It is
// taken from ranks, so it assumes nothing about the samples' distribution.
func medianInterval(samples []float64) (low, high float64) {
	sorted, n := slices.Sorted(slices.Values(samples)), float64(len(samples))
	outside := int((n-1.96*math.Sqrt(n))/2) - 1
	return sorted[outside], sorted[len(sorted)-1-outside]
}

func childrenIdleMemory(b *bench.B, t dshtest.T) {
	stage := demo.NewStage(t, dshtest.Options{Stock: true, Plugins: bundle.Names()}, io.Discard)
	ordinaryTurn(stage)
	stage.Web().Conversation(stage.Project).Prompt("Count the items in the cart.")
	children := stage.Children()
	if len(children) != len(bundle.Names()) {
		b.Failf("%d children are running", len(children))
	}
	var resident uint64
	for _, child := range children {
		memory, err := child.MemoryInfo()
		b.Check(err)
		resident += memory.RSS
	}
	b.Target("the three children together, idle after a turn (resident)", bench.Megabytes(resident), "under 60 MB", resident < 60e6)
}
