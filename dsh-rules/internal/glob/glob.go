// Package glob matches paths against the patterns that people write in rule files.
package glob

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"

	"dshgo/dsh-rules/internal/bilingual"
)

const (
	maxPatternBytes = 4096
	maxAlternatives = 1024
)

// Set is a compiled list of patterns. It ignores case. A pattern without a slash matches at
// any depth, one that names a folder matches all that is in it, and a leading "!" excludes.
type Set struct {
	include, exclude []pattern
	onlyExcludes     bool
}

// pattern is one brace-free alternative, in doublestar's syntax.
type pattern struct {
	text   string
	suffix string // the literal end of text, which rules out most paths cheaply
	rooted bool   // written with a leading slash, so it may also mean an absolute path
}

// Compile builds a Set, leaving out the patterns that Validate refuses. With anyDepth, relative
// patterns that hold a slash may start in any folder too, as they do in VS Code.
func Compile(patterns []string, anyDepth bool) Set {
	set := Set{onlyExcludes: len(patterns) > 0}
	for _, written := range patterns {
		text, negated := strings.CutPrefix(written, "!")
		compiled, _ := compile(text, anyDepth)
		if negated {
			set.exclude = append(set.exclude, compiled...)
		} else {
			set.include = append(set.include, compiled...)
			set.onlyExcludes = false
		}
	}
	return set
}

// Validate says why a pattern can never match.
func Validate(written string) error {
	if len(written) <= maxPatternBytes && !strings.ContainsAny(written, `{}[\|(`) {
		return nil
	}
	_, err := compile(strings.TrimPrefix(written, "!"), false)
	return err
}

// fold spells a path as patterns see it: in lower case, and with accents composed, since macOS
// often stores them apart from their letters.
func fold(name string) string { return norm.NFC.String(strings.ToLower(name)) }

// Match reports whether the set takes a file. name is the file's slash-separated path: relative
// to root, or absolute when it lies outside.
func (s Set) Match(root, name string) bool {
	name = fold(name)
	matches := func(p pattern) bool { return p.match(root, name) }
	return (s.onlyExcludes || slices.ContainsFunc(s.include, matches)) && !slices.ContainsFunc(s.exclude, matches)
}

// Reach bounds the files that can match, as fold spells them: they lie below folder, which is "" or
// ends in a slash, and have one of extensions, which is [""] if any will do.
func (s Set) Reach() (folder string, extensions []string) {
	for i, p := range s.include {
		literal := p.text
		if wildcard := strings.IndexAny(literal, `*?[\`); wildcard >= 0 {
			literal = literal[:wildcard]
		}
		if p.rooted {
			literal = "" // it may be an absolute path
		}
		if i == 0 {
			folder, _ = path.Split(literal)
		}
		for !strings.HasPrefix(literal, folder) {
			folder, _ = path.Split(folder[:len(folder)-1])
		}
		if extension := path.Ext(p.suffix); !slices.Contains(extensions, extension) {
			extensions = append(extensions, extension)
		}
	}
	if len(extensions) == 0 || slices.Contains(extensions, "") {
		extensions = []string{""}
	}
	return folder, extensions
}

func (p pattern) match(root, name string) bool {
	if !strings.HasSuffix(name, p.suffix) {
		return false
	}
	outside := strings.HasPrefix(name, "/")
	if outside && !p.rooted && !strings.HasPrefix(p.text, "**") {
		return false
	}
	if doublestar.MatchUnvalidated(p.text, strings.TrimPrefix(name, "/")) {
		return true
	}
	return p.rooted && !outside && doublestar.MatchUnvalidated(p.text, strings.TrimPrefix(path.Join(fold(root), name), "/"))
}

func compile(written string, anyDepth bool) ([]pattern, error) {
	if len(written) > maxPatternBytes {
		return nil, bilingual.New("it is longer than %d bytes", maxPatternBytes)
	}
	if strings.Contains(written, "!(") {
		return nil, bilingual.New("!(…) is not supported: exclude with a second pattern that starts with !")
	}
	alternatives, err := expandBraces(fold(normalize(written)))
	if err != nil {
		return nil, err
	}
	var patterns []pattern
	for _, text := range alternatives {
		text, rooted := strings.CutPrefix(starExtension(text), "/")
		text, dotted := strings.CutPrefix(text, "./")
		text, folder := strings.CutSuffix(text, "/")
		if !rooted && !dotted && (anyDepth || !strings.Contains(text, "/")) && !strings.HasPrefix(text, "**/") {
			text = "**/" + text
		}
		if !doublestar.ValidatePattern(text) {
			return nil, bilingual.New("a bracket is empty or not closed")
		}
		for _, reading := range readings(text, folder) {
			suffix := reading[strings.LastIndexAny(reading, `*?]\/`)+1:]
			patterns = append(patterns, pattern{text: reading, suffix: suffix, rooted: rooted})
		}
	}
	return patterns, nil
}

// readings returns what an ambiguous pattern can mean: "src/api" may be a file or a folder,
// and "app/[id]" holds a character class or, in several web frameworks, a folder's real name.
func readings(text string, folder bool) []string {
	var all []string
	if !folder {
		all = append(all, text)
	}
	if folder || !strings.ContainsAny(path.Base(text), "*?") {
		all = append(all, text+"/*/**")
	}
	if strings.Contains(text, "[") && !strings.Contains(text, `\`) {
		for _, reading := range all {
			all = append(all, strings.ReplaceAll(strings.ReplaceAll(reading, "[", `\[`), "]", `\]`))
		}
	}
	return all
}

// CatchAll reports whether patterns take every file, or as good as.
func CatchAll(patterns []string) bool {
	found := false
	for _, written := range patterns {
		switch strings.TrimPrefix(written, "./") {
		case "*", "**", "**/*", "**/**", "*.*", "**/*.*", "/**", "/**/*", "/**/*.*":
			found = true
		}
		if strings.HasPrefix(written, "!") {
			return false
		}
	}
	return found
}

// Under rewrites a pattern of a subproject so that it means the same from the folder above.
func Under(folder, written string) string {
	if rest, negated := strings.CutPrefix(written, "!"); negated {
		return "!" + Under(folder, rest)
	}
	text := normalize(written)
	anchored := strings.TrimPrefix(strings.TrimPrefix(text, "./"), "/")
	switch {
	case strings.HasPrefix(anchored, folder+"/"):
		return anchored // the author already wrote it from above
	case text == "**" || strings.Contains(strings.TrimSuffix(text, "/"), "/"):
		return escape(folder) + "/" + anchored
	default:
		return escape(folder) + "/**/" + anchored
	}
}

func escape(literal string) string {
	var escaped strings.Builder
	for _, r := range literal {
		if strings.ContainsRune(`*?[]{}\`, r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}
