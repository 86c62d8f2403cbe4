package structural

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"dshgo/pkg/toolchain"
)

// Each archive has patterns, one a line with \n for a line end, and then files to search.
func TestAgreesWithAstGrep(t *testing.T) {
	executable, err := toolchain.AstGrep()
	if err != nil {
		t.Fatal(err)
	}
	archives, _ := filepath.Glob("testdata/*.txtar")
	if len(archives) == 0 {
		t.Fatal("no archives")
	}
	for _, name := range archives {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		var patterns []string
		for line := range strings.Lines(string(archive.Files[0].Data)) {
			patterns = append(patterns, strings.ReplaceAll(strings.TrimSpace(line), `\n`, "\n"))
		}
		matched := map[string]bool{}
		for _, file := range archive.Files[1:] {
			language, _ := LanguageOf(file.Name)
			for i, want := range astGrep(t, executable, patterns, file) {
				if diff := cmp.Diff(want, find(t, language, patterns[i], string(file.Data))); diff != "" {
					t.Errorf("%s in %s (-ast-grep +ours):\n%s", patterns[i], file.Name, diff)
				}
				matched[patterns[i]] = matched[patterns[i]] || len(want) > 0
			}
		}
		for pattern, ok := range matched {
			if !ok {
				t.Errorf("%s: %s matches nothing, so agreement proves little", name, pattern)
			}
		}
	}
}

// astGrep returns the texts that each pattern matches in file, in the order that Find uses.
func astGrep(t *testing.T, executable string, patterns []string, file txtar.File) [][]string {
	t.Helper()
	path := filepath.Join(t.TempDir(), file.Name)
	if err := os.WriteFile(path, file.Data, 0o600); err != nil {
		t.Fatal(err)
	}
	var rules []string
	for i, pattern := range patterns {
		rule, _ := json.Marshal(map[string]any{"id": strconv.Itoa(i), "language": filepath.Ext(path)[1:], "rule": map[string]string{"pattern": pattern}})
		rules = append(rules, string(rule))
	}
	output, err := toolchain.Output(exec.CommandContext(t.Context(), executable, "scan", "--json", "--inline-rules", strings.Join(rules, "\n---\n"), path))
	if err != nil {
		t.Fatal(err)
	}
	type hit struct {
		RuleID int `json:"ruleId,string"`
		Text   string
		Range  struct{ ByteOffset Span }
	}
	var hits []hit
	if err := json.Unmarshal([]byte(output), &hits); err != nil {
		t.Fatal(err)
	}
	slices.SortFunc(hits, func(a, b hit) int { return a.Range.ByteOffset.compare(b.Range.ByteOffset) })
	texts := make([][]string, len(patterns))
	for _, h := range hits {
		texts[h.RuleID] = append(texts[h.RuleID], strings.TrimSpace(h.Text))
	}
	return texts
}
