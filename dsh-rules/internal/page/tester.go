package page

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"dshgo/dsh-rules/internal/author"
	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/check"
	"dshgo/dsh-rules/internal/glob"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/dsh-rules/internal/scan"
	"dshgo/pkg/toolcall"
)

const (
	maxSampleBytes = 1 << 20
	// maxMarks keeps a pattern such as "." from making the page draw a mark for every character.
	maxMarks = 1000
)

// Verdict is what would become of a sample.
type Verdict string

// The verdicts. A rule that watches neither output nor files has its activation as its verdict.
const (
	Invalid    Verdict = "invalid"
	NoTrigger  Verdict = "no-trigger"
	Interrupt  Verdict = "interrupt"
	Deny       Verdict = "deny"
	Remind     Verdict = "remind"
	Judge      Verdict = "judge"
	Undecided  Verdict = "undecided"
	NoMatch    Verdict = "no-match"
	OutOfScope Verdict = "out-of-scope"
	GoVersion  Verdict = "go-version"
	Attach     Verdict = "attach"
	NoAttach   Verdict = "no-attach"
)

// TryRequest is a rule as it stands in the editor, and a sample.
type TryRequest struct {
	Named
	author.Changes
	Sample Sample `json:"sample"`
}

// Trial is the outcome of trying a rule.
type Trial struct {
	Verdict Verdict `json:"verdict"`
	Matches int     `json:"matches"`
	// Pieces is the sample's text, cut where matches begin and end. Offsets would not survive
	// the change from UTF-8 to JavaScript's strings.
	Pieces   []Piece   `json:"pieces,omitempty"`
	Problems []Problem `json:"problems,omitempty"`
}

// Piece is a stretch of a sample.
type Piece struct {
	Text  string `json:"text"`
	Match bool   `json:"match,omitempty"`
}

// Problem is something wrong with the rule. A fault keeps it from doing what it says.
type Problem struct {
	Field   string         `json:"field"`
	Message bilingual.Pair `json:"message"`
	Fault   bool           `json:"fault"`
}

// Try runs an unsaved rule on a sample, with the engine that checks the model. It writes nothing.
func (s *Service) Try(ctx context.Context, in TryRequest) (Trial, error) {
	if len(in.Sample.Text) > maxSampleBytes {
		return Trial{}, fmt.Errorf("a sample holds at most %d MiB: use `dsh-rules test` for a larger file", maxSampleBytes>>20)
	}
	cat, err := s.load(ctx, in.InWorkspace)
	if err != nil {
		return Trial{}, err
	}
	r, problems, err := author.Preview(cat, in.Name, in.Changes)
	if refusal, ok := errors.AsType[*author.FieldError](err); ok {
		return Trial{Verdict: Invalid, Problems: []Problem{{refusal.Field, bilingual.Pair(refusal.Message), true}}}, nil
	} else if err != nil {
		return Trial{}, err
	}
	// A built-in has no unsaved form, and the catalog's has the user's choice of mode.
	if entry := cat.Find(in.Name); entry != nil && entry.BuiltIn() {
		r = entry.Rule
	}
	trial := try(r, cat.Dir, in.Sample)
	for _, problem := range problems {
		// Every new rule starts without a trigger. The verdict says so, with no error at a field.
		if r.NoTrigger && problem.Key == "description" && problem.Fault() {
			continue
		}
		trial.Problems = append(trial.Problems, Problem{problem.Key, bilingual.Pair(problem.Complaint), problem.Fault()})
		// Without its one pattern a rule reads as another kind, which is not what the user is trying.
		if problem.Fault() && trial.Matches == 0 && trial.Verdict != Attach && trial.Verdict != NoAttach {
			trial.Verdict = Invalid
		}
	}
	return trial, nil
}

func try(r *rule.Rule, root string, sample Sample) Trial {
	path := rule.RelativePath(root, sample.Path)
	switch {
	case r.Activation == rule.Stream && sample.Source == rule.Tool && sample.Tool == "bash" && sample.Path == "":
		return tryOnCommand(r, rule.Subject{Source: rule.Tool, Tools: []string{sample.Tool}, Root: root}, sample.Text)
	case r.Activation == rule.Stream:
		subject := rule.Subject{Source: sample.Source, Root: root}
		if sample.Source == rule.Tool {
			subject.Tools, subject.Path = []string{sample.Tool}, path
			if slices.Contains(toolcall.WritingTools(), sample.Tool) {
				subject.Tools = rule.Writing(subject.Tools...)
			}
		}
		return tryOnOutput(r, subject, sample.Text)
	case r.NoTrigger:
		return Trial{Verdict: NoTrigger}
	case glob.CatchAll(r.Globs) && r.Activation == rule.Glob:
		return Trial{Verdict: Verdict(rule.Always)}
	case len(r.Globs) == 0, glob.CatchAll(r.Globs):
		return Trial{Verdict: Verdict(r.Activation)}
	case r.MatchesPath(root, path):
		return Trial{Verdict: Attach}
	default:
		return Trial{Verdict: NoAttach}
	}
}

// tryOnCommand also checks the files that a shell command writes, as the gate does.
func tryOnCommand(r *rule.Rule, subject rule.Subject, command string) Trial {
	trial := tryOnOutput(r, subject, command)
	if trial.Verdict != OutOfScope && trial.Verdict != NoMatch {
		return trial
	}
	findings, inScope, err := scan.Trial{Subject: subject, Text: command}.Run([]*rule.Rule{r})
	switch {
	case err != nil:
		return Trial{Verdict: Undecided}
	case inScope == 0:
		return trial
	}
	return outcome(r, subject.Source, command, findings)
}

func tryOnOutput(r *rule.Rule, subject rule.Subject, text string) Trial {
	selection := check.New([]*rule.Rule{r}).For(subject, nil)
	switch {
	case !r.Covers(subject):
		return Trial{Verdict: OutOfScope}
	case len(r.Conditions)+len(r.ASTConditions) == 0:
		return Trial{Verdict: Judge}
	case selection.Empty():
		return Trial{Verdict: GoVersion}
	}
	return outcome(r, subject.Source, text, selection.All(text))
}

func outcome(r *rule.Rule, source rule.Source, text string, findings []check.Finding) Trial {
	trial := Trial{Matches: len(findings), Pieces: cut(text, findings)}
	switch {
	case len(findings) == 0:
		trial.Verdict = NoMatch
	case slices.ContainsFunc(findings, func(f check.Finding) bool { return f.Undecided }):
		trial.Verdict = Undecided
	case r.Question != "":
		trial.Verdict = Judge
	case !r.Mode.Interrupts(source):
		trial.Verdict = Remind
	case source == rule.Tool:
		trial.Verdict = Deny
	default:
		trial.Verdict = Interrupt
	}
	return trial
}

// cut splits text at findings, which are in order and may overlap.
func cut(text string, findings []check.Finding) []Piece {
	var pieces []Piece
	done := 0
	for _, f := range findings[:min(len(findings), maxMarks)] {
		if start := max(f.Start, done); start < f.End {
			pieces = append(pieces, Piece{Text: text[done:start]}, Piece{Text: text[start:f.End], Match: true})
			done = f.End
		}
	}
	if pieces == nil {
		return nil
	}
	return append(pieces, Piece{Text: text[done:]})
}
