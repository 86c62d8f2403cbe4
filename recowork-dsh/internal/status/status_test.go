package status

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"dshgo/pkg/confine"
	"dshgo/recowork-dsh/internal/manifest"
)

const questionsPath = "workspace/open-questions.md"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func workspace(t *testing.T, files map[string]string) *confine.Root {
	t.Helper()
	dir := must(confine.Open(t.TempDir()))
	t.Cleanup(func() { _ = dir.Close() })
	if _, given := files[manifest.FileName]; !given {
		files[manifest.FileName] = `{"schema_version": 2, "template": "idea-to-project", "locale": "en"}`
	}
	for name, text := range files {
		must(0, dir.MkdirAll(filepath.Dir(name), 0o755))
		must(0, dir.OS().WriteFile(name, []byte(text), 0o644))
	}
	return dir
}

func problemCodes(report Report) string {
	var codes []string
	for _, problem := range report.Health.Problems {
		codes = append(codes, problem.Code)
	}
	return strings.Join(codes, " ")
}

func TestDocumentsAreCutAtWholeCharacters(t *testing.T) {
	head := strings.Repeat("字", maxDocumentLength-2)
	for text, want := range map[string]Document{
		head + "😀":  {questionsPath, head + "😀", false},
		head + "a😀": {questionsPath, head + "a", true},
		head + "😀a": {questionsPath, head + "😀", true},
	} {
		if got := must(Read(workspace(t, map[string]string{questionsPath: text}))).Documents[0]; got != want {
			t.Errorf("%q: got %q, truncated %v", text[len(head):], strings.TrimPrefix(got.Content, head), got.Truncated)
		}
	}
}

func TestAllQuestionsAreCounted(t *testing.T) {
	var text strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&text, "- Question number %d?\n", i)
	}
	report := must(Read(workspace(t, map[string]string{questionsPath: text.String()})))
	if deck := report.Deck; deck.BlockingCount != 5000 || len(deck.Actions) != maxListedQuestions+2 || deck.PrimaryActionID != "question:Question number 0?" {
		t.Errorf("counted %d, with %d actions and %q first", deck.BlockingCount, len(deck.Actions), deck.PrimaryActionID)
	}
	if len(report.Workflow.NextActions) != 3 || !report.Documents[0].Truncated {
		t.Errorf("next actions %q, truncated %v", report.Workflow.NextActions, report.Documents[0].Truncated)
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	read := func(save func(string) string) Report {
		const method = "One\nTwo\n"
		report := must(Read(workspace(t, map[string]string{
			manifest.FileName: save(`{"template": "idea-to-project", "locale": "en",` + "\n" +
				`"files": {"m.md": {"ownership": "methods", "baseline_hash": "` + manifest.Hash([]byte(method)) + `"}}}`),
			"m.md":               save(method),
			questionsPath:        save("# Questions\n\n- 谁收款？\n- Which day?\n"),
			"workspace/index.md": save("# Home\n\n> Owner: Mei\n> Current stage：Delivery\n"),
		})))
		report.Destination = ""
		return report
	}
	clean := read(func(text string) string { return text })
	if clean.Deck.BlockingCount != 2 || *clean.Deck.Stage != "Delivery" || clean.Health.ModifiedManagedFiles != 0 {
		t.Fatalf("the clean files read as %+v", clean)
	}
	for name, save := range map[string]func(string) string{
		"BOM":  func(text string) string { return "\ufeff" + text },
		"CRLF": func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16": func(text string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))
		},
	} {
		if diff := cmp.Diff(clean, read(save)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
	gbk := must(simplifiedchinese.GBK.NewEncoder().String("- 谁收款？\n"))
	if codes := problemCodes(must(Read(workspace(t, map[string]string{questionsPath: gbk})))); codes != "not-utf8" {
		t.Errorf("GBK is reported as %q", codes)
	}
}

func TestHugeFilesCostLittleMemory(t *testing.T) {
	dir := workspace(t, map[string]string{
		manifest.FileName: `{"template": "idea-to-project", "locale": "en", "files": {"m.md": {"baseline_hash": "0"}}}`,
		questionsPath:     strings.Repeat("- 问\n", maxRead/4),
		"m.md":            "",
	})
	for _, name := range []string{questionsPath, "m.md"} {
		must(0, os.Truncate(filepath.Join(dir.Path(), name), 100<<20))
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	report := must(Read(dir))
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 50<<20 {
		t.Errorf("allocated %d MiB", allocated>>20)
	}
	if problemCodes(report) != "too-large" || report.Health.ModifiedManagedFiles != 1 {
		t.Errorf("health is %+v", report.Health)
	}
}

func TestOldManifests(t *testing.T) {
	for text, want := range map[string]string{
		`{"template": "general-ai-workflow"}`:                                                        "1 <nil> ",
		`{"template": "project-engineering"}`:                                                        "1 <nil> ",
		`{"schema_version": "1", "template": "idea-engineering", "locale": "zh-CN", "files": ["a"]}`: "1 1 old-manifest",
		`{"schema_version": 3, "template": "novel-writing", "locale": "zh"}`:                         "0 3 unknown-template",
	} {
		report := must(Read(workspace(t, map[string]string{manifest.FileName: text, "工作空间/项目简报.md": "- 目标\n", "工作空间/任务简报.md": "", "想法空间/想法简报.md": ""})))
		if got := fmt.Sprint(report.Health.RecognizedDocuments, " ", report.Health.SchemaVersion, " ", problemCodes(report)); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAManifestCannotNameFilesOutside(t *testing.T) {
	secret := filepath.Join(t.TempDir(), "secret")
	must(0, os.WriteFile(secret, []byte("x"), 0o600))
	dir := workspace(t, map[string]string{})
	relative := filepath.ToSlash(must(filepath.Rel(dir.Path(), secret)))
	text := fmt.Sprintf(`{"template": "idea-to-project", "files": {%q: {"baseline_hash": "0"}, %q: {"baseline_hash": "0"}}}`, secret, relative)
	must(0, dir.Replace(manifest.FileName, []byte(text), 0o644))
	if report := must(Read(dir)); problemCodes(report) != "outside outside" || report.Health.ModifiedManagedFiles != 0 {
		t.Errorf("health is %+v", report.Health)
	}
}
