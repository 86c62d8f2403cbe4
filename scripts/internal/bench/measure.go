package bench

import (
	"cmp"
	"math"
	"os/exec"
	"slices"
	"time"

	"dshgo/pkg/toolchain"
)

// Percentile returns the least sample that p percent of samples do not exceed.
func Percentile[T cmp.Ordered](samples []T, p float64) T {
	rank := int(math.Ceil(p / 100 * float64(len(samples))))
	return slices.Sorted(slices.Values(samples))[max(rank, 1)-1]
}

// Median is the 50th percentile.
func Median[T cmp.Ordered](samples []T) T { return Percentile(samples, 50) }

// Times returns the wall time of each of n calls of work.
func Times(n int, work func()) []time.Duration {
	times := make([]time.Duration, n)
	for i := range times {
		start := time.Now()
		work()
		times[i] = time.Since(start)
	}
	return times
}

// A Timing is what one run of a command took.
type Timing struct{ Wall, CPU time.Duration }

// Time runs cmd, which must exit with the given code. Its output goes where the caller has sent it.
func (b *B) Time(cmd *exec.Cmd, exitCode int) Timing {
	start := time.Now()
	err := cmd.Run()
	wall := time.Since(start)
	if cmd.ProcessState.ExitCode() != exitCode {
		b.Failf("%s did not exit with %d: %v", cmd, exitCode, err)
	}
	return Timing{wall, cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()}
}

// VersusNode adds a row that sets the median wall time of a command against that of
// `node -e 0`, the floor of any Node CLI. The two take turns. command is not timed, so it may
// prepare a fresh folder.
func (b *B) VersusNode(work string, factor float64, command func() *exec.Cmd) {
	const runs = 31
	node, err := toolchain.Node()
	b.Check(err)
	var ours, floor []time.Duration
	for range runs {
		ours = append(ours, b.Time(command(), 0).Wall)
		floor = append(floor, b.Time(exec.Command(node, "-e", "0"), 0).Wall)
	}
	b.Versus(work, Median(ours), Peer{Name: "node -e 0", Time: Median(floor)}, factor)
}
