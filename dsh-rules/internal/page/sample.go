package page

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/rule"
)

// Sample is output that the user makes up, to try a rule on.
type Sample struct {
	Source rule.Source `json:"source"`
	Tool   string      `json:"tool"`
	// Path is only matched against globs.
	Path string `json:"path"`
	Text string `json:"text"`
}

func blankSample() Sample { return Sample{Source: rule.Text, Tool: "write"} }

// sampleFor starts the tester within a rule's scope, so that the first thing typed can match.
func sampleFor(r *rule.Rule) Sample {
	sample := blankSample()
	if len(r.Scope) > 0 {
		first := r.Scope[0]
		sample = Sample{Source: first.Source, Tool: cmp.Or(first.Tool, sample.Tool), Path: examplePath(first.Glob)}
	}
	if len(r.Globs) > 0 {
		sample.Source = rule.Tool
	}
	if i := slices.IndexFunc(r.Globs, func(glob string) bool { return !strings.HasPrefix(glob, "!") }); i >= 0 {
		sample.Path = examplePath(r.Globs[i])
	}
	return sample
}

// examplePath returns a path that the usual kinds of glob match.
func examplePath(glob string) string {
	glob = regexp.MustCompile(`\{([^,{}]*)[^{}]*\}`).ReplaceAllString(glob, "$1")
	return strings.NewReplacer("**/", "", "**", "example", "*", "example", "?", "x").Replace(glob)
}
