package rule

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/glob"
	"dshgo/pkg/confine"
)

// ScopeToken is one place in which a stream rule looks.
type ScopeToken struct {
	Source Source
	Tool   string // in lower case; empty means any tool
	Glob   string // empty means any path, or none
}

func (t ScopeToken) String() string {
	text := string(t.Source)
	if t.Tool != "" {
		text += ":" + t.Tool
	}
	if t.Glob != "" {
		text += "(" + t.Glob + ")"
	}
	return text
}

var errScopeSyntax = bilingual.New("write text, thinking, tool, tool:NAME or tool:NAME(GLOB)")

// ParseScopeToken reads one item of a scope. A word that it does not know is a tool's name.
func ParseScopeToken(text string) (ScopeToken, error) {
	head, pattern, hasGlob := strings.Cut(text, "(")
	head = strings.ToLower(strings.TrimSpace(head))
	if hasGlob {
		inner, closed := strings.CutSuffix(strings.TrimSpace(pattern), ")")
		if pattern = strings.Trim(inner, ` "'`); !closed || pattern == "" {
			return ScopeToken{}, errScopeSyntax
		}
		if before, _, found := strings.Cut(pattern, ")"); found && !strings.Contains(before, "(") {
			return ScopeToken{}, bilingual.New("put a comma between its items")
		}
		if err := glob.Validate(pattern); err != nil {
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
		return ScopeToken{Source: Tool, Glob: pattern}, nil
	}
	name := strings.TrimSpace(strings.TrimPrefix(head, "tool:"))
	if name == "" || strings.ContainsFunc(name, notInToolName) {
		return ScopeToken{}, errScopeSyntax
	}
	return ScopeToken{Source: Tool, Tool: name, Glob: pattern}, nil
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
	if globs.Match(filepath.ToSlash(root), RelativePath(root, path)) {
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
