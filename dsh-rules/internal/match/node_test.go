package match

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"dshgo/pkg/toolchain"
)

var (
	seed   = flag.Uint64("seed", 1, "of the random patterns and texts")
	trials = flag.Int("trials", 2500, "how many random sets of patterns to compare with Node")
)

// A trial is some patterns that form one Set, and the texts to try them on.
type trial struct {
	Patterns []string `json:"patterns"`
	Texts    []string `json:"texts"`
}

type bounds = [2]int

// askNode returns Node's matches by trial, pattern and text. An invalid pattern has nil.
func askNode(t *testing.T, trials []trial) (answers [][][][]bounds) {
	t.Helper()
	node, err := toolchain.Node()
	if err != nil {
		t.Fatal(err)
	}
	input, _ := json.Marshal(trials)
	cmd := exec.Command(node, "testdata/oracle.mjs")
	cmd.Stdin = bytes.NewReader(input)
	output, err := toolchain.Output(cmd)
	if err == nil {
		err = json.Unmarshal([]byte(output), &answers)
	}
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

func compareWithNode(t *testing.T, trials []trial) {
	t.Helper()
	random := rand.New(rand.NewPCG(*seed, 0))
	var problems, matching, clean int
	complain := func(format string, args ...any) {
		t.Errorf(format, args...)
		if problems++; problems == 10 {
			t.FailNow()
		}
	}
	for i, answer := range askNode(t, trials) {
		if answer == nil {
			t.Logf("Node timed out on or near %q", trials[i].Patterns)
			continue
		}
		var sources []string
		var patterns []*Pattern
		var wanted [][][]bounds
		for j, source := range trials[i].Patterns {
			pattern, err := Compile(source)
			if valid := answer[j] != nil; valid != (err == nil) {
				complain("%q: valid in Node is %t, but Compile says %v", source, valid, err)
			} else if valid {
				sources, patterns, wanted = append(sources, source), append(patterns, pattern), append(wanted, answer[j])
			}
		}
		set := NewSet(patterns)
		for k, text := range trials[i].Texts {
			want := make([][]bounds, len(patterns))
			for j := range patterns {
				if want[j] = wanted[j][k]; len(want[j]) > 0 {
					matching++
				} else {
					clean++
				}
			}
			if err := checkAgainst(set, text, want, random); err != nil {
				complain("%q on %q: %v", sources, text, err)
			}
		}
	}
	if matching == 0 || clean == 0 {
		t.Errorf("%d pairs matched and %d did not; want some of each", matching, clean)
	}
	t.Logf("%d pairs matched and %d did not", matching, clean)
}

// checkAgainst checks every way of using set against each pattern's true matches.
func checkAgainst(set *Set, text string, want [][]bounds, random *rand.Rand) error {
	got := make([][]bounds, len(want))
	for _, m := range set.All(text, 0) {
		if m.Undecided {
			return fmt.Errorf("pattern %d is undecided", m.Pattern)
		}
		got[m.Pattern] = append(got[m.Pattern], bounds{m.Start, m.End})
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		return fmt.Errorf("All found %v, want %v", got, want)
	}
	for _, holdCap := range []int{len(text) + 1, len(text) + 1, 1 + random.IntN(3)} {
		chunks := split(text, 1+random.IntN(6)*random.IntN(2), random)
		if err := checkStream(set.Stream(holdCap), chunks, want); err != nil {
			return fmt.Errorf("in chunks %q with cap %d: %w", chunks, holdCap, err)
		}
	}
	return nil
}

func split(text string, most int, random *rand.Rand) (chunks []string) {
	for text != "" {
		size := min(1+random.IntN(most), len(text))
		chunks, text = append(chunks, text[:size]), text[size:]
	}
	return chunks
}

func checkStream(stream *Stream, chunks []string, want [][]bounds) error {
	text := strings.Join(chunks, "")
	var found []Match
	released := 0
	for i := range len(chunks) + 1 {
		if i < len(chunks) {
			found = append(found, stream.Write(chunks[i])...)
		} else {
			found = append(found, stream.Close()...)
		}
		now := stream.Releasable()
		if now < released || utf8.ValidString(text) && !utf8.ValidString(text[:now]) {
			return fmt.Errorf("released %d after %d", now, released)
		}
		released = now
	}
	if len(found) == 0 && released != len(text) {
		return fmt.Errorf("released only %d of a clean text", released)
	}
	reports := make([]int, len(want))
	for _, m := range found {
		if reports[m.Pattern]++; m.Undecided {
			return fmt.Errorf("pattern %d is undecided", m.Pattern)
		}
	}
	for pattern, matches := range want {
		if reports[pattern] != min(len(matches), 1) {
			return fmt.Errorf("pattern %d was reported %d times, and matches at %v", pattern, reports[pattern], matches)
		}
		for _, m := range matches {
			// Only the cap excuses showing the start of a match, and nothing excuses its end.
			if m[0] < m[1] && released > max(m[0], m[1]-stream.holdCap) {
				return fmt.Errorf("released %d, although pattern %d matches at %v", released, pattern, m)
			}
		}
	}
	return nil
}

type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) several(most int, one func() string) string {
	var all strings.Builder
	for range g.IntN(most + 1) {
		all.WriteString(one())
	}
	return all.String()
}

func (g generator) text(most int) string {
	return g.several(most, func() string {
		if g.IntN(6) > 0 {
			return g.pick("a", "a", "a", "b", "b", "c", " ", "\n")
		}
		return g.pick("A", "B", "1", "_", "-", "\r", "\u2028", "\u00a0", "é", "É", "中", "😀", "😁", "ſ", "\u212a")
	})
}

func (g generator) pattern() string {
	flags := g.pick("", "", "", "", "(?i)", "(?m)", "(?s)", "(?ims)")
	if g.IntN(4) == 0 {
		return flags + g.term(1) + "(" + g.choice(1) + ")" + g.choice(2) + g.pick(`\1`, `(?!\1)`, `(?=.*\1)`, `(?<!\1.)`) + g.term(1)
	}
	if g.IntN(8) == 0 {
		return flags + g.term(1) + g.pick("(?<=", "(?<!") + g.choice(2) + g.pick(`[\s\S]*)`, "[^]*?)", ".*)") + g.choice(1)
	}
	return flags + g.term(2) + g.choice(2)
}

func (g generator) choice(depth int) string {
	sequence := func() string { return g.several(3, func() string { return g.term(depth) }) }
	if g.IntN(4) == 0 {
		return sequence() + "|" + sequence()
	}
	return g.term(depth) + sequence()
}

func (g generator) term(depth int) string {
	quantifier := ""
	if g.IntN(3) == 0 {
		quantifier = g.pick("*", "+", "?", "{2}", "{0,2}", "{1,3}", "{2,}", "{3,}", "{2,4}") + g.pick("", "", "?")
	}
	switch kind := g.IntN(20); {
	case kind < 2:
		return g.pick("^", "$", `\b`, `\B`)
	case kind < 4 && depth > 0:
		return g.pick("(?=", "(?!", "(?<=", "(?<!") + g.choice(depth-1) + ")"
	case kind < 5 && depth > 0:
		return g.pick("(?m:", "(?s:", "(?-s:", "(?s-m:") + g.choice(depth-1) + ")" + quantifier
	case kind < 8 && depth > 0:
		return g.pick("(", "(", "(?:") + g.choice(depth-1) + ")" + quantifier
	case kind < 12:
		return g.pick(".", ".", `\w`, `\W`, `\s`, `\S`, `\d`, "[ab]", "[^a]", "[^]", `[\s\S]`, "[a-z]", `[^\n]`) + quantifier
	case kind < 13:
		return g.pick(`\1`, `\1`, `\2`, "é", "中", "😀", "[😀]", `\ud83d`, "A", "k", "s", `\n`) + quantifier
	default:
		return g.pick("a", "a", "b", "b", "c", " ") + quantifier
	}
}

func TestRandomPatternsAgreeWithNode(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(*seed, 1))}
	all := make([]trial, *trials)
	for i := range all {
		for range 1 + g.IntN(2)*g.IntN(4) {
			all[i].Patterns = append(all[i].Patterns, g.pattern())
		}
		for range 10 {
			all[i].Texts = append(all[i].Texts, g.text(12))
		}
	}
	compareWithNode(t, all)
}

func TestLongMatchesAgreeWithNode(t *testing.T) {
	g := generator{Rand: rand.New(rand.NewPCG(*seed, 2))}
	patterns := []string{
		`[^]{70}中`, `a[^]{0,90}😀😁`, `(?:[ab][^]{40,45}){3}_`, `(?=[^]{0,60}中)a[^]{50}1`, `(?<=中[^]{35,})É(?![^]{0,40}é)`,
		`(\w\w)[^]{40,50}\1_`, `(?s)(?=.*中)(?=.*É1).`, `(?:(?!中)[^])*😀É`, `(é|中)(?:(?!\1)[^])*__`, `(?:a|b|\s|c)*?_\d`,
	}
	var all []trial
	for _, pattern := range patterns {
		all = append(all, trial{[]string{pattern}, []string{g.text(300), g.text(300), g.text(900), g.text(3000), g.text(6000)}})
	}
	compareWithNode(t, append(all, trial{patterns, []string{g.text(300), g.text(6000)}}))
}

func TestRandomSyntaxAgreesWithNode(t *testing.T) {
	g := generator{Rand: rand.New(rand.NewPCG(*seed, 3))}
	tokens := strings.Fields(`( ( ) ) ) (?: (?= (?! (?<= (?<! (? [ [ [^ ] ] { } {1} {1,} {2,1} {,2} , * + ? | ^ $ . - - \ \ \ \
		\c \k \x \u \b \B \d \W \0 \1 \2 \8 0 1 4 7 9 41 0041 a a c k n A z _ < > <n> / é
		(?<n> (?<n> \k<n> (?i: (?-i: (?i- i s: :`)
	all := make([]trial, 8**trials)
	for i := range all {
		source := g.several(7, func() string { return g.pick(tokens...) })
		literal := strings.NewReplacer(`\`, "", "(", "", ")", "").Replace(source)
		all[i] = trial{[]string{source}, []string{source, literal, "aA\x00\x01\x02\x03\x08\t\n\x0b\x11\x1f!\\c-8kzZ_{1}]"}}
	}
	compareWithNode(t, all)
}

func TestChosenPatternsAgreeWithNode(t *testing.T) {
	patterns := []string{
		`(?:a*)*b`, `(?:|a)*`, `(?:|a)+b?`, `(?:a|)*?b`, `(a*)+\1b`, `(?:(a)|b)*\1c`, `(a\1)+`, `\1(a)`, `(?=(a+))a*b\1`,
		`(?!(a))\1b`, `(?<=(a+)(a+))b\2`, `(?<=\1(a))b`, `(?=a)*b`, `(?=(a))?\1`, `(?i)(é)\1`, `(.)\1`, `^.$`, `^..$`,
		`(?<$é>a)\k<$é>`, `\k<x>(?<x>a)`, `(?<x>a)[\k]`, `(?<x>a)\k<y>`, `(?<1>a)`, `\p{L}`, `\u{2}`, `[\c1\c_]`, `[\w-a]`, `\400`,
		`a.*(?<!b[\s\S]*)`, `a{0}b`, `(?ii)A`, `(?x)a`, `a(?i)b`, `(?)`, `[]`, ``,
		`(?i:a)B`, `(?i)a(?-i:B)`, `(a)(?i:\1)`, `(?is:A.)b`, `(?:(?<x>a)|(?<x>b))\k<x>`, `(?<x>a)(?<x>c)`, `(?-:a)`, `(?i-i:a)`,
	}
	texts := []string{"", "a", "aab", "aaabaa", "abc", "abac", "aA", "AB", "Ab", "a\nb", "bb", "éÉ", "😀", "😀😀", "p{L}", "uu", "\x11\x1f-", " 0"}
	var all []trial
	for _, pattern := range patterns {
		all = append(all, trial{[]string{pattern}, texts})
	}
	compareWithNode(t, all)
}

func TestCharacterClassesAndCaseAgreeWithNode(t *testing.T) {
	// Node's Unicode may be newer than Go's, and have new partners for old letters.
	var assigned, cased []rune
	for r := range lastUnit + 1 {
		if unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf, unicode.Nd, unicode.Pc) || r < 0x250 {
			assigned = append(assigned, r)
		}
		if unicode.SimpleFold(r) != r || unicode.ToUpper(r) != r || unicode.ToLower(r) != r {
			cased = append(cased, r)
		}
	}
	all := []trial{{[]string{`\s+`, `\w+`, `(?i)\W+`, `\d+`, `.+`, `(?m)^`, `(?m)$`, `(?i)\b`, `(?i)[^a-zà-ÿ]+`}, []string{string(assigned)}}}
	for letters := range slices.Chunk(cased, 200) {
		one := trial{Texts: []string{string(cased), "none"}}
		for _, r := range letters {
			one.Patterns = append(one.Patterns, "(?i)"+string(r))
		}
		all = append(all, one)
	}
	compareWithNode(t, all)
}
