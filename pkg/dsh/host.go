package dsh

import (
	"context"
	"encoding/json"

	"dshgo/pkg/dsh/internal/jsonrpc"
)

// Host is what a plugin can ask of DSH.
type Host interface {
	// Approve asks the user about a running tool call. Under full access nobody is asked.
	Approve(ctx context.Context, call Call, reason string) (Approval, error)
	// Complete makes a model call that belongs to no conversation and passes no gate.
	Complete(ctx context.Context, request Completion) (string, error)
	// Workspaces answers afresh each time: DSH's registry may be mounted at any moment.
	Workspaces(ctx context.Context) (Workspaces, error)
	// History reads this plugin's notices back from a conversation's log.
	History(ctx context.Context, sessionID string) (History, error)
}

// Approval is the outcome of asking the user.
type Approval string

// The outcomes of [Host.Approve].
const (
	Approved Approval = "approved"
	Rejected Approval = "rejected"
	// Unavailable means that nobody can be asked, as in a headless run or a subagent.
	Unavailable Approval = "unavailable"
)

// Completion is one question to a model.
type Completion struct {
	// SessionID names the conversation whose provider and model stand in for empty ones.
	SessionID string `json:"sessionId"`
	Provider  string `json:"provider,omitempty"`
	Model     string `json:"model,omitempty"`
	System    string `json:"system"`
	Prompt    string `json:"prompt"`
	MaxTokens int    `json:"maxTokens"`
}

// Workspaces is DSH's list of workspaces, which is empty in a headless run.
type Workspaces struct {
	List []Workspace `json:"list"`
	// DefaultPath is the default workspace, on a DSH that has one.
	DefaultPath string `json:"defaultPath,omitempty"`
	// DefaultPending means that there may be a default workspace, but DSH cannot say yet.
	DefaultPending bool `json:"defaultPending,omitempty"`
	// CanGrantRoots is [Session.CanGrantRoots], for callers that have no session.
	CanGrantRoots bool `json:"canGrantRoots,omitempty"`
}

// Workspace is a project folder that the user has opened in DSH Web.
type Workspace struct {
	ID    string `json:"id"`
	Path  string `json:"path"`
	Title string `json:"title"`
}

// History is a plugin's own trace in a conversation. It survives restarts and resumes.
type History struct {
	// Turn is the current turn, counted from 1.
	Turn    int          `json:"turn"`
	Notices []PastNotice `json:"notices"`
}

// PastNotice is a logged [Notice] that had Data.
type PastNotice struct {
	Data json.RawMessage `json:"data"`
	Turn int             `json:"turn"`
	// Visible is false once compaction has taken the notice from the model's sight.
	Visible bool `json:"visible"`
}

type bridgeHost struct{ conn *jsonrpc.Conn }

func (h bridgeHost) Approve(ctx context.Context, call Call, reason string) (Approval, error) {
	// DSH rejects these two unasked, which would read as the user's refusal.
	switch {
	case call.Session.Sandbox == FullAccess:
		return Approved, nil
	case call.Session.Subagent:
		return Unavailable, nil
	}
	return jsonrpc.Call[Approval](ctx, h.conn, "host/approve", map[string]any{"call": call, "reason": reason})
}

func (h bridgeHost) Complete(ctx context.Context, request Completion) (string, error) {
	return jsonrpc.Call[string](ctx, h.conn, "host/complete", request)
}

func (h bridgeHost) Workspaces(ctx context.Context) (Workspaces, error) {
	return jsonrpc.Call[Workspaces](ctx, h.conn, "host/workspaces", struct{}{})
}

func (h bridgeHost) History(ctx context.Context, sessionID string) (History, error) {
	return jsonrpc.Call[History](ctx, h.conn, "host/history", map[string]string{"sessionId": sessionID})
}
