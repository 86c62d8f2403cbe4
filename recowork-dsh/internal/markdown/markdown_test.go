package markdown

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func outline(text string) []string {
	var lines []string
	for block := range Blocks(text) {
		switch block.Kind {
		case Heading:
			lines = append(lines, fmt.Sprintf("h%d %s", block.Level, block.Text()))
		case Item:
			lines = append(lines, fmt.Sprintf("li%d%s %s", block.Level, []string{"", "[ ]", "[x]"}[block.Box], block.Text()))
		case Row:
			lines = append(lines, fmt.Sprintf("row(%d) %s;%s", len(block.Header), block.Cell(0), block.Cell(1)))
		case Paragraph:
			lines = append(lines, "p "+block.Text())
		}
	}
	return lines
}

func TestBlocks(t *testing.T) {
	for name, test := range map[string]struct {
		text string
		want []string
	}{
		"headings":            {"# A #\n##已关闭\n#12 is a bug\n\nB\n---\n", []string{"h1 A", "h2 已关闭", "p #12 is a bug", "h2 B"}},
		"lists":               {"- a\n  more\n  - b\n* [x] c\n1. [ ] d\n2、丁\n-问题\n", []string{"li1 a more", "li2 b", "li1[x] c", "li1[ ] d", "li1 丁", "li1 问题"}},
		"not lists":           {"**bold**\n\n-5 degrees\n\n2031. A year\n\n3.5 kg\n\n* * *\n", []string{"p bold", "p -5 degrees", "p 2031. A year", "p 3.5 kg"}},
		"indented list":       {"    - a\n    - b\n\ntext\n\n  - c\n", []string{"li1 a", "li1 b", "p text", "li1 c"}},
		"table":               {"intro\n| A | B |\n|:-|-:|\n| a \\| b | c |\nd | e\n", []string{"p intro", "row(2) a | b;c", "row(2) d;e"}},
		"row after a gap":     {"| A | B |\n|-|-|\n\n| a | b |\n# H\n| c |\n", []string{"row(2) a;b", "h1 H", "row(0) c;"}},
		"hidden text":         {"---\n- x\n---\n````\n```\n- x\n````\n<!--\n- x\n-->\n- a <!-- x --> b\n", []string{"li1 a b"}},
		"stray comment start": {"- why <!-- here\n- next\n", []string{"li1 why <!-- here", "li1 next"}},
		"quotes":              {"> Stage: **two**\n", []string{"p Stage: two"}},
		"inline":              {"- [x](u) and `a_b`<br>2**3\n- _all_\n", []string{"li1 x and a_b 2**3", "li1 all"}},
	} {
		if diff := cmp.Diff(test.want, outline(test.text)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func FuzzBlocks(f *testing.F) {
	f.Add("# A\n- [x] b\n  c\n\n| a | b |\n|-|-|\n| [l](u) | `c` |\n```\n<!-- x\n> q\nB\n===\n", 2)
	f.Fuzz(func(t *testing.T, text string, stopAfter int) {
		all := outline(text)
		if len(all) > strings.Count(text, "\n")+1 {
			t.Fatalf("more blocks than lines: %q", all)
		}
		for _, line := range all {
			if strings.Contains(line, "\n") {
				t.Fatalf("plain text has a line end: %q", line)
			}
		}
		// The runtime panics if a block is yielded after the loop has ended.
		for range Blocks(text) {
			if stopAfter--; stopAfter <= 0 {
				break
			}
		}
	})
}
