package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"dshgo/scripts/internal/bench"
)

func init() { register("rule-loading", benchRuleLoading) }

type loadingResult struct {
	Rules                        int
	CPU, Wall                    time.Duration
	Idle, AfterSource, AfterRule []time.Duration
}

func benchRuleLoading(b *bench.B) {
	const rules, rounds = 1000, 21
	home := b.Dir(nil)
	for _, folder := range []string{".cursor/rules", ".omp/rules"} {
		dir := b.Dir(loadingRules(b, folder, rules))
		var cpu, wall [2][]time.Duration
		for range rounds {
			var results [2]loadingResult
			b.InProcess("dsh-rules", "load", map[string]string{"dir": dir, "home": home}, &results[0])
			b.OMP("load.ts", filepath.Join(dir, folder), &results[1])
			for side, result := range results {
				if result.Rules != rules {
					b.Failf("%d of %d rules were loaded", result.Rules, rules)
				}
				cpu[side], wall[side] = append(cpu[side], result.CPU), append(wall[side], result.Wall)
			}
		}
		work := "1,000 files in " + folder
		b.Versus(work+", CPU", bench.Median(cpu[0]), bench.Peer{Name: "OMP", Time: bench.Median(cpu[1])}, 2)
		b.Versus(work+", wall", bench.Median(wall[0]), bench.Peer{Name: "OMP", Time: bench.Median(wall[1])}, 2)
	}

	for _, size := range []int{100, 100_000} {
		files := loadingRules(b, ".omp/rules", rules)
		for i := range size {
			files[fmt.Sprintf("pkg%d/part%d/file%d.go", i/500, i/10%50, i%10)] = ""
		}
		var steps loadingResult
		b.InProcess("dsh-rules", "load", map[string]string{"dir": b.Dir(files), "home": home, "source": "pkg0/part0/file0.go", "rule": ".omp/rules/edited.md"}, &steps)
		among := fmt.Sprintf(", 1,000 rules among %s files", bench.Number(float64(size)))
		b.Note("first step"+among, bench.Duration(steps.Wall))
		b.Under("warm step"+among, bench.Median(steps.Idle), 2*time.Millisecond)
		b.Under("step after a write"+among, bench.Median(steps.AfterSource), 2*time.Millisecond)
		b.Note("step after a rule edit"+among, bench.Duration(bench.Median(steps.AfterRule)))
	}
}

// loadingRules makes rule files with real prose of the usual size, and the usual mix of headers.
func loadingRules(b *bench.B, folder string, count int) map[string]string {
	extension, headers := ".md", []string{
		"description: No legacy call %[1]d\ncondition: \"\\\\blegacy%[1]d\\\\s*\\\\(\"\nscope: \"tool:edit(*.{ts,tsx}), tool:write(*.{ts,tsx})\"\ninterruptMode: never",
		"description: Wording %[1]d\ncondition:\n  - '(?i)probably (fine|works) %[1]d'\n  - 'TODO\\(%[1]d\\)(?!:)'\nscope: text",
		"description: \"Read before: changing area %[1]d\"\nglobs: [\"area%[1]d/**/*.go\"]",
		"description: Standing order %[1]d\nalwaysApply: true",
	}
	if strings.Contains(folder, "cursor") {
		extension, headers = ".mdc", []string{
			"description: Style of area %[1]d\nglobs: **/area%[1]d/*.ts,**/area%[1]d/*.tsx\nalwaysApply: false",
			"description: Tests of area %[1]d\nglobs: area%[1]d/**/*.{test,spec}.js\nalwaysApply: false",
			"description: Read before changing area %[1]d\nglobs:\nalwaysApply: false",
			"description: Standing order %[1]d\nglobs: **/*\nalwaysApply: true",
		}
	}
	prose := b.Text(bench.Prose, 256<<10)
	files := map[string]string{}
	for i := range count {
		start := i * 7919 % (len(prose) - 8<<10)
		body := strings.ToValidUTF8(prose[start:start+500+i*613%6000], "")
		files[fmt.Sprintf("%s/rule-%04d%s", folder, i, extension)] = fmt.Sprintf("---\n"+headers[i%len(headers)]+"\n---\nRule %[1]d.\n\n%[2]s\n", i, body)
	}
	return files
}
