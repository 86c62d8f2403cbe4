package bench

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"dshgo/pkg/toolchain"
)

// A Kind is a sort of real text that this machine has: Go's sources, or DSH and its packages.
type Kind string

// The kinds of text.
const (
	Go         Kind = "Go"
	TypeScript Kind = "TypeScript"
	Prose      Kind = "prose"
	Chinese    Kind = "Chinese"
)

// Files returns the paths of the real files of a kind, in a shuffled order that is always the same.
func (b *B) Files(kind Kind) []string {
	var paths []string
	for _, pattern := range b.patterns(kind) {
		found, err := filepath.Glob(pattern)
		b.Check(err)
		paths = append(paths, found...)
	}
	paths = slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") })
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(paths), func(i, j int) { paths[i], paths[j] = paths[j], paths[i] })
	return paths
}

func (b *B) patterns(kind Kind) []string {
	if kind == Go {
		root, err := toolchain.Output(exec.Command("go", "env", "GOROOT"))
		b.Check(err)
		return []string{filepath.Join(root, "src", "net", "*", "*.go"), filepath.Join(root, "src", "go", "*", "*.go"), filepath.Join(root, "src", "encoding", "*", "*.go")}
	}
	script, err := toolchain.DSH()
	b.Check(err)
	store := filepath.Join(script, "..", "..", "..", "..", ".pnpm")
	own := filepath.Join(store, "@deepseek-ai+*", "node_modules", "@deepseek-ai", "*")
	switch kind {
	case Prose:
		return []string{filepath.Join(own, "README.md")}
	case Chinese:
		return []string{filepath.Join(own, "README.zh.md")}
	default:
		return []string{
			filepath.Join(own, "src", "*.ts"),
			filepath.Join(store, "zod@*", "node_modules", "zod", "src", "v4", "core", "*.ts"),
			filepath.Join(store, "openai@*", "node_modules", "openai", "src", "lib", "*.ts"),
			filepath.Join(store, "ajv@*", "node_modules", "ajv", "lib", "*", "*.ts"),
		}
	}
}

// Text returns size bytes of real files of a kind, less any part of a last character.
// A shorter text is the start of a longer one.
func (b *B) Text(kind Kind, size int) string {
	var text strings.Builder
	seen := map[string]bool{} // pnpm links a package into each that depends on it
	for _, path := range b.Files(kind) {
		data, err := os.ReadFile(path)
		b.Check(err)
		if !seen[string(data)] && utf8.Valid(data) {
			seen[string(data)] = true
			text.Write(data)
		}
		if text.Len() >= size {
			return strings.ToValidUTF8(text.String()[:size], "")
		}
	}
	b.Failf("found only %d of %d bytes of %s", text.Len(), size, kind)
	return ""
}

// Deltas cuts text between characters into pieces of 4 to 16 bytes, as a model streams it.
func Deltas(text string) []string {
	random := rand.New(rand.NewPCG(2, 2))
	var deltas []string
	for text != "" {
		size := min(4+random.IntN(13), len(text))
		for size < len(text) && !utf8.RuneStart(text[size]) {
			size++
		}
		deltas, text = append(deltas, text[:size]), text[size:]
	}
	return deltas
}
