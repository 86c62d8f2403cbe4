package rule

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/frontmatter"
	"dshgo/dsh-rules/internal/glob"
	"dshgo/pkg/confine"
)

// ScopeToken is one place in which a stream rule looks.
type ScopeToken struct {
	Source Source
	Tool   string // in lower case; empty means any tool
	Glob   string // empty means any path, or none
	Except string // a glob of the paths that Glob leaves out
}

// Globs returns the token's patterns as a rule's globs are written.
func (t ScopeToken) Globs() []string {
	var globs []string
	if t.Glob != "" {
		globs = append(globs, t.Glob)
	}
	if t.Except != "" {
		globs = append(globs, "!"+t.Except)
	}
	return globs
}

func (t ScopeToken) String() string {
	text := string(t.Source)
	if t.Tool != "" {
		text += ":" + t.Tool
	}
	if t.Glob != "" {
		text += "(" + strings.Join(t.Globs(), ", ") + ")"
	}
	return text
}

var errScopeSyntax = bilingual.New("write text, thinking, tool, tool:NAME or tool:NAME(GLOB)")

// ParseScopeToken reads one item of a scope. A word that it does not know is a tool's name.
func ParseScopeToken(text string) (ScopeToken, error) {
	head, list, hasGlob := strings.Cut(text, "(")
	head = strings.ToLower(strings.TrimSpace(head))
	token := ScopeToken{Source: Tool}
	if hasGlob {
		if err := token.readGlobs(list); err != nil {
			return ScopeToken{}, err
		}
	}
	switch head {
	case string(Text), string(Thinking):
		if hasGlob {
			return ScopeToken{}, errScopeSyntax
		}
		return ScopeToken{Source: Source(head)}, nil
	case string(Tool), "toolcall":
		return token, nil
	}
	token.Tool = strings.TrimSpace(strings.TrimPrefix(strings.Replace(head, "：", ":", 1), "tool:"))
	if token.Tool == "" || strings.ContainsFunc(token.Tool, notInToolName) {
		return ScopeToken{}, errScopeSyntax
	}
	return token, nil
}

// readGlobs reads what follows a token's opening parenthesis.
func (t *ScopeToken) readGlobs(text string) error {
	list, closed := strings.CutSuffix(strings.TrimSpace(text), ")")
	if !closed {
		return errScopeSyntax
	}
	if before, _, found := strings.Cut(list, ")"); found && !strings.Contains(before, "(") {
		return bilingual.New("put a comma between its items")
	}
	var included, excluded []string
	for _, pattern := range splitGlobs(list) {
		if rest, negated := strings.CutPrefix(pattern, "!"); negated {
			excluded = append(excluded, rest)
		} else {
			included = append(included, pattern)
		}
	}
	if t.Glob, t.Except = glob.Join(included), glob.Join(excluded); t.Glob == "" && t.Except == "" {
		return errScopeSyntax
	}
	if t.Glob == "" {
		t.Glob = "**"
	}
	return cmp.Or(glob.Validate(t.Glob), glob.Validate(t.Except))
}

// splitGlobs takes quotes around each pattern, or around the list.
func splitGlobs(list string) []string {
	var patterns []string
	for _, item := range frontmatter.SplitList(list) {
		patterns = append(patterns, frontmatter.SplitList(strings.Trim(item, `"'“”‘’`))...)
	}
	return patterns
}

func notInToolName(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.", r)
}

func (t ScopeToken) takes(s Subject) bool {
	return t.Source == s.Source &&
		(t.Tool == "" || slices.ContainsFunc(s.Tools, func(name string) bool { return strings.EqualFold(name, t.Tool) }))
}

// Covers reports whether the rule's scope and globs take the subject.
func (r *Rule) Covers(s Subject) bool {
	return r.inScope(s) && (len(r.Globs) == 0 || r.MatchesPath(s.Root, s.Path))
}

// IsFor reports whether the rule's agents filter takes an agent, such as "main".
func (r *Rule) IsFor(agent string) bool {
	return len(r.Agents) == 0 || glob.Compile(r.Agents, false).Match("", agent)
}

// MayCover reports whether Covers holds for the subject with some path.
func (r *Rule) MayCover(s Subject) bool {
	if len(r.Globs) > 0 && s.Source != Tool {
		return false
	}
	if r.Scope == nil {
		return s.Source != Thinking
	}
	return slices.ContainsFunc(r.Scope, func(t ScopeToken) bool { return t.takes(s) })
}

func (r *Rule) inScope(s Subject) bool {
	if r.Scope == nil {
		return s.Source != Thinking
	}
	for i, token := range r.Scope {
		if token.takes(s) && (token.Glob == "" || r.matches(r.compiled().scopeGlobs[i], s.Root, s.Path)) {
			return true
		}
	}
	return false
}

// MatchesPath reports whether the rule's globs take path, which is absolute or relative to root.
func (r *Rule) MatchesPath(root, path string) bool {
	return r.matches(r.compiled().globs, root, path)
}

// Reach bounds the files that the rule's globs can match, as glob.Set.Reach does.
func (r *Rule) Reach() (folder string, extensions []string) {
	folder, extensions = r.compiled().globs.Reach()
	if r.GlobBase != "" {
		folder = ""
	}
	return folder, extensions
}

func (r *Rule) matches(globs glob.Set, root, path string) bool {
	if path == "" {
		return false
	}
	if (r.GlobBase == "" || r.ForManyProjects) && globs.Match(filepath.ToSlash(root), RelativePath(root, path)) {
		return true
	}
	if r.GlobBase == "" {
		return false
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(root, path)
	}
	return globs.Match(filepath.ToSlash(r.GlobBase), RelativePath(r.GlobBase, path))
}

// RelativePath puts path in the form of Subject.Path.
func RelativePath(root, path string) string {
	path = filepath.Clean(path)
	if strings.HasPrefix(path, "..") {
		path = filepath.Join(root, path)
	}
	if filepath.IsAbs(path) {
		if relative, inside := confine.Rel(root, path); inside {
			path = relative
		}
	}
	return filepath.ToSlash(path)
}
