package convention

import (
	"cmp"
	"go/version"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/rule"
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
	f.readTriggers(globs, validate)
	switch {
	case len(r.Conditions) > 0 || len(r.ASTConditions) > 0 || r.Question != "":
		r.Activation, r.Fallback, r.Globs = rule.Stream, r.Activation, globs
		f.readStreamOptions()
		f.supplyBody()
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

func (f *reading) readTriggers(globs []string, validate bool) {
	r := f.rule
	f.readScope()
	regexes, paths := f.readConditions(globs)
	r.Conditions, r.ASTConditions, r.ASTUnless = regexes, f.values(keyASTCondition), f.values(keyASTUnless)
	r.Question = f.text(keyQuestion)
	onlyPaths := len(paths) > 0 && len(regexes)+len(r.ASTConditions) == 0
	tools := []string{"edit", "write"}
	if onlyPaths {
		// Any text matches now, so the written scope must not reach past the paths.
		for _, token := range r.Scope {
			if token.Source == rule.Tool && !slices.Contains(tools, token.Tool) {
				tools = append(tools, token.Tool)
			}
		}
		r.Scope = nil
	}
	for _, path := range paths {
		for _, tool := range tools {
			r.Scope = append(r.Scope, rule.ScopeToken{Source: rule.Tool, Tool: tool, Glob: path})
		}
	}
	if validate {
		r.Conditions = f.keepRegexes(keyCondition, r.Conditions, globs)
		r.ASTConditions = f.keepASTConditions(r.ASTConditions, globs)
		r.ASTUnless = f.keepRegexes(keyASTUnless, r.ASTUnless, globs)
	}
	if onlyPaths {
		r.Conditions, r.AnyTextMatches = []string{rule.AnyText}, true
	}
}

func (f *reading) invalidPattern(key Key, pattern string, err error) {
	f.fault(key.Name, ignored, "%s `%.200s` is not valid: %.300s", key.Name, pattern, err)
}

// standInBody keeps a stream rule without text in force, and gives the model something to follow.
const standInBody = "The user's rules do not allow this. Do it another way."

// supplyBody leaves the problems alone: an editor would show one before any text is typed.
func (f *reading) supplyBody() {
	r := f.rule
	if r.Body = cmp.Or(r.Body, r.Description); r.Body == "" {
		r.Body = standInBody
		r.Warnings = append(r.Warnings, bilingual.New("the rule has no text, so the model is not told what to do instead: write that below the frontmatter"))
	}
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
