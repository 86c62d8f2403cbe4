package convention

import (
	"path"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/glob"
	"dshgo/dsh-rules/internal/match"
	"dshgo/dsh-rules/internal/rule"
)

// readConditions sorts the conditions into regexes and the globs of forbidden files.
func (f *reading) readConditions(globs []string) (regexes, paths []string) {
	entry, ok := keyCondition.Find(f.doc)
	if !ok {
		return nil, nil
	}
	if item, ok := entry.MayBeClass(); ok {
		f.warn(keyCondition.Name, "condition [%.80s] is read as a list of one regex: write '[%.80s]' for a character class, or else '%.80s'", item, item, item)
	}
	if comment, ok := entry.KeptComment(); ok {
		f.warn(keyCondition.Name, "`%.80s` is read as part of the condition: put a space after # for a comment, or else the regex in single quotes", comment)
	}
	for _, condition := range entry.Patterns() {
		switch {
		case looksLikeRegexLiteral(condition):
			f.warn(keyCondition.Name, "the slashes and flags of condition `%.80s` are matched as text: write /x/i as (?i)x, or \\/ for a slash that is meant", condition)
		case f.isPath(condition, globs):
			f.warn(keyCondition.Name, "condition %.80q is taken for a path, not a regex: the rule covers edits and writes of the files that match. For a regex, put it in parentheses", condition)
			paths = append(paths, condition)
			continue
		case f.rule.Scope == nil && len(globs) == 0 && endsLikeGlob(condition):
			f.warn(keyCondition.Name, "condition %.80q is taken for a regex, not a path: for a path, put **/ before it, or else put it in parentheses", condition)
		}
		regexes = append(regexes, condition)
	}
	return regexes, paths
}

// commonFolders are the words that, between two slashes, are more likely a folder than a regex.
var commonFolders = strings.Fields(`api bin build dev dist etc home internal lib mnt node_modules opt private proc root
	src sys test tests tmp Users usr var vendor`)

// looksLikeRegexLiteral tells /x/ and /\bx\b/i from a path such as /api/v1/ or /tmp/.
func looksLikeRegexLiteral(condition string) bool {
	last := strings.LastIndexByte(condition, '/')
	if last < 2 || condition[0] != '/' {
		return false
	}
	inner, flags := condition[1:last], condition[last+1:]
	isFolder := slices.Contains(commonFolders, inner) || inner[0] == '*' || strings.HasPrefix(inner, `\.`) && flags == "" ||
		strings.Count(inner, "/") > strings.Count(inner, `\/`) && !strings.Contains(inner, `\b`)
	return strings.Trim(flags, "gimsu") == "" && !isFolder && !strings.HasSuffix(inner, `\`)
}

const notInPath = "\\^$+|() \t\n<>\"'=:;"

// isPath tells "gen/**/*.pb.go" and "*.lock" from regexes, including those that hold a slash and
// a wildcard, such as "https?://x", "@mui/.*" and "rm -rf /*".
func (f *reading) isPath(condition string, globs []string) bool {
	if strings.ContainsAny(condition, notInPath) || !strings.ContainsAny(condition, "?*[]{}") ||
		strings.Contains(condition, "//") || glob.Validate(condition) != nil {
		return false
	}
	if !strings.Contains(condition, "/") {
		return strings.HasPrefix(condition, "*.")
	}
	folder, name := path.Split(condition)
	switch {
	case condition[0] == '*' || strings.Contains(condition, "**"):
		return true // no regex has these
	case strings.Contains(folder, ".*"):
		return false // in a glob that is an extension, which a folder does not have
	case strings.Contains(condition, "/*.") || strings.Contains(condition, "/*/"):
		return true
	case condition[0] == '@' || hasRegexWildcard(name) || startsWithHost(condition):
		return false
	case !strings.Contains(condition, "*") && !strings.Contains(name, ".") && !strings.Contains(condition, "{"):
		return false // such as api/v[12]
	}
	// It reads both ways, so the rest of the header decides: a rule that already says where it looks
	// has no need of a path.
	scope := f.rule.Scope
	inFolder := func(glob string) bool { return strings.HasPrefix(glob, folder) }
	if slices.ContainsFunc(globs, inFolder) || slices.ContainsFunc(scope, func(t rule.ScopeToken) bool { return inFolder(t.Glob) }) {
		return true
	}
	namesFiles := len(globs) > 0 || slices.ContainsFunc(scope, func(t rule.ScopeToken) bool { return t.Glob != "" })
	onlyWords := len(scope) > 0 && !slices.ContainsFunc(scope, func(t rule.ScopeToken) bool { return t.Source == rule.Tool && !isShell(t.Tool) })
	return !namesFiles && !onlyWords
}

// endsLikeGlob picks out the regexes that could as well be a path, such as "@generated/*" and "db/[0-9]*".
func endsLikeGlob(condition string) bool {
	return !strings.ContainsAny(condition, notInPath) && strings.IndexByte(condition, '/') > 0 &&
		(strings.HasSuffix(condition, "/*") || strings.HasSuffix(condition, "]*"))
}

// hasRegexWildcard tells ".*", "[a-z]*" and "[0-9]{4}" from the file names ".env.*" and "[0-9]*.sql".
func hasRegexWildcard(name string) bool {
	_, count, counted := strings.Cut(name, "{")
	return strings.HasPrefix(name, ".*") || strings.HasSuffix(name, "]*") || strings.HasSuffix(name, "]?") ||
		strings.Contains(strings.TrimSuffix(name, ".*"), ".*") && !strings.Contains(name, ".*.") ||
		counted && count != "" && '0' <= count[0] && count[0] <= '9'
}

func startsWithHost(condition string) bool {
	first, _, _ := strings.Cut(condition, "/")
	return slices.Contains([]string{".com", ".org", ".net", ".io", ".dev", ".in", ".cn"}, path.Ext(first)) && first[0] != '.'
}

// keepRegexes returns those of key's regexes that can be used.
func (f *reading) keepRegexes(key Key, sources, globs []string) []string {
	var usable []string
	for _, source := range sources {
		pattern, err := match.Compile(source)
		if err != nil {
			f.invalidPattern(key, source, err)
			continue
		}
		if doubt := pattern.Doubt(); doubt != nil {
			f.warn(key.Name, "%s `%.200s` may not match what it seems to: %.300s", key.Name, source, doubt)
		}
		switch {
		case !pattern.MatchesEveryText():
		case key.Name == keyCondition.Name && f.mayStopEverything(globs):
			f.fault(key.Name, ignored, "condition `%.200s` matches any text, and would stop every answer: take out the stray | or *, or name a tool or files in scope", source)
			continue
		case pattern.HasEmptyAlternative():
			f.warn(key.Name, "%s `%.200s` matches any text: take out the stray |", key.Name, source)
		}
		f.rule.AnyTextMatches = f.rule.AnyTextMatches || key.Name == keyCondition.Name && pattern.MatchesEveryText()
		usable = append(usable, source)
	}
	return usable
}

// mayStopEverything reports whether a condition that always matches would leave the model no way
// to answer. With a tool or files named, such a condition is how they are forbidden.
func (f *reading) mayStopEverything(globs []string) bool {
	mode := rule.Mode(f.text(keyInterruptMode))
	if len(globs) > 0 || f.rule.Question != "" || mode == rule.ModeNever || mode == rule.ModeToolOnly {
		return false
	}
	return f.rule.Scope == nil || slices.ContainsFunc(f.rule.Scope, func(t rule.ScopeToken) bool { return t.Source != rule.Tool })
}
