package enforce

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/rule"
)

// Host is what DSH does for one conversation.
type Host interface {
	// History returns the current turn and the records of the notices so far.
	History(ctx context.Context) (turn int, records []PastRecord, err error)
	// Ask puts a question to the judging model.
	Ask(ctx context.Context, system, prompt string) (string, error)
}

// Conversation is safe for concurrent use: DSH runs tool calls in parallel.
type Conversation struct {
	enforcer  *Enforcer
	workspace workspaceKey
	host      Host

	mu sync.Mutex
	// rules stays the same for a whole step, so that a response cannot switch off a rule
	// with one tool call and break it with the next.
	rules *ruleset
	// guards are the interrupting rules of the last step. Unlike rules, they outlast the turn.
	guards []*rule.Rule
	memory *memory
	// retries counts the interrupts since a response last got through.
	retries int
	// Reminders and warnings wait here for the next step or the end of the turn.
	reminders []hit
	warnings  []string
	judging   judging
}

// Prompt begins a step: it reads the rule files again, and returns the system prompt's section.
func (c *Conversation) Prompt(ctx context.Context) (string, error) {
	rules, err := c.enforcer.load(ctx, c.workspace)
	if err != nil {
		return "", err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if !slices.Equal(c.guards, rules.guards) {
		c.warnings = append(c.warnings, changedGuards(c.guards, rules.guards)...)
	}
	c.rules, c.guards = rules, rules.guards
	return rules.Prompt, nil
}

func changedGuards(before, after []*rule.Rule) []string {
	now := make(map[string]*rule.Rule, len(after))
	for _, r := range after {
		now[r.Name] = r
	}
	var changes []string
	for _, old := range before {
		switch current := now[old.Name]; {
		case current == nil:
			changes = append(changes, fmt.Sprintf("The rule %s no longer interrupts: it was removed, switched off or changed during this conversation.", old.Name))
		case current.Hash() != old.Hash():
			changes = append(changes, fmt.Sprintf("The interrupting rule %s was changed during this conversation.", old.Name))
		}
	}
	return changes
}

// BeforeStep returns what the next request must carry. promptDropped tells that DSH will not
// send the text that Prompt returned.
func (c *Conversation) BeforeStep(ctx context.Context, promptDropped bool) ([]Notice, error) {
	unlock, err := c.lock(ctx)
	if err != nil {
		return nil, err
	}
	defer unlock()
	c.startJudging(ctx)

	standing := c.rules.Notices
	if promptDropped && c.rules.Prompt != "" {
		standing = append([]string{"This preset sends no plugin text, so always-on rules and the rulebook do not reach the model. Stream and glob rules still apply."}, standing...)
	}
	// The user reads the main conversation, and has been told there.
	if c.workspace.agent != catalog.Main {
		standing = nil
	}
	return c.takeWaiting(standing), nil
}

// TurnEnd returns what is still to be said, after a short wait for the judge.
func (c *Conversation) TurnEnd(ctx context.Context) ([]Notice, error) {
	unlock, err := c.lock(ctx)
	if err != nil {
		return nil, err
	}
	c.startJudging(ctx)
	running := c.judging.running
	unlock()

	awaitVerdicts(ctx, running)
	c.mu.Lock()
	defer c.mu.Unlock()
	// An idle conversation would otherwise keep outdated rules and their automata alive.
	c.rules = nil
	return c.takeWaiting(nil), nil
}

// takeWaiting also says those of the standing warnings that have not been said yet.
func (c *Conversation) takeWaiting(standing []string) []Notice {
	var notices []Notice
	if fresh := c.memory.untold(standing); len(fresh)+len(c.warnings) > 0 {
		notices = append(notices, warningNotice(append(c.warnings, fresh...), fresh))
	}
	notices = append(notices, c.remind(c.reminders)...)
	c.reminders, c.warnings = nil, nil
	return notices
}

// remind returns the notice, if any, for those of the hits whose reminder is due.
func (c *Conversation) remind(hits []hit) []Notice {
	var due []hit
	for _, h := range hits {
		if c.isDue(Reminder, h.rule) {
			c.memory.fire(Reminder, h.rule)
			due = append(due, h)
		}
	}
	if len(due) == 0 {
		return nil
	}
	return []Notice{c.deliver(Reminder, due)}
}

// deliver counts the hits and words them.
func (c *Conversation) deliver(event Event, hits []hit) Notice {
	for _, h := range hits {
		c.enforcer.count(c.workspace.dir, h.rule.Name)
	}
	return ruleNotice(event, hits)
}

// lock makes sure that rules and memory are there, which they are not after a restart.
func (c *Conversation) lock(ctx context.Context) (unlock func(), err error) {
	c.mu.Lock()
	if c.memory == nil {
		c.mu.Unlock()
		remembered, err := c.recall(ctx)
		if err != nil {
			return nil, err
		}
		c.mu.Lock()
		c.memory = cmp.Or(c.memory, remembered)
	}
	if c.rules == nil {
		if c.rules, err = c.enforcer.load(ctx, c.workspace); err != nil {
			c.mu.Unlock()
			return nil, err
		}
		if c.guards == nil {
			c.guards = c.rules.guards
		}
	}
	return c.mu.Unlock, nil
}

// recall must run without the lock: DSH's answer may be queued behind a call that needs it.
func (c *Conversation) recall(ctx context.Context) (*memory, error) {
	turn, records, err := c.host.History(ctx)
	if err != nil {
		return nil, fmt.Errorf("reading the conversation's log: %w", err)
	}
	return newMemory(turn, records), nil
}
