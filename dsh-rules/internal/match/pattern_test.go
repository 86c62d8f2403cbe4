package match

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestCompileExplainsWhatIsWrong(t *testing.T) {
	for source, want := range map[string]string{
		`console.log(`:   `at character 12, this ( is never closed: write \( for the character itself`,
		`中😀)`:            `at character 3, this ) closes no group`,
		`*.ts`:           `at character 1, this * has nothing to repeat: write \* for`,
		`a++`:            `at character 3, this + has nothing to repeat`,
		`[a`:             `this [ is never closed`,
		`[z-a]`:          `the range from 'z' to 'a' runs backwards`,
		`a{3,2}`:         `the counts {3,2} are out of order`,
		`a\`:             `ends in a backslash`,
		`a(?i)b`:         `only at the very start`,
		`(?P<n>a)`:       `without the P`,
		`(?>a)`:          `no such group`,
		`(?<n>a)\k<m>`:   `no group is named "m"`,
		`(?<n>a)(?<n>b)`: `"n" is used twice`,
		`(a{999}){999}`:  `more than 100000 parts`,
		`a{99999999999}`: `more than 100000 parts`,

		strings.Repeat("(", maxNesting+1):     `nested more than 200 deep`,
		strings.Repeat("a", maxSourceBytes+1): `longer than 100000 bytes`,
	} {
		if _, err := Compile(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", source, err, want)
		}
	}
}

func TestCompileTakesPatternsAtItsLimits(t *testing.T) {
	nested := strings.Repeat("(", maxNesting) + "a" + strings.Repeat(")", maxNesting)
	long := "a" + strings.Repeat("b", maxSourceBytes-1)
	if found := newSet(t, nested, long, `a[\s\S]{0,40000}c`).First(long); len(found) != 2 {
		t.Errorf("got %v, want the first two", found)
	}
}

// FuzzMatch holds the automaton to the backtracker alone, which shares only the parser with it.
func FuzzMatch(f *testing.F) {
	f.Add(`(?im)^(?!\s*//).*\bfoo(?<=o{2})$`, "// foo\nFOO", uint64(0))
	f.Add(`(?<q>["'])(?:(?!\k<q>).)*?\k<q>`, `a "b'c" 😀`, uint64(1))
	f.Add(`[^\d-x\cA]{2,3}?|(?i:\u00e9)(a*)*\1`, "É\xff\xf0\x9faa", uint64(2))
	f.Fuzz(func(t *testing.T, source, text string, seed uint64) {
		pattern, err := Compile(source)
		if err != nil || pattern.root.size() > 300 || len(text) > 200 {
			return
		}
		b := newBacktracker(pattern)
		b.text, b.limit = text, 100_000
		var want []bounds
		for pos := 0; pos <= len(text); {
			result, end := b.matchAt(pos)
			if result == exhausted {
				return
			}
			if result == confirmed {
				m := newMatch(text, 0, pos, end)
				want = append(want, bounds{m.Start, m.End})
			}
			pos = max(end, nextPosition(text, pos))
		}
		set := NewSet([]*Pattern{pattern})
		if first := set.First(text); len(first) > 0 && first[0].Undecided {
			return
		}
		if err := checkAgainst(set, text, [][]bounds{want}, rand.New(rand.NewPCG(seed, 0))); err != nil {
			t.Error(err)
		}
	})
}
