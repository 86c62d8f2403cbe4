package agentsmd

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"dshgo/pkg/textfile"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/template"
)

var (
	choice = template.Choice{ID: template.IdeaToProject, Locale: template.Chinese}
	block  = Block(choice, "# 约定\n\n## 目标\n\n正文\n")
)

func TestBlock(t *testing.T) {
	want := `<!-- recowork:start template=idea-to-project target=local-agent-project locale=zh -->
## 约定

本节由 RecoWork 添加。如与标记之外的说明冲突，以标记之外的为准。

### 目标

正文
<!-- recowork:end -->`
	if block != want {
		t.Errorf("got:\n%s", block)
	}
}

func TestAddKeepsEveryByteAndMatchesTheFile(t *testing.T) {
	for name, format := range map[string]encoding.Encoding{
		"UTF-8": encoding.Nop, "UTF-8 with BOM": unicode.UTF8BOM, "GBK": simplifiedchinese.GBK,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			for _, last := range []string{end, ""} {
				before, _ := format.NewEncoder().Bytes([]byte("# 规则" + end + "先跑测试" + last))
				after, err := Add(before, choice, block)
				if err != nil || !bytes.HasPrefix(after, before) {
					t.Fatalf("%s %q: %v, %q", name, end, err, after)
				}
				if want := strings.TrimSuffix(textfile.Decode(before), "\n") + "\n\n" + block + "\n"; textfile.Decode(after) != want {
					t.Errorf("%s %q: got %q", name, end, textfile.Decode(after))
				}
				if end == "\r\n" && bytes.Count(after, []byte("\r")) != bytes.Count(after, []byte("\n")) {
					t.Errorf("%s: the line ends are mixed", name)
				}
				if !manifest.Matches(Record(after, choice, block).BaselineHash, Hashed(after)) {
					t.Errorf("%s %q: a fresh block reads as edited", name, end)
				}
				if again, err := Add(after, choice, block); err != nil || !bytes.Equal(again, after) {
					t.Errorf("%s %q: a second import changes the file: %v", name, end, err)
				}
			}
		}
	}
}

func TestAddRefuses(t *testing.T) {
	markers := Markers(choice)
	for text, want := range map[string]string{
		"a\n" + markers.Start + "\n":          "start marker on line 2 has no end marker",
		markers.End + "\n" + markers.Start:    "end marker on line 1 follows no start marker",
		block + "\n" + block:                  "more than one",
		strings.Replace(block, "zh", "en", 1): "locale=en",
		"a\x00b\x00":                          "save it as UTF-8",
	} {
		if _, err := Add([]byte(text), choice, block); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
