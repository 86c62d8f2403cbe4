package enforce

import (
	"crypto/sha256"
	"encoding/hex"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/rule"
)

// PastRecord is the [Record] of a notice in the conversation's log.
type PastRecord struct {
	Record
	Turn int
	// Visible is false once the notice has been compacted away.
	Visible bool
}

// memory is what has been delivered in a conversation. The log is its only source, so a restart,
// a resume, a fork and a cancelled delivery all come out right.
type memory struct {
	turn int
	// fired holds the last turn of each delivery. An edited rule has a new hash, and starts afresh.
	fired map[firing]int
	// seen holds the rule bodies that the model can read in this request, and attached those that
	// it will get with the next one.
	seen, attached map[string]bool
	// denied holds the denials that this response has had a row for.
	denied map[string]bool
	told   map[string]bool
}

type firing struct {
	event Event
	hash  string
}

func newMemory(turn int, records []PastRecord) *memory {
	m := &memory{
		turn: turn, fired: map[firing]int{},
		seen: map[string]bool{}, attached: map[string]bool{}, denied: map[string]bool{}, told: map[string]bool{},
	}
	for _, record := range records {
		for _, key := range record.Warnings {
			m.told[key] = true
		}
		for _, r := range record.Rules {
			switch {
			case record.Event != Attachment:
				m.fired[firing{record.Event, r.Hash}] = record.Turn
			case record.Visible:
				m.seen[r.Hash] = true
			}
		}
	}
	return m
}

// isDue needs the conversation's lock.
func (c *Conversation) isDue(event Event, r *rule.Rule) bool {
	config, m := c.enforcer.config, c.memory
	if event == Interrupt && config.RepeatMode == catalog.RepeatAlways {
		return true
	}
	turn, fired := m.fired[firing{event, r.Hash()}]
	return !fired || config.RepeatMode == catalog.RepeatAfterGap && m.turn-turn >= config.RepeatGap
}

func (m *memory) fire(event Event, r *rule.Rule) { m.fired[firing{event, r.Hash()}] = m.turn }

// untold returns the warnings that are new to this conversation, and takes them as told.
func (m *memory) untold(warnings []string) []string {
	var fresh []string
	for _, warning := range warnings {
		if key := warningKey(warning); !m.told[key] {
			m.told[key] = true
			fresh = append(fresh, warning)
		}
	}
	return fresh
}

func warningKey(warning string) string {
	sum := sha256.Sum256([]byte(warning))
	return hex.EncodeToString(sum[:8])
}
