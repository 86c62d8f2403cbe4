package enforce

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/terminal"
	"dshgo/pkg/toolcall"
)

// Call is a tool call that is about to run.
type Call struct {
	Tool      string
	Arguments []byte
	WorkDir   string
	// Approve asks the user. It returns why the call may not run, or "".
	Approve func(ctx context.Context, reason string) (refusal string, err error)
}

// Ruling is the decision on a call.
type Ruling struct {
	// Deny is the reason why the call must not run, or "".
	Deny string
	// Notices follow the call's result.
	Notices []Notice
}

// CheckCall is the last check before a tool runs. It sees what the gate cannot, such as the calls
// inside run_code, and it denies whatever repeatMode says.
func (c *Conversation) CheckCall(ctx context.Context, call Call) (Ruling, error) {
	unlock, err := c.lock(ctx)
	if err != nil {
		return Ruling{}, err
	}
	rules := c.rules
	unlock()

	parts, err := toolcall.Parse(call.Tool, call.Arguments)
	if err != nil {
		return uncheckable(rules, call.Tool, err), nil
	}
	places := newPlaces(call.Tool, rules.Dir, call.WorkDir)
	if hits := rules.match(places, parts, func(r *rule.Rule) bool { return interrupts(r, rule.Tool) }); len(hits) > 0 {
		return c.deny(hits), nil
	}
	if ruling := c.requireAttachments(rules, places, parts); ruling.Deny != "" {
		return ruling, nil
	}
	if reason := threats(rules, places, parts); reason != "" {
		if refusal, err := call.Approve(ctx, reason); refusal != "" || err != nil {
			return Ruling{Deny: reason + " " + refusal}, err
		}
	}
	return Ruling{Notices: c.afterCall(rules, places, parts)}, nil
}

// deny gives a rule one row for each response, since a program may repeat a denied call in a loop.
func (c *Conversation) deny(hits []hit) Ruling {
	c.mu.Lock()
	defer c.mu.Unlock()
	notice := c.deliver(Denial, hits)
	if c.memory.denied[notice.Summary] {
		return Ruling{Deny: notice.Text}
	}
	c.memory.denied[notice.Summary] = true
	return Ruling{Deny: notice.Text, Notices: []Notice{notice}}
}

func uncheckable(rules *ruleset, tool string, cause error) Ruling {
	problem := fmt.Sprintf("dsh-rules cannot check this call of %s: %v.", tool, cause)
	if len(rules.guards) > 0 {
		return Ruling{Deny: problem + " It was not run. Make it as smaller, simpler calls."}
	}
	return Ruling{Notices: []Notice{warningNotice([]string{problem}, nil)}}
}

func (c *Conversation) requireAttachments(rules *ruleset, places *places, parts []toolcall.Part) Ruling {
	c.mu.Lock()
	defer c.mu.Unlock()
	unseen := rules.attachments(places, parts, toolcall.Writes, c.memory.seen)
	if len(unseen) == 0 {
		return Ruling{}
	}
	return Ruling{
		Deny:    fmt.Sprintf("Nothing was written. This file has rules that you have not read yet (%s). They follow this result; make the call again after reading them.", namesOf(unseen)),
		Notices: c.attach(unseen),
	}
}

// attach returns the notice, if any, for the rules that are not on their way already.
func (c *Conversation) attach(hits []hit) []Notice {
	var fresh []hit
	for _, h := range hits {
		if !c.memory.attached[h.rule.BodyHash()] {
			c.memory.attached[h.rule.BodyHash()] = true
			fresh = append(fresh, h)
		}
	}
	if len(fresh) == 0 {
		return nil
	}
	return []Notice{c.deliver(Attachment, fresh)}
}

// threats says which of the changed files decide what is enforced.
func threats(rules *ruleset, places *places, parts []toolcall.Part) string {
	var reasons []string
	asked := map[place]bool{}
	for _, part := range parts {
		change := place{part.Effect, part.Path}
		if !part.ChangesFile() || part.Path == "" || asked[change] {
			continue
		}
		asked[change] = true
		if why, ok := rules.Threat(places.absolute(part.Path), part.Effect == toolcall.Removes); ok {
			reasons = append(reasons, terminal.Line(part.Path+": "+why))
		}
	}
	return strings.Join(slices.Compact(reasons), " ")
}

func (c *Conversation) afterCall(rules *ruleset, places *places, parts []toolcall.Part) []Notice {
	// A rule whose reminder is spent is not matched, which may save a parse.
	quiet := rules.match(places, parts, func(r *rule.Rule) bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		return reminds(r, rule.Tool) && c.isDue(Reminder, r)
	})
	var cases []judgeCase
	for _, part := range parts {
		for _, subject := range places.subjects(part) {
			cases = append(cases, rules.cases(subject, part.Text)...)
		}
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	c.judging.waiting = append(c.judging.waiting, cases...)
	return append(c.attach(rules.attachments(places, parts, toolcall.Reads, c.memory.seen)), c.remind(quiet)...)
}
