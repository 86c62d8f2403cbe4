package convention

import (
	"go/version"
	"path"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/glob"
	"dshgo/dsh-rules/internal/match"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/dsh-rules/internal/structural"
)

// The conventions in OMP's format, which is the only one with stream rules.
var (
	Native = &Convention{Tool: "dsh-rules", Keys: nativeKeys, activate: func(f *reading) { activateNative(f, keyGlobs, true) }}
	// BuiltIn is Native without compiling the patterns, which tests have done and which would
	// slow every start.
	BuiltIn = &Convention{Tool: "dsh-rules", Keys: nativeKeys, activate: func(f *reading) { activateNative(f, keyGlobs, false) }}
	// Sticky is RULES.md, which applies whatever its header says.
	Sticky = &Convention{Tool: "RULES.md", Keys: []Key{keyDescription, keyAgents, keyEnabled}, activate: activateSticky}

	nativeKeys = []Key{
		keyDescription, keyCondition, keyScope, keyInterruptMode, keyGlobs, keyAlwaysApply,
		keyASTCondition, keyASTUnless, keyQuestion, keyMatchIn, keyMinGo, keyAgents, keyEnabled,
	}
)

func activateSticky(f *reading) {
	always(f)
	f.readAudience()
}

func activateNative(f *reading, globsKey Key, validate bool) {
	r := f.rule
	f.readAudience()
	globs, hasGlobs := f.globs(globsKey)
	alwaysApply := f.flag(keyAlwaysApply, false)
	if f.onRequest(); alwaysApply {
		always(f)
	}
	f.readTriggers(validate)
	switch {
	case len(r.Conditions) > 0 || len(r.ASTConditions) > 0 || r.Question != "":
		r.Activation, r.Fallback, r.Globs = rule.Stream, r.Activation, globs
		f.readStreamOptions()
		if hasGlobs && len(globs) == 0 {
			r.Scope = []rule.ScopeToken{} // without its globs it would apply to every file
		}
	case alwaysApply:
		f.overruled(globsKey, "alwaysApply: true")
	case r.Activation == rule.Rulebook:
		r.Globs = globs
	default:
		r.NoTrigger = true
		if len(r.Faults) == 0 && !r.Disabled {
			f.fault(keyDescription.Name, onlyByName, "the frontmatter needs a description, a condition or alwaysApply: true")
		}
	}
}

func (f *reading) readAudience() {
	f.rule.Disabled = !f.flag(keyEnabled, true)
	for _, written := range f.values(keyAgents) {
		f.rule.Agents = append(f.rule.Agents, strings.ToLower(written))
	}
	if !f.rule.IsFor("main") && !f.rule.IsFor("sub") {
		f.warn(keyAgents.Name, "agents matches neither main nor sub, which are the only agents that DSH tells apart")
	}
}

func (f *reading) readTriggers(validate bool) {
	r := f.rule
	f.readScope()
	var regexes, paths []string
	for _, condition := range f.values(keyCondition) {
		if !looksLikeGlob(condition) {
			regexes = append(regexes, condition)
			if looksLikeRegexLiteral(condition) {
				f.warn(keyCondition.Name, "the slashes and flags of condition `%.80s` are matched as text: write /x/i as (?i)x", condition)
			}
			continue
		}
		paths = append(paths, condition)
		f.warn(keyCondition.Name, "condition %.80q is taken for a path, not a regex: the rule covers edits and writes of the files that match", condition)
	}
	r.Conditions, r.ASTConditions, r.ASTUnless = regexes, f.values(keyASTCondition), f.values(keyASTUnless)
	r.Question = f.text(keyQuestion)
	if validate {
		r.Conditions = f.keepValid(keyCondition, r.Conditions, validateRegex)
		r.ASTConditions = f.keepValid(keyASTCondition, r.ASTConditions, structural.Validate)
		r.ASTUnless = f.keepValid(keyASTUnless, r.ASTUnless, validateRegex)
	}
	tools := []string{"edit", "write"}
	if len(paths) > 0 && len(regexes)+len(f.values(keyASTCondition)) == 0 {
		// Any text matches now, so the written scope must not reach past the paths.
		for _, token := range r.Scope {
			if token.Source == rule.Tool && !slices.Contains(tools, token.Tool) {
				tools = append(tools, token.Tool)
			}
		}
		r.Conditions, r.Scope = []string{rule.AnyText}, nil
	}
	for _, path := range paths {
		for _, tool := range tools {
			r.Scope = append(r.Scope, rule.ScopeToken{Source: rule.Tool, Tool: tool, Glob: path})
		}
	}
}

// looksLikeRegexLiteral tells /x/i and /\bx\b/ from a path such as /api/v1/.
func looksLikeRegexLiteral(condition string) bool {
	last := strings.LastIndexByte(condition, '/')
	if last < 2 || condition[0] != '/' {
		return false
	}
	flags := condition[last+1:]
	return strings.Trim(flags, "gimsu") == "" && (flags != "" || strings.Contains(condition, `\b`))
}

// readScope leaves the scope empty, and not nil, if no token can be read: a typo must not widen
// it to the default.
func (f *reading) readScope() {
	usual := []string{"text", "thinking", "tool", "toolcall", "bash", "edit", "glob", "grep", "read", "write"}
	for _, written := range f.values(keyScope) {
		if f.rule.Scope == nil {
			f.rule.Scope = []rule.ScopeToken{}
		}
		token, err := rule.ParseScopeToken(written)
		if err != nil {
			f.fault(keyScope.Name, ignored, "scope %.80q is not valid: %v", written, err)
			continue
		}
		f.rule.Scope = append(f.rule.Scope, token)
		if !strings.ContainsAny(written, ":(") && !slices.Contains(usual, strings.ToLower(written)) {
			f.fault(keyScope.Name, "it is taken for a tool's name", "scope %.80q is not text, thinking, tool or tool:NAME", written)
		}
	}
}

func validateRegex(source string) error {
	_, err := match.Compile(source)
	return err
}

func (f *reading) keepValid(key Key, patterns []string, validate func(string) error) []string {
	var valid []string
	for _, pattern := range patterns {
		if err := validate(pattern); err != nil {
			f.fault(key.Name, ignored, "%s `%.200s` is not valid: %.300s", key.Name, pattern, err)
		} else {
			valid = append(valid, pattern)
		}
	}
	return valid
}

func (f *reading) readStreamOptions() {
	r := f.rule
	r.Mode = rule.Mode(f.choice(keyInterruptMode, "the default mode applies"))
	for _, written := range f.values(keyMatchIn) {
		if part := strings.ToLower(written); slices.Contains([]string{"code", "comments", "strings"}, part) {
			r.MatchIn = append(r.MatchIn, part)
		} else {
			f.fault(keyMatchIn.Name, ignored, "matchIn %.80q is not one of code, comments, strings", written)
		}
	}
	if r.MinGo = strings.TrimPrefix(f.text(keyMinGo), "go"); r.MinGo != "" && !version.IsValid("go"+r.MinGo) {
		f.fault(keyMinGo.Name, ignored, "minGo %.80q is not a Go version such as 1.24", r.MinGo)
		r.MinGo = ""
	}
	if r.Question != "" && r.Mode != "" && r.Mode != rule.ModeNever {
		f.warn(keyInterruptMode.Name, "interruptMode has no effect: a rule with a question only warns")
	}
	onlyProse := len(r.Scope) > 0 && !slices.ContainsFunc(r.Scope, func(t rule.ScopeToken) bool { return t.Source == rule.Tool })
	if onlyProse && len(r.Globs) > 0 {
		f.fault(keyGlobs.Name, "the rule never fires", "globs needs a file, and the scope has no tool")
	} else if onlyProse && len(r.ASTConditions) > 0 {
		f.fault(keyASTCondition.Name, "it never matches", "astCondition needs a file, and the scope has no tool")
	}
}

// looksLikeGlob tells "gen/**/*.pb.go" and "*.lock" from regexes, including those that hold a
// slash and a wildcard, such as "https?://x" and "rm -rf /*".
func looksLikeGlob(condition string) bool {
	if strings.ContainsAny(condition, "\\^$+|() \t\n<>\"'=:;") || !strings.ContainsAny(condition, "?*[]{}") ||
		strings.Contains(condition, "//") || glob.Validate(condition) != nil {
		return false
	}
	if !strings.Contains(condition, "/") {
		return strings.HasPrefix(condition, "*.")
	}
	// In a glob ".*" is an extension, which a folder does not have.
	return !strings.Contains(path.Dir(condition), ".*") || strings.Contains(condition, "**")
}
