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

// inPlace corrects the findings in an edit's new text by what the edit does to the file at path.
// It may complete a match, as "log" for "info" does, and it need not hold what the file must.
func (r *ruleset) inPlace(findings []check.Finding, edit toolcall.Part, path string, subject rule.Subject, keep func(*rule.Rule) bool) []check.Finding {
	// The built-in rules are written for fragments, so by default an edit costs no reading and no parse.
	own := r.checker.For(subject, func(r *rule.Rule) bool { return !r.BuiltIn() && !r.GuardsOnlyPaths() && keep(r) })
	if own.Empty() {
		return findings
	}
	before, _ := textfile.Read(path, maxEditedFile)
	if count := strings.Count(before, edit.Replaces); count == 0 || count*len(edit.Text) > toolcall.MaxBytes {
		return findings
	}
	for _, ofAbsence := range own.First("") {
		findings = slices.DeleteFunc(findings, func(f check.Finding) bool { return f.Rule == ofAbsence.Rule })
	}
	return append(findings, own.FirstAdded(before, strings.ReplaceAll(before, edit.Replaces, edit.Text))...)
}
