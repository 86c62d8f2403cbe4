package plugin

import (
	"context"
	"encoding/json"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/enforce"
	"dshgo/pkg/dsh"
)

// judgeMaxTokens leaves room for a model whose reasoning cannot be switched off.
const judgeMaxTokens = 4096

func agentOf(session dsh.Session) catalog.Agent {
	if session.Subagent {
		return catalog.Sub
	}
	return catalog.Main
}

func (s *services) conversation(session dsh.Session) *enforce.Conversation {
	return s.enforcer.Conversation(session.ID, session.Dir, agentOf(session), conversationHost{s, session.ID})
}

func (s *services) prompt(ctx context.Context, session dsh.Session) (string, error) {
	return s.conversation(session).Prompt(ctx)
}

func (s *services) beforeStep(ctx context.Context, session dsh.Session) ([]dsh.Notice, error) {
	notices, err := s.conversation(session).BeforeStep(ctx, session.Preset == "minimal")
	return toNotices(notices), err
}

func (s *services) turnEnd(ctx context.Context, session dsh.Session) ([]dsh.Notice, error) {
	notices, err := s.conversation(session).TurnEnd(ctx)
	return toNotices(notices), err
}

func (s *services) beforeTool(ctx context.Context, call dsh.Call, arguments json.RawMessage) (dsh.Decision, error) {
	ruling, err := s.conversation(call.Session).CheckCall(ctx, enforce.Call{
		Tool: call.Tool, Arguments: arguments, WorkDir: call.Session.WorkDir,
		Approve: func(ctx context.Context, reason string) (string, error) {
			approval, err := s.host.Approve(ctx, call, reason)
			switch approval {
			case dsh.Approved:
				return "", err
			case dsh.Rejected:
				return "The user did not approve, so nothing was written.", err
			default:
				return "That needs the user's approval, and nobody can be asked here. Nothing was written; tell the user what to change.", err
			}
		},
	})
	return dsh.Decision{Deny: ruling.Deny, Notices: toNotices(ruling.Notices)}, err
}

func toNotice(n enforce.Notice) dsh.Notice {
	return dsh.Notice{Summary: n.Summary, Text: n.Text, Data: n.Record}
}

func toNotices(notices []enforce.Notice) []dsh.Notice {
	converted := make([]dsh.Notice, len(notices))
	for i, n := range notices {
		converted[i] = toNotice(n)
	}
	return converted
}

type conversationHost struct {
	*services
	sessionID string
}

func (h conversationHost) History(ctx context.Context) (int, []enforce.PastRecord, error) {
	// Another plugin may run a tool outside any conversation.
	if h.sessionID == "" {
		return 0, nil, nil
	}
	history, err := h.host.History(ctx, h.sessionID)
	var records []enforce.PastRecord
	for _, notice := range history.Notices {
		past := enforce.PastRecord{Turn: notice.Turn, Visible: notice.Visible}
		// A record that cannot be read only means that its rule is delivered again.
		if json.Unmarshal(notice.Data, &past.Record) == nil {
			records = append(records, past)
		}
	}
	return history.Turn, records, err
}

func (h conversationHost) Ask(ctx context.Context, system, prompt string) (string, error) {
	config := h.store.Config().TTSR
	return h.host.Complete(ctx, dsh.Completion{
		SessionID: h.sessionID, Provider: config.JudgeProvider, Model: config.JudgeModel,
		System: system, Prompt: prompt, MaxTokens: judgeMaxTokens,
	})
}
