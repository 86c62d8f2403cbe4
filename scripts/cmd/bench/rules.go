package main

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"dshgo/scripts/internal/bench"
)

func init() {
	register("rules", func(b *bench.B) {
		for _, count := range []int{20, 1000} {
			size := fmt.Sprintf(", %s rules", bench.Number(float64(count)))
			project := b.Dir(loadingRules(b, ".omp/rules", count))
			rulesInConversation(b, project, size)
			rulesAtTheCommandLine(b, project, size)
		}
	})
}

func rulesInConversation(b *bench.B, project, size string) {
	var times struct{ First, Step, Write, Shell, Load, List, Command time.Duration }
	b.Node("rules.ts", map[string]string{
		"Bundle": b.Bundle("dsh-rules"), "Home": b.Dir(nil), "Project": project, "Rule": "rule-0002", "Source": b.Text(bench.TypeScript, 4<<10),
	}, &times)
	b.Note("the first step after a start"+size, bench.Duration(times.First))
	b.Under("a warm step through the bridge"+size, times.Step, 2*time.Millisecond)
	b.Note("check of a 4 KB write"+size, bench.Duration(times.Write))
	b.Note("check of a shell command"+size, bench.Duration(times.Shell))
	b.Note("tool: load"+size, bench.Duration(times.Load))
	b.Note("tool: list"+size, bench.Duration(times.List))
	b.Note("/rules"+size, bench.Duration(times.Command))
}

func rulesAtTheCommandLine(b *bench.B, project, size string) {
	home := b.Dir(nil)
	b.Install("dsh-rules", home)
	// A command that writes has something to change at each run: %d counts them, and a|b alternates.
	for _, line := range []string{
		"list", "prompt", "check", "explain rule-0002", "test -", "doctor", "disable|enable go-ioutil",
		"setup --judge off|on", "migrate --to-convention dsh|omp", "create new-%d --condition x --body No.",
	} {
		run := 0
		b.VersusNode("`dsh-rules "+strings.ReplaceAll(strings.Fields(line)[0], "|", "`, `")+"`"+size, 0, func() *exec.Cmd {
			words := strings.Fields(strings.ReplaceAll(line, "%d", strconv.Itoa(run)))
			for i, word := range words {
				choices := strings.Split(word, "|")
				words[i] = choices[run%len(choices)]
			}
			run++
			cmd := exec.Command(b.Executable("dsh-rules"), words...)
			cmd.Dir, cmd.Env, cmd.Stdin = project, bench.Environ(home), strings.NewReader("The tests pass, and here is their output.")
			return cmd
		})
	}
}
