// Package enforce applies a workspace's rules to a conversation: it stops output, denies tool
// calls, gives reminders and attaches rules to files.
package enforce

import (
	"context"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/check"
	"dshgo/dsh-rules/internal/rule"
)

// What falls out of these caches is rebuilt from the rule files and the conversation's log.
const (
	maxConversations = 256
	maxRulesets      = 16
)

// Enforcer serves all conversations of one process.
type Enforcer struct {
	store  *catalog.Store
	config catalog.TTSR
	// count is told of each delivery of a rule.
	count func(workspace, rule string)

	mu            sync.Mutex
	conversations *lru.Cache[string, *Conversation]
	rulesets      *lru.Cache[workspaceKey, *ruleset]
}

type workspaceKey struct {
	dir   string
	agent catalog.Agent
}

// New makes an enforcer of the rules in store.
func New(store *catalog.Store, count func(workspace, rule string)) *Enforcer {
	// lru.New fails only for a size below 1.
	conversations, _ := lru.New[string, *Conversation](maxConversations)
	rulesets, _ := lru.New[workspaceKey, *ruleset](maxRulesets)
	return &Enforcer{store: store, config: store.Config().TTSR, count: count, conversations: conversations, rulesets: rulesets}
}

// Conversation returns the state of the conversation id, in the workspace dir. A call that
// belongs to none has an empty id, and always starts afresh.
func (e *Enforcer) Conversation(id, dir string, agent catalog.Agent, host Host) *Conversation {
	e.mu.Lock()
	defer e.mu.Unlock()
	c, ok := e.conversations.Get(id)
	if !ok || id == "" || c.workspace != (workspaceKey{dir, agent}) {
		c = &Conversation{enforcer: e, workspace: workspaceKey{dir, agent}, host: host}
		e.conversations.Add(id, c)
	}
	return c
}

// ruleset is a catalog with what is worked out once for it.
type ruleset struct {
	*catalog.Catalog
	checker *check.Checker
	// guards are the rules that can interrupt, and toolGuards those that can stop a tool call.
	guards, toolGuards []*rule.Rule
	questions          []*rule.Rule
}

func (e *Enforcer) load(ctx context.Context, key workspaceKey) (*ruleset, error) {
	cat, err := e.store.Load(ctx, key.dir, key.agent)
	if err != nil {
		return nil, err
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	previous, ok := e.rulesets.Get(key)
	if ok && previous.Catalog == cat {
		return previous, nil
	}

	rules := &ruleset{Catalog: cat}
	// The automata stay warm when only other kinds of rule have changed.
	if ok && slices.Equal(previous.Stream, cat.Stream) {
		rules.checker = previous.checker
	} else {
		rules.checker = check.New(cat.Stream)
	}
	for _, r := range cat.Stream {
		switch {
		case r.Question != "":
			rules.questions = append(rules.questions, r)
		case r.CanInterrupt():
			rules.guards = append(rules.guards, r)
			if r.Mode.Interrupts(rule.Tool) && looksAtTools(r) {
				rules.toolGuards = append(rules.toolGuards, r)
			}
		}
	}
	e.rulesets.Add(key, rules)
	return rules, nil
}

func looksAtTools(r *rule.Rule) bool {
	return r.Scope == nil || slices.ContainsFunc(r.Scope, func(t rule.ScopeToken) bool { return t.Source == rule.Tool })
}

// interrupts and reminds split the rules that a pattern decides, by what a match in source does.
func interrupts(r *rule.Rule, source rule.Source) bool {
	return r.Question == "" && r.Mode.Interrupts(source)
}

func reminds(r *rule.Rule, source rule.Source) bool {
	return r.Question == "" && !r.Mode.Interrupts(source)
}
