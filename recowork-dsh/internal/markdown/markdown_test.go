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
			lines = append(lines, fmt.Sprintf("h%d %s", block.Section.Level, block.Text()))
		case Item:
			lines = append(lines, fmt.Sprintf("li%d%s %s", map[bool]int{false: 1, true: 2}[block.Nested], []string{"", "[ ]", "[x]"}[block.Box], block.Text()))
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
		"headings":                         {"# A #\n##已关闭\n#12 is a bug\n\nB\n---\n", []string{"h1 A", "h2 已关闭", "p #12 is a bug", "h2 B"}},
		"lists":                            {"- a\n  more\n  - b\n* [x] c\n1. [ ] d\n2、丁\n-问题\n", []string{"li1 a more", "li2 b", "li1[x] c", "li1[ ] d", "li1 丁", "li1 问题"}},
		"not lists":                        {"**bold** text\n\n-5 degrees\n\n2031. A year\n\n3.5 kg\n\n* * *\n", []string{"p bold text", "p -5 degrees", "p 2031. A year", "p 3.5 kg"}},
		"indented list":                    {"    - a\n    - b\n\ntext\n\n  - c\n", []string{"li1 a", "li1 b", "p text", "li1 c"}},
		"table":                            {"intro\n| A | B |\n|:-|-:|\n| a \\| b | c |\nd | e\n", []string{"p intro", "row(2) a | b;c", "row(2) d;e"}},
		"row after a gap":                  {"| A | B |\n|-|-|\n\n| a | b |\n# H\n| c |\n", []string{"row(2) a;b", "h1 H", "row(0) c;"}},
		"hidden text":                      {"---\ntags:\n- x\n---\n````\n```\n- x\n````\n<!--\n- x\n-->\n- a <!-- x --> b\n", []string{"li1 a b"}},
		"stray comment start":              {"- why <!-- here\n- next\n", []string{"li1 why <!-- here", "li1 next"}},
		"unclosed comment":                 {"<!-- x\n- a\n<!-- y -->\n- b\n", []string{"li1 a", "li1 b"}},
		"unclosed fence":                   {"```\n- a\n", []string{"li1 a"}},
		"the first of two fences unclosed": {"```sh\n- a\n```go\n\n```\n- b\n", []string{"li1 a", "li1 b"}},
		"rules, not front matter":          {"---\nUpdated: May\n- a\n\n---\n- b\n", []string{"p Updated: May", "li1 a", "li1 b"}},
		"marks in code":                    {"- `<!-- x -->` <!-- y -->\n\n| A | B |\n|-|-|\n| `a|b` | c |\n| a` | b` |\n", []string{"li1 <!-- x -->", "row(2) a|b;c", "row(2) a`;b`"}},
		"colours":                          {"\x1b[1;32m## A\x1b(B\x1b[m\n\x1b[38;5;9m- [x]\x1b[0m b\x1b[K\n", []string{"h2 A", "li1[x] b"}},
		"terminal links":                   {"- \x1b]8;;file:///a\x1b\\a\x1b]8;;\a b\n", []string{"li1 a b"}},
		"cut escapes":                      {"- a\x1b[3\n- b\x1b]\n- \x1b丙\x1b", []string{"li1 a", "li1 b", "li1 丙"}},
		"quotes":                           {"> Stage: **two**\n", []string{"p Stage: two"}},
		"inline":                           {"- [x](u) and `a_b`<br>2**3\n- _all_\n", []string{"li1 x and a_b 2**3", "li1 all"}},
	} {
		if diff := cmp.Diff(test.want, outline(test.text)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestPlain(t *testing.T) {
	for text, want := range map[string]string{
		"`src/**/*.ts` or `test/**/*.ts`":        "src/**/*.ts or test/**/*.ts",
		"`**kwargs` or **`**opts`**":             "**kwargs or **opts",
		"`handlers[0](req)`, `` a`b ``":          "handlers[0](req), a`b",
		"`<br>` and `_a_`":                       "<br> and _a_",
		"[spec](https://x.test/a_(b)) ![c](d)":   "spec c",
		"[`a[0]`](u) and [b [c]](v)":             "a[0] and b [c]",
		"**状态：**已关闭, *so* ***far***":             "状态：已关闭, so far",
		`\*a\* <del>b</del> <T>`:                 "*a* ~~b~~ <T>",
		"src/**/*.ts or test/**/*.ts":            "",
		"**kwargs or **opts, *.ts or *.js":       "",
		"handlers[0](req), 2**3**4, 长*宽*高":       "",
		`__init__ in C:\Users, a [b](c, 5` + "`": "",
	} {
		if want == "" {
			want = text
		}
		if got := Plain(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestSections(t *testing.T) {
	for text, want := range map[string]string{
		"# A\n## B\n### C\n## D\n- x":                                   "A/D",
		"## A\n**B**\n- y\nC:\n- x":                                     "A/C:",
		"**A**\n\ntext\n\n- x":                                          "A",
		"## A\n**B**\n- y\n\ntext\n\n- x":                               "A",
		"**A**\n- y\n\n---\n- x":                                        "",
		"**A**\n- y\n  **B**\n- x":                                      "A",
		"## A\n<details><summary><b>B</b></summary>\n### C\n- x":        "A/B/C",
		"## A\n<details>\n<summary>B</summary>\n### C\n</details>\n- x": "A",
		"# A\n<details><summary>B</summary>\n## C\n- x":                 "A/C",
	} {
		var last Block
		for last = range Blocks(text) {
			continue
		}
		if got := strings.Join(last.Section.Titles(1), "/"); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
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
