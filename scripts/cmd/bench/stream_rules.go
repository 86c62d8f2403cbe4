package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"dshgo/pkg/toolchain"
	"dshgo/scripts/internal/bench"
)

// ruleFiles holds the text of rule files, by file name.
type ruleFiles map[string]string

// builtinRuleFiles returns the 27 built-in rules as files that the peer can read too.
func builtinRuleFiles(b *bench.B) ruleFiles {
	paths, err := filepath.Glob(toolchain.Root("dsh-rules", "internal", "builtin", "*.md"))
	b.Check(err)
	files := ruleFiles{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		b.Check(err)
		files[filepath.Base(path)] = string(text)
	}
	return files
}

const generatedHeader = "---\ndescription: A generated rule\ncondition: '"

// with returns the rules plus count more, which interrupt and have the default scope. Each takes
// one of shapes in turn, with one of words for each {word}, and a capitalised one for {Word}.
func (files ruleFiles) with(count int, shapes, words []string) ruleFiles {
	random := rand.New(rand.NewPCG(uint64(len(files)), 3))
	word := func() string { return words[random.IntN(len(words))] }
	title := func() string { w := word(); return strings.ToUpper(w[:1]) + w[1:] }
	all := maps.Clone(files)
	for i := range count {
		condition := shapes[i%len(shapes)]
		for strings.Contains(condition, "{word}") || strings.Contains(condition, "{Word}") {
			condition = strings.Replace(strings.Replace(condition, "{word}", word(), 1), "{Word}", title(), 1)
		}
		all[fmt.Sprintf("generated-%d.md", len(all))] = generatedHeader + strings.ReplaceAll(condition, "'", "''") + "'\n---\nWrite it another way.\n"
	}
	return all
}

// violation returns a text that one of the generated rules stops: a condition of letters alone.
func (files ruleFiles) violation() string {
	for _, text := range files {
		_, rest, _ := strings.Cut(text, generatedHeader)
		if condition, _, _ := strings.Cut(rest, "'\n"); condition != "" && strings.TrimFunc(condition, unicode.IsLetter) == "" {
			return condition
		}
	}
	return ""
}

// vocabulary returns the distinct words of a text, so that patterns begin as the text does.
func vocabulary(text string, isLetter func(rune) bool, shortest, longest int) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !isLetter(r) })
	words = slices.DeleteFunc(words, func(word string) bool { return len(word) < shortest || len(word) > longest })
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

func englishWords(b *bench.B) []string {
	text := b.Text(bench.Prose, 200<<10) + b.Text(bench.TypeScript, 200<<10)
	return vocabulary(text, func(r rune) bool { return 'a' <= r && r <= 'z' }, 4, 12)
}

func chineseWords(b *bench.B) []string {
	return vocabulary(b.Text(bench.Chinese, 200<<10), func(r rune) bool { return unicode.Is(unicode.Han, r) }, 6, 12)
}

// The kinds of condition that people write, in their proportions.
var (
	everydayShapes = []string{
		`{word}{Word}`, `{word}\.{word}`, `{word}_{word}`,
		`\b{word}{Word}\s*\(`, `\b{word}\.{word}\(`,
		`(?i)\b{word} {word}\b`, `(?i){word} (?:the|a) {word}`,
		`\b(?:{word}|{word}|{word})-(?:{word}|{word})\b`,
		`(?:import|from)\s+["']{word}/{word}["']`,
		`[A-Za-z_]+{Word}{Word}\s*=`,
	}
	lookaroundShapes = []string{
		`\b{word}(?! {word})(?=\s*\(\s*{word})`, `(?<![\w.]){word}\.{word}(?!\w)`, `(?<={word}\s+){word}{Word}`,
		`(?<!//.*)\b{word}{Word}\(`, `\b{word} (?:(?!&&).)*--{word}`,
	}
	lineGuardShapes = []string{`(?m)^(?!\s*//).*\b{word}{Word}\(`, `(?m)^(?!.*{word}-ok).*\b{word}\.{word}`}
	backrefShapes   = []string{`(["']){word} {word}\1`, `\b(\w+)\([^()\n]*\b\1\({word}`, `(?i)\b(\w+)\s+\1\b`, `<(\w+)>{word}</\1>`}
	spanShapes      = []string{`\b{word}\b[\s\S]{0,200}{word}{Word}`, `{word}.{0,80}{word}_{word}`}
	chineseShapes   = []string{`{word}{word}`, `{word}[，、]?{word}`, `(?:{word}|{word})的{word}`, `{word}.{0,6}{word}(?!吗)`}
)
