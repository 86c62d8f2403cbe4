package bench

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

func TestRunPrintsEveryGroupAndFailsOnAMiss(t *testing.T) {
	var out strings.Builder
	err := Run([]Group{
		{"broken", func(b *B) { b.Failf("no input") }},
		{"speed", func(b *B) {
			b.Versus("fast", 2*time.Millisecond, Peer{"peer", 5 * time.Second, true}, 1000)
			b.Versus("slow", 1500*time.Microsecond, Peer{"peer", 2 * time.Millisecond, false}, 2)
			b.Under("delay", 20*time.Microsecond, time.Millisecond)
		}},
	}, &out)
	for _, row := range []string{
		"| speed | fast | 2 ms | > 5 s (peer) | > 2,500× | 1,000× | yes |",
		"| speed | slow | 1.5 ms | 2 ms (peer) | 1.33× | 2× | **no** |",
		"| speed | delay | 20 µs |  |  | under 1 ms | yes |",
	} {
		if !strings.Contains(out.String(), row) {
			t.Errorf("the table lacks %q:\n%s", row, &out)
		}
	}
	if want := "broken: no input\nspeed missed its target: slow"; err == nil || err.Error() != want {
		t.Errorf("got the error %v, want %q", err, want)
	}
}

func TestNumber(t *testing.T) {
	for x, want := range map[float64]string{0.5: "0.5", 12.34: "12.3", 99.97: "100", -123: "-123", 1234567: "1,234,567"} {
		if got := Number(x); got != want {
			t.Errorf("Number(%v) = %q, want %q", x, got, want)
		}
	}
}

func TestPercentile(t *testing.T) {
	samples := []int{50, 10, 40, 20, 30}
	for p, want := range map[float64]int{0: 10, 50: 30, 80: 40, 99: 50} {
		if got := Percentile(samples, p); got != want {
			t.Errorf("percentile %v is %d, want %d", p, got, want)
		}
	}
}

func TestDeltasKeepCharactersWhole(t *testing.T) {
	text := strings.Repeat("some text, 一些文字 😀", 50)
	deltas := Deltas(text)
	for _, delta := range deltas[:len(deltas)-1] {
		if len(delta) < 4 || len(delta) >= 16+utf8.UTFMax || !utf8.ValidString(delta) {
			t.Errorf("got the delta %q", delta)
		}
	}
	if strings.Join(deltas, "") != text {
		t.Error("the deltas do not add up to the text")
	}
}
