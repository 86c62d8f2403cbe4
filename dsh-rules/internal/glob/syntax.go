package glob

import (
	"path"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/bilingual"
)

// normalize rewrites the spellings that other tools accept: Windows separators, "**.ts", "a|b",
// and the groups "(a|b)", "@(a|b)", "+(a|b)" and "?(a)".
func normalize(text string) string {
	if !strings.Contains(text, "/") && !strings.Contains(text, `\[`) {
		text = strings.ReplaceAll(text, `\`, "/")
	}
	if rest, ok := strings.CutPrefix(text, "**"); ok && rest != "" && rest[0] != '/' {
		text = "**/*" + rest
	}
	text = strings.ReplaceAll(text, "/**.", "/**/*.")
	if !strings.ContainsAny(text, "(|") || len(text) > maxPatternBytes {
		return text
	}
	for open := strings.LastIndexByte(text, '('); open >= 0; open = strings.LastIndexByte(text[:open], '(') {
		before := text[:open]
		choices, after, closed := strings.Cut(text[open+1:], ")")
		if optional := strings.HasSuffix(before, "?"); closed && (optional || strings.Contains(choices, "|")) {
			if optional {
				choices += "|"
			}
			if open > 0 && strings.IndexByte("?@+", text[open-1]) >= 0 {
				open--
			}
			text = text[:open] + "{" + strings.ReplaceAll(choices, "|", ",") + "}" + after
		}
	}
	if strings.Contains(text, "|") && !strings.Contains(text, "[") { // *.[j|t]s works as a class
		return "{" + strings.ReplaceAll(text, "|", ",") + "}"
	}
	return text
}

// Join makes one pattern that matches what any of patterns does. None may be an exclusion.
func Join(patterns []string) string {
	if len(patterns) < 2 {
		return strings.Join(patterns, "")
	}
	choices := make([]string, len(patterns))
	for i, written := range patterns {
		choices[i] = normalize(written)
	}
	return "{" + strings.Join(choices, ",") + "}"
}

// commonExtensions are those that nobody uses as a whole name, as they do .env and .github.
var commonExtensions = strings.Fields(`.c .cc .cjs .cpp .cs .css .cts .dart .ex .go .h .hpp .html .java .js .json .jsx .kt
	.less .lua .md .mdx .mjs .mts .php .proto .py .rb .rs .scala .scss .sh .sql .svelte .swift .tf .toml .ts .tsx .txt .vue .xml .yaml .yml`)

// starExtension reads ".ts" and ".test.ts" as "*.ts" and "*.test.ts".
func starExtension(text string) string {
	folder, name := path.Split(text)
	if !strings.HasPrefix(name, ".") {
		return text
	}
	extension := name
	for _, kind := range []string{".test.", ".spec.", ".d."} {
		if strings.HasPrefix(name, kind) {
			extension = name[len(kind)-1:]
		}
	}
	if slices.Contains(commonExtensions, extension) {
		return folder + "*" + name
	}
	return text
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
