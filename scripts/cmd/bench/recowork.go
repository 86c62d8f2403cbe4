package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"dshgo/scripts/internal/bench"
)

func init() { register("recowork", benchRecowork) }

// recoworkSize is how much a workspace in use holds.
type recoworkSize struct {
	name                  string
	questions, briefBytes int
}

func recoworkSizes() []recoworkSize {
	return []recoworkSize{{"usual", 10, 4 << 10}, {"tenfold", 100, 40 << 10}}
}

func benchRecowork(b *bench.B) {
	executable, root := b.Executable("recowork-dsh"), b.Dir(nil)
	home := b.Dir(map[string]string{
		"profiles/web/package.json":     `{"dsh": {"profile": {"bundles": []}}}`,
		"profiles/web/cordis.patch.yml": "[]\n",
	})
	command := func(args ...string) *exec.Cmd {
		cmd := exec.Command(executable, args...)
		cmd.Env = append(bench.Environ(home), "DSH_HOME="+home)
		return cmd
	}
	generate := func(verb, dir string, flags ...string) *exec.Cmd {
		return command(append([]string{verb, dir, "--template", "idea-to-project", "--locale", "zh"}, flags...)...)
	}
	b.VersusNode("setup", 0, func() *exec.Cmd { return command("setup", "--root", root, "--root", b.Dir(nil)) })

	for _, size := range recoworkSizes() {
		dir := filepath.Join(root, size.name)
		b.Time(generate("init", dir), 0)
		recoworkFill(b, dir, size)
		b.VersusNode("status, "+size.name+" workspace", 5, func() *exec.Cmd { return command("status", "--json", dir) })
	}
	b.VersusNode("init, new folder", 2, func() *exec.Cmd { return generate("init", filepath.Join(b.Dir(nil), "new")) })
	b.VersusNode("init, empty folder", 2, func() *exec.Cmd { return generate("init", b.Dir(nil)) })
	project := map[string]string{"AGENTS.md": b.Text(bench.Prose, 40<<10), "README.md": "# Shop\n"}
	b.VersusNode("import, 40 KB AGENTS.md", 2, func() *exec.Cmd { return generate("import", b.Dir(project)) })
	b.VersusNode("import --dry-run", 2, func() *exec.Cmd { return generate("import", b.Dir(project), "--dry-run") })
	// This profile has no plugin installed, which doctor reports after making every check.
	b.Note("doctor", bench.Duration(bench.Median(bench.Times(15, func() { b.Time(command("doctor"), 1) }))))
	recoworkTools(b, root, project)
}

func recoworkFill(b *bench.B, dir string, size recoworkSize) {
	var rows strings.Builder
	for i := range size.questions {
		fmt.Fprintf(&rows, "| 第 %d 家店的**老顾客**愿意提前一天预订吗？ | 决定[方向](方向决策包.md) | 在群里接龙一周 |\n", i)
	}
	for name, text := range map[string]string{
		"待确认问题.md": "| 问题 | 影响 / 阻塞 | 下一步 |\n|---|---|---|\n" + rows.String(),
		"项目简报.md":  b.Text(bench.Chinese, size.briefBytes),
		"搁置想法.md":  b.Text(bench.Prose, size.briefBytes),
		"04-计划与决策/阶段划分与推进路径.md": "## 当前阶段与进展\n\n交付。\n\n" + b.Text(bench.Chinese, size.briefBytes),
	} {
		b.Check(os.WriteFile(filepath.Join(dir, "工作空间", name), []byte(text), 0o644))
	}
}

func recoworkTools(b *bench.B, root string, project map[string]string) {
	const runs = 21
	for run := range runs {
		b.Check(os.CopyFS(filepath.Join(root, fmt.Sprint("old", run)), os.DirFS(b.Dir(project))))
	}
	var took struct{ Prompt, Status, TenfoldStatus, Init, Import time.Duration }
	b.Node("recowork.ts", map[string]any{"Bundle": b.Bundle("recowork-dsh"), "Root": root, "Runs": runs}, &took)
	note := func(work string, took time.Duration) { b.Note(work, bench.Duration(took)) }
	note("prompt step", took.Prompt)
	note("recowork_status, usual workspace", took.Status)
	note("recowork_status, tenfold workspace", took.TenfoldStatus)
	note("recowork_init", took.Init)
	note("recowork_import", took.Import)
}
