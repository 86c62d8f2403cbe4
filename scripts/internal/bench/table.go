package bench

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"
)

const (
	met    = "yes"
	missed = "**no**"
)

type row struct{ group, work, ours, peer, ratio, target, met string }

// A Peer is what another program took for the same work.
type Peer struct {
	Name string
	Time time.Duration
	// Capped says that the peer was stopped before it had finished.
	Capped bool
}

// Versus adds a row whose target is to be factor times as fast as peer. Zero means no target.
func (b *B) Versus(work string, ours time.Duration, peer Peer, factor float64) {
	if ours <= 0 {
		b.Failf("%s: measured no time at all", work)
	}
	ratio, bound := float64(peer.Time)/float64(ours), ""
	if peer.Capped {
		bound = "> "
	}
	r := row{
		work:  work,
		ours:  Duration(ours),
		peer:  fmt.Sprintf("%s%s (%s)", bound, Duration(peer.Time), peer.Name),
		ratio: bound + Number(ratio) + "×",
	}
	if factor > 0 {
		r.target, r.met = Number(factor)+"×", verdict(ratio >= factor)
	}
	b.add(r)
}

// Under adds a row whose target is to take less than limit.
func (b *B) Under(work string, ours, limit time.Duration) {
	b.Target(work, Duration(ours), "under "+Duration(limit), ours < limit)
}

// Target adds a row with any other kind of target.
func (b *B) Target(work, ours, target string, isMet bool) {
	b.add(row{work: work, ours: ours, target: target, met: verdict(isMet)})
}

// Note adds a row without a target.
func (b *B) Note(work, ours string) { b.add(row{work: work, ours: ours}) }

func (b *B) add(r row) {
	r.group = b.group
	b.rows = append(b.rows, r)
}

func verdict(isMet bool) string {
	if isMet {
		return met
	}
	return missed
}

func printTable(out io.Writer, rows []row) {
	fmt.Fprintln(out, "| Group | Work | Ours | Peer | Ratio | Target | Met |\n|---|---|--:|--:|--:|--:|---|")
	for _, r := range rows {
		fmt.Fprintf(out, "| %s |\n", strings.Join([]string{r.group, r.work, r.ours, r.peer, r.ratio, r.target, r.met}, " | "))
	}
}

// Number writes x with three significant digits, or as a whole number if it has more.
func Number(x float64) string {
	if math.Abs(x) < 100 {
		return strconv.FormatFloat(x, 'g', 3, 64)
	}
	digits := strconv.FormatFloat(x, 'f', 0, 64)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Duration writes d in the unit that suits it.
func Duration(d time.Duration) string {
	switch size := d.Abs(); {
	case size < time.Microsecond:
		return Number(float64(d)) + " ns"
	case size < time.Millisecond:
		return Number(float64(d)/1e3) + " µs"
	case size < time.Second:
		return Number(float64(d)/1e6) + " ms"
	default:
		return Number(d.Seconds()) + " s"
	}
}

// Megabytes writes an amount of memory.
func Megabytes(bytes uint64) string { return Number(float64(bytes)/1e6) + " MB" }
