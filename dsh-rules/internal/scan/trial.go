package scan

import (
	"encoding/json"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/check"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/toolcall"
)

// Trial is one text, to be checked as the model's output.
type Trial struct {
	Subject rule.Subject
	Text    string
	// Chunk, if positive, has the text streamed in pieces of that many bytes.
	Chunk    int
	HoldBack int
}

// Run returns the first finding of each rule, and how many of the rules were in scope.
func (t Trial) Run(rules []*rule.Rule) (findings []check.Finding, inScope int, err error) {
	checker := check.New(rules)
	applied := map[*rule.Rule]bool{}
	selectFor := func(subject rule.Subject, keep func(*rule.Rule) bool) *check.Selection {
		selection := checker.For(subject, keep)
		for _, r := range selection.Rules() {
			applied[r] = true
		}
		return selection
	}
	findings = t.first(selectFor(t.Subject, nil), t.Text)

	writes, err := t.shellWrites()
	for _, write := range writes {
		subject := t.Subject
		subject.Tools, subject.Path = rule.Writing(subject.Tools[0]), rule.RelativePath(subject.Root, write.Path)
		if write.Path == "" {
			subject.Path = ""
		}
		applies := func(r *rule.Rule) bool { return write.Text != "" || r.GuardsOnlyPaths() }
		// A heredoc stands in the command as it is. Text that is spelled with escapes has no place there.
		shift := strings.Index(t.Text, strings.TrimSuffix(write.Text, "\n"))
		for _, f := range t.first(selectFor(subject, applies), write.Text) {
			f.Start, f.End = min(f.Start+shift, len(t.Text)), min(f.End+shift, len(t.Text))
			if shift < 0 {
				f.Start = max(strings.Index(t.Text, write.Path), 0)
				f.End = len(t.Text)
			}
			findings = append(findings, f)
		}
	}
	return check.FirstOfEachRule(findings), len(applied), err
}

// shellWrites returns what the text writes to files, if the tool takes it as a shell command.
func (t Trial) shellWrites() ([]toolcall.Part, error) {
	if t.Subject.Source != rule.Tool || slices.Contains(t.Subject.Tools, "write") {
		return nil, nil
	}
	arguments, err := json.Marshal(map[string]string{"command": t.Text})
	if err != nil {
		return nil, err
	}
	parts, err := toolcall.Parse(t.Subject.Tools[0], arguments)
	return slices.DeleteFunc(parts, func(part toolcall.Part) bool { return !part.ChangesFile() }), err
}

func (t Trial) first(selection *check.Selection, text string) []check.Finding {
	whole := selection.First(text)
	if t.Chunk <= 0 {
		return whole
	}
	var findings []check.Finding
	stream := selection.Stream(t.HoldBack)
	for text != "" {
		n := min(t.Chunk, len(text))
		findings, text = append(findings, stream.Write(text[:n])...), text[n:]
	}
	findings = append(findings, stream.Close()...)
	// The verdicts are the stream's. It places a match in the text so far, which depends on the split.
	for i, f := range findings {
		if j := slices.IndexFunc(whole, func(w check.Finding) bool { return w.Rule == f.Rule }); j >= 0 {
			findings[i].Start, findings[i].End = whole[j].Start, whole[j].End
		}
	}
	return findings
}
