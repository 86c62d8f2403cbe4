package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"dshgo/scripts/internal/bench"
)

func init() {
	register("built-ins", benchBuiltins)
	register("scan", benchScan)
}

// The newest Go, so that every built-in applies.
const builtinsGoMod = "module example.com/m\n\ngo 1.27\n"

var builtinsLanguages = []struct {
	kind      bench.Kind
	extension string
}{{bench.Go, ".go"}, {bench.TypeScript, ".ts"}}

// benchBuiltins streams one write of real code past each side's own built-in rules.
func benchBuiltins(b *bench.B) {
	root := b.Dir(map[string]string{"go.mod": builtinsGoMod})
	for _, language := range builtinsLanguages {
		path := "main" + language.extension
		for _, c := range []struct {
			work   string
			size   int
			parse  bool
			factor float64
		}{
			{"64 KB write, no parse", 64 << 10, false, 20},
			{"64 KB write, parsed", 64 << 10, true, 5},
			{"4 KB write, parsed", 4 << 10, true, 2},
		} {
			var text string
			b.InProcess("dsh-rules", "builtins-text", map[string]any{"Root": root, "Path": path, "Files": b.Files(language.kind), "Size": c.size, "Parse": c.parse}, &text)
			input := map[string]any{"Root": root, "Path": path, "WarmUp": "a = 1\n", "Deltas": bench.Deltas(text), "Runs": 5}
			var ours, peer []time.Duration
			b.InProcess("dsh-rules", "builtins-write", input, &ours)
			b.OMP("builtins.ts", input, &peer)
			b.Versus(fmt.Sprintf("%s, %s", language.kind, c.work), bench.Median(ours), bench.Peer{Name: "OMP", Time: bench.Median(peer)}, c.factor)
		}
	}
}

// benchScan sets the CPU time of the whole command, which lists every match, against that of
// OMP's matcher alone, which is handed the files' text and stops at each rule's first match.
func benchScan(b *bench.B) {
	const runs = 3
	for _, language := range builtinsLanguages {
		files, seen, size := map[string]string{"go.mod": builtinsGoMod}, map[string]bool{}, 0
		for i, path := range b.Files(language.kind) {
			data, err := os.ReadFile(path)
			b.Check(err)
			if !seen[string(data)] {
				seen[string(data)], size = true, size+len(data)
				files[fmt.Sprintf("p%d/f%d%s", i%20, i, language.extension)] = string(data)
			}
		}
		root := b.Dir(files)
		paths, err := filepath.Glob(filepath.Join(root, "*", "*"))
		b.Check(err)

		var ours, peer []time.Duration
		for range runs {
			var output bytes.Buffer
			cmd := exec.Command(b.Executable("dsh-rules"), "scan", "--json", root)
			cmd.Env, cmd.Stdout = bench.Environ(b.Dir(nil)), &output
			ours = append(ours, b.Time(cmd, 1).CPU)
			var report struct{ Checked int }
			b.Check(json.Unmarshal(output.Bytes(), &report))
			if report.Checked != len(paths) {
				b.Failf("scan checked %d of %d files", report.Checked, len(paths))
			}
		}
		b.OMP("builtins.ts", map[string]any{"Files": paths, "Runs": runs}, &peer)
		work := fmt.Sprintf("%d %s files, %s", len(paths), language.kind, bench.Megabytes(uint64(size)))
		b.Versus(work, bench.Median(ours), bench.Peer{Name: "OMP", Time: bench.Median(peer)}, 2)
	}
}
