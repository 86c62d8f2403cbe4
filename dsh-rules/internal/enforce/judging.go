package enforce

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/judge"
	"dshgo/dsh-rules/internal/rule"
)

const (
	judgeTimeout = time.Minute
	// verdictWait is how long the end of a turn waits. A later verdict comes with the next turn.
	verdictWait = 5 * time.Second
	// Under "judge: auto", a judge that fails this often in a row is left alone.
	maxJudgeFailures = 3
)

// judging holds a conversation's output on its way through the judge, which runs beside it.
type judging struct {
	waiting  []judgeCase
	running  []chan struct{}
	failures int
}

type judgeCase struct {
	judge.Case
	rule *rule.Rule
}

// cases returns the questions that apply to a text. A question rule's conditions are a prefilter.
func (r *ruleset) cases(subject rule.Subject, text string) []judgeCase {
	if len(r.questions) == 0 || strings.TrimSpace(text) == "" {
		return nil
	}
	prefiltered := addHits(nil, r.checker.For(subject, func(c *rule.Rule) bool { return c.Question != "" }).First(text), "")
	output := judge.Output{Kind: string(subject.Source), Path: subject.Path, Text: text}
	if subject.Source == rule.Tool {
		output.Kind = "tool call: " + subject.Tools[0]
	}
	var cases []judgeCase
	for _, question := range r.questions {
		unfiltered := len(question.Conditions)+len(question.ASTConditions) == 0 && question.Covers(subject)
		if unfiltered || slices.ContainsFunc(prefiltered, func(h hit) bool { return h.rule == question }) {
			cases = append(cases, judgeCase{judge.Case{Question: question.Question, Output: output}, question})
		}
	}
	return cases
}

// startJudging sends all that one step produced in one go.
func (c *Conversation) startJudging(ctx context.Context) {
	cases := slices.DeleteFunc(c.judging.waiting, func(waiting judgeCase) bool { return !c.isDue(Reminder, waiting.rule) })
	c.judging.waiting = nil
	if len(cases) == 0 || c.judgeGivenUp() {
		return
	}
	done := make(chan struct{})
	c.judging.running = append(c.judging.running, done)
	go func() {
		defer close(done)
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), judgeTimeout)
		defer cancel()
		plain := make([]judge.Case, len(cases))
		for i, one := range cases {
			plain[i] = one.Case
		}
		broken, err := judge.Decide(ctx, c.host.Ask, plain)
		c.takeVerdicts(done, cases, broken, err)
	}()
}

func (c *Conversation) judgeGivenUp() bool {
	return c.enforcer.config.Judge == catalog.JudgeAuto && c.judging.failures >= maxJudgeFailures
}

func (c *Conversation) takeVerdicts(done chan struct{}, cases []judgeCase, broken []int, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	// Cloned, because the end of a turn may be waiting on the old list.
	c.judging.running = slices.DeleteFunc(slices.Clone(c.judging.running), func(other chan struct{}) bool { return other == done })
	for _, i := range broken {
		c.reminders = addHit(c.reminders, hit{rule: cases[i].rule, path: cases[i].Output.Path})
	}
	if err == nil {
		c.judging.failures = 0
		return
	}
	c.judging.failures++
	var asked []hit
	for _, one := range cases {
		asked = addHit(asked, hit{rule: one.rule})
	}
	warning := fmt.Sprintf("The judge could not check %s: %v.", namesOf(asked), err)
	if c.judgeGivenUp() {
		warning += " It is not asked again in this conversation; `judge: on` keeps asking."
	}
	c.warnings = append(c.warnings, warning)
}

func awaitVerdicts(ctx context.Context, running []chan struct{}) {
	ctx, cancel := context.WithTimeout(ctx, verdictWait)
	defer cancel()
	for _, done := range running {
		select {
		case <-done:
		case <-ctx.Done():
		}
	}
}
