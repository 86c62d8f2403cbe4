package match

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func newSet(t testing.TB, sources ...string) *Set {
	t.Helper()
	var patterns []*Pattern
	for _, source := range sources {
		pattern, err := Compile(source)
		if err != nil {
			t.Fatalf("%s: %v", source, err)
		}
		patterns = append(patterns, pattern)
	}
	return NewSet(patterns)
}

// streamAll sends text in deltas of a model's size, and returns all that is reported.
func streamAll(set *Set, text string) (found []Match) {
	stream := set.Stream(1024)
	for _, chunk := range split(text, 16, rand.New(rand.NewPCG(1, 1))) {
		found = append(found, stream.Write(chunk)...)
	}
	return append(found, stream.Close()...)
}

func TestVerdictFallsAsSoonAsItIsCertain(t *testing.T) {
	// The verdict falls with the last byte before the bar, or at Close if there is no bar.
	for _, c := range []struct{ pattern, text string }{
		{`foo`, "a foo| b"},
		{`foo\w*`, "foo|bar"},
		{`foo\b`, "food foo |b"},
		{`foo$`, "foo\nfoo"},
		{`(?m)foo$`, "foo foo\n|b"},
		{`foo(?!bar)`, "foobar foobaz|z"},
		{`foo(?!bar)`, "fooba"},
		{`foo(?=bar)`, "foobar|s"},
		{`(?<!un)safe`, "unsafe safe|ly"},
		{`(?m)^(?!\s*//).*eval`, " // eval\nx = eval|()"},
		{`(?m)^(?!.*ok).*eval`, "eval ok\neval()\n|more"},
		{`foo(?![\s\S]*bar)`, "foo and no more"},
		{`(["'])x\1`, `"x' 'x'|.`},
		{`\b(\w+) \1\b`, "is isn't a a |b"},
		{`(\w)(?!.*\1)`, "a\n|b"},
		{`禁止`, "请禁止|吧"},
	} {
		text, want := strings.Replace(c.text, "|", "", 1), strings.Index(c.text, "|")
		stream, got := newSet(t, c.pattern).Stream(1024), -1
		for i := range len(text) {
			if len(stream.Write(text[i:i+1])) > 0 {
				got = i + 1
			}
		}
		if atClose := len(stream.Close()) > 0; got != want || atClose != (want < 0) {
			t.Errorf("%s on %q: fired after %d bytes, at Close %t", c.pattern, c.text, got, atClose)
		}
	}
}

func TestOnlyAPossibleMatchIsHeldBack(t *testing.T) {
	const holdCap = 12
	// What precedes the bar may be shown.
	for _, c := range []struct{ pattern, text string }{
		{`banned`, "plain text|"},
		{`banned`, "it is |ban"},
		{`banned`, "it is bank|"},
		{`banned`, "it is |banned, and stays held"},
		{`\bban`, "urba|"},
		{`foo(?!bar)`, "a |foob"},
		{`foo(?!bar)`, "a foobar|"},
		{`(?<!un)safe`, "unsaf|"},
		{`(?m)^(?!\s*//).*eval`, "a\n|b = 1"},
		{`(?m)^(?!\s*//).*eval`, "a\n// comment|"},
		{`<a>(?:(?!</a>)[\s\S])*x`, "<a>b</a> c|"},
		{`\b(\w+) \1\b`, "one two |three t"},
		{`x`, "中|\xe6\x96"},
		{`a[\s\S]*z`, "a 123456|123456789012"},
		{`a[\s\S]*z`, "a 中|文文文文1"},
		{`a[\s\S]*z\b`, "a 123456|12345678901z"},
		{`foo(?![\s\S]*bar)`, "a |foo and much more than the cap"},
		{`a[\s\S]*z(?![\s\S]*bar)`, "a 123456|12345678901z and much more than the cap"},
		{`^(?=.*foo).+`, "no end to withhold yet |123456789012"},
		{`^(?=.*foo)(\w+) \1`, "|a anUnbrokenWordPastTheCap"},
		{`(?s)^(?=.*foo)`, "nothing to withhold |123456789012"},
	} {
		text, want := strings.Replace(c.text, "|", "", 1), strings.Index(c.text, "|")
		stream := newSet(t, c.pattern).Stream(holdCap)
		for i := range len(text) {
			stream.Write(text[i : i+1])
		}
		if got := stream.Releasable(); got != want {
			t.Errorf("%s on %q: released %q", c.pattern, c.text, text[:got])
		}
	}
}

func TestStreamGoesOnAfterAMatch(t *testing.T) {
	stream := newSet(t, `one`, `two`, `three$`).Stream(1024)
	got := [][]Match{stream.Write("a one "), stream.Write("one two three"), stream.Close(), stream.Close(), stream.Write("x")}
	want := [][]Match{{{0, 2, 5, false}}, {{1, 10, 13, false}}, {{2, 14, 19, false}}, nil, nil}
	if !slices.EqualFunc(got, want, slices.Equal) || stream.Releasable() != 2 {
		t.Errorf("got %v and released %d, want %v and 2", got, stream.Releasable(), want)
	}
}

func TestAllLimitsEachPattern(t *testing.T) {
	set := newSet(t, `b`, `a+`)
	want := []Match{{1, 0, 2, false}, {0, 2, 3, false}, {1, 3, 4, false}, {0, 4, 5, false}}
	if got := set.All("aababab", 2); !slices.Equal(got, want) {
		t.Errorf("All = %v, want %v", got, want)
	}
	if got := set.First("aababab"); !slices.Equal(got, want[:2]) {
		t.Errorf("First = %v, want %v", got, want[:2])
	}
	if got := set.All(strings.Repeat("b ", 3*maxHits), 0); len(got) != 3*maxHits {
		t.Errorf("found %d of %d matches", len(got), 3*maxHits)
	}
}
