package convention

import (
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/glob"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/dsh-rules/internal/structural"
)

// keepASTConditions returns the patterns that are code in some language, and reports those that
// cannot match in the rule's files.
func (f *reading) keepASTConditions(patterns, globs []string) []string {
	if len(patterns) == 0 {
		return nil
	}
	key := keyASTCondition
	extensions, bounded := f.extensionsInScope(globs)
	var languages []structural.Language
	var unparsed []string
	for _, extension := range extensions {
		if language, ok := structural.LanguageOf(extension); !ok {
			unparsed = append(unparsed, extension)
		} else if !slices.Contains(languages, language) {
			languages = append(languages, language)
		}
	}
	// Beside a regex, the other files may be there for its sake.
	switch names := strings.Join(unparsed, ", "); {
	case bounded && len(languages) == 0:
		f.fault(key.Name, "it never matches", "astCondition reads Go, Rust, TypeScript, JavaScript and Python, not %.80s files: use condition for those", names)
	case len(unparsed) > 0 && len(f.rule.Conditions) == 0:
		f.warn(key.Name, "astCondition reads Go, Rust, TypeScript, JavaScript and Python, not %.80s files: use condition for those", names)
	}
	var valid []string
	for _, pattern := range patterns {
		parses := func(language structural.Language) bool {
			_, err := structural.Compile(language, pattern)
			return err == nil
		}
		if !slices.ContainsFunc(languages, parses) {
			if err := structural.Validate(pattern); err != nil {
				f.invalidPattern(key, pattern, err)
				continue
			}
			if bounded && len(languages) > 0 {
				f.fault(key.Name, "it never matches", "astCondition `%.200s` is code of another language than the rule's %.80s files: change the pattern or the files", pattern, strings.Join(extensions, ", "))
			}
		}
		if name, found := structural.MiscasedVariable(pattern); found {
			f.warn(key.Name, "%.80s in astCondition matches only that very name: write %.80s to match any code", name, strings.ToUpper(name))
		}
		valid = append(valid, pattern)
	}
	return valid
}

// extensionsInScope returns the extensions that the rule's globs name, or else its scope, and
// whether it covers no others.
func (f *reading) extensionsInScope(globs []string) (extensions []string, bounded bool) {
	if len(globs) > 0 {
		if _, extensions = glob.Compile(globs, false).Reach(); extensions[0] != "" {
			return extensions, true
		}
	}
	var named []string
	for _, token := range f.rule.Scope {
		if token.Source != rule.Tool {
			continue
		}
		if token.Glob == "" {
			return nil, false
		}
		named = append(named, token.Glob)
	}
	if _, extensions = glob.Compile(named, false).Reach(); extensions[0] == "" {
		return nil, false
	}
	return extensions, true
}
