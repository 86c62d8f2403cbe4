package enforce

import (
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/check"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/textfile"
	"dshgo/pkg/toolcall"
)

// maxEditedFile is the size of the largest file in which an edit is also checked in place.
const maxEditedFile = 1 << 20

// inPlace corrects the findings in a fragment by what it does to the file at path. It may complete
// a match, as "log" for "info" does, or land in a comment; and it need not hold what the file must.
func (r *ruleset) inPlace(findings []check.Finding, edit toolcall.Part, path string, subject rule.Subject, keep func(*rule.Rule) bool) []check.Finding {
	// The built-in rules are written for fragments, so by default an edit costs no reading and no parse.
	own := r.checker.For(subject, func(r *rule.Rule) bool { return !r.BuiltIn() && !r.GuardsOnlyPaths() && keep(r) })
	ofAbsence := own.First("")
	findings = slices.DeleteFunc(findings, func(f check.Finding) bool { return concerns(ofAbsence, f.Rule) })
	if own.Empty() || edit.Replaces == "" {
		return findings
	}
	before, _ := textfile.Read(path, maxEditedFile)
	if count := strings.Count(before, edit.Replaces); count == 0 || count*len(edit.Text) > toolcall.MaxBytes {
		return findings
	}
	after := strings.ReplaceAll(before, edit.Replaces, edit.Text)
	// Only a parse of the whole can tell code from a comment.
	if len(findings) > 0 {
		inFile := own.First(after)
		findings = slices.DeleteFunc(findings, func(f check.Finding) bool {
			return len(f.Rule.MatchIn) > 0 && !f.Rule.BuiltIn() && !concerns(inFile, f.Rule)
		})
	}
	return append(findings, own.FirstAdded(before, after)...)
}

func concerns(findings []check.Finding, r *rule.Rule) bool {
	return slices.ContainsFunc(findings, func(f check.Finding) bool { return f.Rule == r })
}
