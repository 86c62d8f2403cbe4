package glob

import (
	"strings"

	"dshgo/dsh-rules/internal/bilingual"
)

// normalize rewrites the spellings that other tools accept: Windows separators, "**.ts" and
// "(a|b)".
func normalize(text string) string {
	if !strings.Contains(text, "/") && !strings.Contains(text, `\[`) {
		text = strings.ReplaceAll(text, `\`, "/")
	}
	if rest, ok := strings.CutPrefix(text, "**"); ok && rest != "" && rest[0] != '/' {
		text = "**/*" + rest
	}
	text = strings.ReplaceAll(text, "/**.", "/**/*.")
	for {
		bar := strings.IndexByte(text, '|')
		if bar < 0 {
			return text
		}
		open, length := strings.LastIndexByte(text[:bar], '('), strings.IndexByte(text[bar:], ')')
		if open < 0 || length < 0 {
			return text
		}
		choices := strings.ReplaceAll(text[open+1:bar+length], "|", ",")
		text = strings.TrimSuffix(text[:open], "@") + "{" + choices + "}" + text[bar+length+1:]
	}
}

// expandBraces lists the alternatives up front, so that their number can be capped and each can
// be anchored by itself.
func expandBraces(text string) ([]string, error) {
	var done []string
	pending := []string{text}
	for len(pending) > 0 {
		next := pending[0]
		pending = pending[1:]
		before, choices, after, err := firstGroup(next)
		if err != nil {
			return nil, err
		}
		if choices == nil {
			done = append(done, next)
		}
		if len(done)+len(pending)+len(choices) > maxAlternatives {
			return nil, bilingual.New("its braces make more than %d alternatives", maxAlternatives)
		}
		for _, choice := range choices {
			pending = append(pending, before+strings.TrimSpace(choice)+after)
		}
	}
	return done, nil
}

func firstGroup(text string) (before string, choices []string, after string, err error) {
	depth, start := 0, 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '{':
			if depth++; depth == 1 {
				before, start = text[:i], i+1
			}
		case c == ',' && depth == 1:
			choices, start = append(choices, text[start:i]), i+1
		case c == '}':
			if depth--; depth == 0 {
				return before, append(choices, text[start:i]), text[i+1:], nil
			}
		}
		if depth < 0 {
			break
		}
	}
	if depth != 0 {
		return "", nil, "", bilingual.New("its braces do not pair up")
	}
	return "", nil, "", nil
}
