package gitwalk

import (
	"path"
	"strings"
)

// pattern is one line of a .gitignore.
type pattern struct {
	// segments are those of a path below the file's folder, or if not anchored, one for a name at any depth.
	segments []segment
	anchored bool
	negated  bool
	dirOnly  bool
}

// segment matches one name. Most are plain names or "*.ext", which its two ends decide alone.
type segment struct {
	prefix, suffix string
	wild           bool
	glob           string // for path.Match, if the ends do not decide
	inner          string // what follows the first stars, which spares most names the slow path.Match
	anyDepth       bool
}

// parsePatterns splits lines as git does: a lone CR is part of a name, as in macOS's "Icon\r".
func parsePatterns(text string) []pattern {
	var patterns []pattern
	for line := range strings.SplitSeq(strings.TrimPrefix(text, "\ufeff"), "\n") {
		if parsed, ok := parsePattern(strings.TrimSuffix(line, "\r")); ok {
			patterns = append(patterns, parsed)
		}
	}
	return patterns
}

func parsePattern(line string) (parsed pattern, ok bool) {
	trimmed := strings.TrimRight(line, " ")
	if backslashes := len(trimmed) - len(strings.TrimRight(trimmed, `\`)); backslashes%2 == 1 && trimmed != line {
		trimmed += " "
	}
	if strings.HasPrefix(line, "#") {
		return parsed, false
	}
	line, parsed.negated = strings.CutPrefix(trimmed, "!")
	line, parsed.dirOnly = strings.CutSuffix(line, "/")
	parsed.anchored = strings.Contains(line, "/")
	for name := range strings.SplitSeq(strings.ReplaceAll(strings.TrimPrefix(line, "/"), `\/`, "/"), "/") {
		next, ok := parseSegment(name)
		if !ok {
			return parsed, false
		}
		parsed.segments = append(parsed.segments, next)
	}
	if parsed.anchored && parsed.segments[len(parsed.segments)-1].anyDepth {
		// "a/**" is what lies inside a, not a itself.
		parsed.segments = append(parsed.segments, segment{wild: true})
	}
	return parsed, true
}

func parseSegment(name string) (segment, bool) {
	const special = `*?[]\`
	first, last := strings.IndexAny(name, special), strings.LastIndexAny(name, special)
	if first < 0 {
		return segment{prefix: name}, name != ""
	}
	parsed := segment{prefix: name[:first], suffix: name[last+1:], wild: true}
	if strings.Trim(name[first:last+1], "*") == "" {
		parsed.anyDepth = len(name) > 1 && parsed.prefix+parsed.suffix == ""
		return parsed, true
	}
	parsed.glob, parsed.inner = goGlob(name), strings.TrimLeft(name[first:], "*")
	if end := strings.IndexAny(parsed.inner, special); end >= 0 {
		parsed.inner = parsed.inner[:end]
	}
	_, err := path.Match(parsed.glob, "")
	return parsed, err == nil
}

// goGlob respells git's bracket expressions for path.Match, which knows neither
// "[!", nor named classes, nor a "]" or "-" that stands for itself.
func goGlob(glob string) string {
	var out strings.Builder
	classStart := -1
	for i := 0; i < len(glob); i++ {
		switch rest := glob[i:]; {
		case rest[0] == '\\' && len(rest) > 1:
			out.WriteString(rest[:2])
			i++
		case classStart < 0:
			out.WriteByte(rest[0])
			if strings.HasPrefix(rest, "[!") || strings.HasPrefix(rest, "[^") {
				out.WriteByte('^')
				i++
			}
			if rest[0] == '[' {
				classStart = i + 1
			}
		case rest[0] == ']' && i > classStart:
			out.WriteByte(']')
			classStart = -1
		case rest[0] == ']', rest[0] == '-' && (i == classStart || strings.HasPrefix(rest, "-]")):
			out.WriteString(`\` + rest[:1])
		default:
			if name, _, closed := strings.Cut(rest, ":]"); closed && namedClass(name) != "" {
				out.WriteString(namedClass(name))
				i += len(name) + 1
			} else {
				out.WriteByte(rest[0])
			}
		}
	}
	return out.String()
}

func namedClass(opening string) string {
	return map[string]string{
		"[:alnum": "0-9A-Za-z", "[:alpha": "A-Za-z", "[:blank": " \t", "[:cntrl": "\x01-\x1f\x7f",
		"[:digit": "0-9", "[:graph": "!-~", "[:lower": "a-z", "[:print": " -~", "[:punct": "!-/:-@[-`{-~",
		"[:space": " \t\n\r", "[:upper": "A-Z", "[:xdigit": "0-9A-Fa-f",
	}[opening]
}

func (s *segment) matches(name string) bool {
	if !s.wild {
		return name == s.prefix
	}
	if len(name) < len(s.prefix)+len(s.suffix) || !strings.HasSuffix(name, s.suffix) || !strings.HasPrefix(name, s.prefix) {
		return false
	}
	if s.glob == "" || !strings.Contains(name, s.inner) {
		return s.glob == ""
	}
	matched, _ := path.Match(s.glob, name)
	return matched
}

// matchesPath matches "**" greedily, going back to the last one only, so no pattern takes exponential time.
func matchesPath(segments []segment, names []string) bool {
	s, n, retrySegment, retryName := 0, 0, -1, 0
	for n < len(names) {
		switch {
		case s < len(segments) && segments[s].anyDepth:
			s++
			retrySegment, retryName = s, n
		case s < len(segments) && segments[s].matches(names[n]):
			s, n = s+1, n+1
		case retrySegment >= 0:
			retryName++
			s, n = retrySegment, retryName
		default:
			return false
		}
	}
	return s == len(segments)
}
