package match

import (
	"strings"
	"testing"
)

func TestDoubt(t *testing.T) {
	for want, sources := range map[string][]string{
		"Unicode property":   {`\p{Han}`, `[\P{L}]`, `\pL`},
		"character's number": {`\u{1F600}`, `\x{41}`},
		"write ^":            {`\Afoo`, `foo\z`, `(a)\1\Z`},
		"the backslash":      {`\Qa.b\E`, `C:\Users`, `\h+`, `\user`},
		"plain characters":   {`[[:space:]]+x`, `[^_[:xdigit:]]`, `[:alpha:]`},
		"two halves":         {`[🚀✅]`},
		"second half":        {`🚀{3}`, `a🚀?b`},
		"{0,n}":              {`a{,3}`},
		"ASCII words":        {`\b斑马`, `斑马\b`, `\b(?:斑马|x)`, `(x|斑马)\b`, `\bcafé\b`},
		"": {
			`\\p{L}`, `\.\/\-\<`, `[\uD83C-\uD83E✅]`, `🚀|✅`, `🚀+`, `[:;]`, `[::]`, `\bfoo\b中`, `中\bfoo`, `\x41\u0041\cA`, `(?<n>a)\k<n>`, `\b`, `{`,
		},
	} {
		for _, source := range sources {
			pattern, err := Compile(source)
			if err != nil {
				t.Fatal(err)
			}
			if doubt := pattern.Doubt(); (doubt == nil) != (want == "") || doubt != nil && !strings.Contains(doubt.Error(), want) {
				t.Errorf("%s: got %v, want %q", source, doubt, want)
			}
		}
	}
}

func TestMatchesEveryText(t *testing.T) {
	for source, want := range map[string]bool{
		`a|`: true, `a||b`: true, `(a|b)?`: true, `^`: true, `^\s*`: true, `x*$`: true,
		`a`: false, `^$`: false, `^\s*$`: false, `\b`: false, `^(?!// Copyright)`: false, `(a|)b`: false, `^(?!x)`: false,
	} {
		if pattern, _ := Compile(source); pattern.MatchesEveryText() != want {
			t.Errorf("%s: got %v", source, !want)
		}
	}
}
