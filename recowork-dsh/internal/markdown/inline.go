package markdown

import "strings"

// Plain returns text as it reads: links become their labels, the marks of bold
// and code go, and white space is collapsed. Struck-out text keeps its "~~".
func Plain(text string) string {
	if strings.ContainsAny(text, "*`\\<[_") {
		text = withoutLinks(text)
		for _, mark := range [...]string{"**", "`"} {
			if strings.Count(text, mark)%2 == 0 {
				text = strings.ReplaceAll(text, mark, "")
			}
		}
		for _, lineBreak := range [...]string{"<br>", "<br/>", "<br />"} {
			text = strings.ReplaceAll(text, lineBreak, " ")
		}
		text = withoutItalics(strings.TrimSpace(strings.ReplaceAll(text, `\|`, "|")))
	}
	return strings.Join(strings.Fields(text), " ")
}

// withoutItalics handles only a whole line, since * and _ within one are as often code.
func withoutItalics(text string) string {
	if len(text) > 2 && (text[0] == '*' || text[0] == '_') && strings.IndexByte(text[1:], text[0]) == len(text)-2 {
		return text[1 : len(text)-1]
	}
	return text
}

func withoutLinks(text string) string {
	var plain strings.Builder
	for {
		before, after, found := strings.Cut(text, "](")
		_, rest, closed := strings.Cut(after, ")")
		open := strings.LastIndexByte(before, '[')
		if !found || !closed || open < 0 {
			return plain.String() + text
		}
		plain.WriteString(strings.TrimSuffix(before[:open], "!"))
		plain.WriteString(before[open+1:])
		text = rest
	}
}
