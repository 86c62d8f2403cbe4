package match

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
)

// sourceLikeText returns lines of code and prose in which no word follows itself.
func sourceLikeText(size int) string {
	words := strings.Fields(`const value return import from the of and error handle stream "quoted" 'single' call(x) a.b if else { } 中文`)
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for i := 0; text.Len() < size; i += 1 + random.IntN(len(words)-1) {
		text.WriteString(words[i%len(words)])
		text.WriteByte("         \n"[random.IntN(10)])
	}
	return text.String()
}

func TestEverydayPatternsAreDecidedOnAMegabyte(t *testing.T) {
	text := sourceLikeText(1 << 20)
	for pattern, ending := range map[string]string{
		`\b(\w+)\s+\1\b`:                    "so so",
		`(\w+)\([^()]*\1\(`:                 "f(1, f(",
		`(["'])(?:(?!\1).)*secret`:          `"a secret`,
		`(?m)^(.{10,})\n\1$`:                "the same line\nthe same line",
		`<(\w+)>[\s\S]*</\1>`:               "<b>x</b>",
		`(?m)^(?!\s*//).*eval\(`:            "eval(",
		`(?s)(?=.*const)(?=.*needle)`:       "needle",
		`const[\s\S]*needle`:                "needle",
		`const(?:(?!&&)[\s\S])*?needle`:     "needle",
		`(?<=import[\s\S]*)needle(?!\s*\()`: "needle",
		`\w+(?=\s*=>)`:                      "x =>",
	} {
		set := newSet(t, pattern)
		for _, found := range [][]Match{streamAll(set, text+"\n"+ending), set.First(text + "\n" + ending)} {
			if len(found) != 1 || found[0].Undecided || found[0].End < len(text) && found[0].End > found[0].Start {
				t.Errorf("%s: got %v, want one match at the end", pattern, found)
			}
		}
	}
}

func TestWideCountsAreDecided(t *testing.T) {
	text := sourceLikeText(60_000)[:60_000] + " needle"
	for pattern, want := range map[string]int{
		`\w[\s\S]{0,5000}needle`:     1,
		`(?<!o[\s\S]{0,5000})needle`: 0,
		`[\s\S]{30000}`:              1,
		`[\s\S]{45000,}needles`:      0,
	} {
		if found := streamAll(newSet(t, pattern), text); len(found) != want || want > 0 && found[0].Undecided {
			t.Errorf("%s: got %v, want %d", pattern, found, want)
		}
	}
}

func TestAnEarlyCandidateMayLookThroughAMegabyte(t *testing.T) {
	text := "let lock = 1\n" + sourceLikeText(1<<20)
	set := newSet(t, `let (\w+) =(?![\s\S]*\b\1\.close)`)
	if found := streamAll(set, text+" lock.close()"); len(found) != 0 {
		t.Errorf("got %v, want nothing", found)
	}
	if found, want := streamAll(set, text), []Match{{0, 0, 10, false}}; !slices.Equal(found, want) {
		t.Errorf("got %v, want %v", found, want)
	}
}

func TestBacktrackingBombsAreDecided(t *testing.T) {
	run := strings.Repeat("a", 50_000)
	for _, c := range []struct {
		pattern, text string
		want          []Match
	}{
		{`(a+)+$`, run + "!", nil},
		{`(a|aa)*b`, run, nil},
		{`(?=(a*)*b)`, run, nil},
		{`(?<=(a+)+b)c`, run + "c", nil},
		{`(a+)+b|needle`, run + "needle", []Match{{0, len(run), len(run) + 6, false}}},
		{`(a+)+b|a+c`, run + "c", []Match{{0, 0, len(run) + 1, false}}},
		{`(?:(?=a*c)a)*b|a*c`, run + "c", []Match{{0, 0, len(run) + 1, false}}},
		{`(a+)+b\1|needle`, run + " needle", []Match{{0, len(run) + 1, len(run) + 7, false}}},
	} {
		set := newSet(t, c.pattern)
		if whole, streamed := set.All(c.text, 0), streamAll(set, c.text); !slices.Equal(whole, c.want) || !slices.Equal(streamed, c.want) {
			t.Errorf("%s: All found %v and the stream %v, want %v", c.pattern, whole, streamed, c.want)
		}
	}
}

func TestACostlyPatternIsUndecidedAndCostsOnlyItself(t *testing.T) {
	var choices strings.Builder
	for i := range 30 {
		fmt.Fprintf(&choices, `(?:(?=.{%d}x)|(?=.{%[1]d}y))`, i+1)
	}
	for pattern, text := range map[string]string{
		`(a+)+(b|c)\1\2!`:        strings.Repeat("a", 60) + "bc!",
		choices.String() + "z":   "z" + strings.Repeat("a", 60),
		`\w[\s\S]{15000}needles`: sourceLikeText(15_000),
	} {
		set := newSet(t, pattern, `needle`)
		text += " needle"
		for _, found := range [][]Match{streamAll(set, text), set.First(text)} {
			if len(found) != 2 || !found[0].Undecided || found[1] != (Match{1, len(text) - 6, len(text), false}) {
				t.Errorf("%.40s: got %v, want it undecided and the needle found", pattern, found)
			}
		}
	}
}

func TestConcurrentStreamsOutliveDroppedCaches(t *testing.T) {
	// Nearly every byte leads to a new state.
	sets := []*Set{newSet(t, `e[\s\S]{0,200}needle`, `(?<!o.{0,40})needle`), newSet(t, `r[\s\S]{0,200}needle`, `absent`)}
	text := sourceLikeText(150_000) + "error\nneedle"
	var streams sync.WaitGroup
	for i := range 4 {
		streams.Go(func() {
			if found := streamAll(sets[i%2], text[i*len("const "):]); len(found) != 2-i%2 || found[0].Undecided {
				t.Errorf("stream %d found %v", i, found)
			}
		})
	}
	streams.Wait()
	if bytes := memory.bytes.Load(); bytes > maxCacheBytes || sets[0].generation < 2 {
		t.Errorf("the caches hold %d bytes, and were made %d times", bytes, sets[0].generation)
	}
}
