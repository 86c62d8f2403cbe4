package enforce

import (
	"context"
	"fmt"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/check"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/toolcall"
)

// Stop ends a response: with Retry the model answers again, with Fail the turn is over.
type Stop struct {
	Retry *Notice
	// Keep leaves the text before the match in the history.
	Keep bool
	Fail string
}

// Response checks one model response. It is not safe for concurrent use.
type Response struct {
	conversation *Conversation
	rules        *ruleset
	workDir      string
	// stopped keeps one response from being counted twice, when two of its blocks match.
	stopped *Stop
}

// Respond begins a model response. workDir is where its tool calls' relative paths start.
func (c *Conversation) Respond(ctx context.Context, workDir string) (*Response, error) {
	remembered, err := c.recall(ctx)
	if err != nil {
		return nil, err
	}
	unlock, err := c.lock(ctx)
	if err != nil {
		return nil, err
	}
	defer unlock()
	if remembered.turn != c.memory.turn {
		c.retries = 0
	}
	c.memory = remembered
	return &Response{conversation: c, rules: c.rules, workDir: workDir}, nil
}

// Watches reports whether output from source has to be checked before it is shown.
func (r *Response) Watches(source rule.Source) bool {
	if source == rule.Tool {
		return len(r.rules.toolGuards) > 0 || r.rules.HasAttachments()
	}
	return !r.armed(r.prose(source)).Empty()
}

// Reviews reports whether Review has a use for prose from source.
func (r *Response) Reviews(source rule.Source) bool {
	subject := r.prose(source)
	for _, candidate := range r.rules.Stream {
		if !interrupts(candidate, source) && candidate.Covers(subject) {
			return true
		}
	}
	return false
}

// Review takes a block of prose that reached the user, for the rules that only remind.
func (r *Response) Review(source rule.Source, text string) {
	subject := r.prose(source)
	findings := r.rules.checker.For(subject, func(candidate *rule.Rule) bool { return reminds(candidate, source) }).First(text)
	cases := r.rules.cases(subject, text)

	c := r.conversation
	c.mu.Lock()
	defer c.mu.Unlock()
	c.reminders = addHits(c.reminders, findings, "")
	c.judging.waiting = append(c.judging.waiting, cases...)
}

// Finish says that the response got through.
func (r *Response) Finish() {
	r.conversation.mu.Lock()
	defer r.conversation.mu.Unlock()
	r.conversation.retries = 0
}

func (r *Response) prose(source rule.Source) rule.Subject {
	return rule.Subject{Source: source, Root: r.rules.Dir}
}

// armed selects the rules that would interrupt the subject now.
func (r *Response) armed(subject rule.Subject) *check.Selection {
	return r.rules.checker.For(subject, r.isArmed(subject.Source))
}

func (r *Response) isArmed(source rule.Source) func(*rule.Rule) bool {
	return func(candidate *rule.Rule) bool {
		if !interrupts(candidate, source) {
			return false
		}
		r.conversation.mu.Lock()
		defer r.conversation.mu.Unlock()
		return r.conversation.isDue(Interrupt, candidate)
	}
}

func (r *Response) interrupt(hits []hit) *Stop {
	if r.stopped != nil {
		return r.stopped
	}
	c := r.conversation
	c.mu.Lock()
	defer c.mu.Unlock()
	notice := c.deliver(Interrupt, hits)
	if c.retries++; c.retries <= r.rules.Config.TTSR.MaxRetries {
		return r.retry(notice)
	}
	r.stopped = &Stop{Fail: fmt.Sprintf(
		"dsh-rules ended this turn: the model was stopped %d times in a row, last by the rule %s. The text that matched was withheld. Reword the request, or change the rule.",
		c.retries, namesOf(hits))}
	return r.stopped
}

// attach gives the model the rules of a file before it writes there. The model has done nothing
// wrong, so this does not count towards the retry cap.
func (r *Response) attach(hits []hit) *Stop {
	notice := r.conversation.deliver(Attachment, hits)
	notice.Text += "\n\nYour response was stopped before any of its tool calls ran, so that you could read this first. Make the calls again, following these rules."
	return r.retry(notice)
}

func (r *Response) retry(notice Notice) *Stop {
	r.stopped = &Stop{Retry: &notice, Keep: r.rules.Config.TTSR.ContextMode == catalog.ContextKeep}
	return r.stopped
}

func tooLarge(what string) *Stop {
	return &Stop{Fail: fmt.Sprintf("dsh-rules stopped %s that it cannot check: %v.", what, toolcall.ErrTooLarge)}
}

// ProseBlock checks text or reasoning as it streams.
type ProseBlock struct {
	response *Response
	stream   *check.Stream
	length   int
}

// Prose begins a block of text or reasoning.
func (r *Response) Prose(source rule.Source) *ProseBlock {
	return &ProseBlock{response: r, stream: r.armed(r.prose(source)).Stream(r.rules.Config.TTSR.HoldBack)}
}

// Write returns how many bytes of the block may be shown by now.
func (b *ProseBlock) Write(text string, last bool) (cleared int, stop *Stop) {
	if b.length += len(text); b.length > toolcall.MaxBytes {
		return b.stream.Releasable(), tooLarge("an answer")
	}
	findings := b.stream.Write(text)
	if last {
		findings = append(findings, b.stream.Close()...)
	}
	if len(findings) > 0 {
		stop = b.response.interrupt(addHits(nil, findings, ""))
	}
	return b.stream.Releasable(), stop
}
