package dsh

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"dshgo/pkg/dsh/internal/jsonrpc"
)

// manifest tells the bridge what to register in DSH.
type manifest struct {
	Protocol        int       `json:"protocol"`
	Name            string    `json:"name"`
	Version         string    `json:"version"`
	Tools           []Tool    `json:"tools,omitempty"`
	Commands        []Command `json:"commands,omitempty"`
	Prompts         []Prompt  `json:"prompts,omitempty"`
	SettingsCard    string    `json:"settingsCard,omitempty"`
	BeforeToolNames []string  `json:"beforeToolNames,omitempty"`
	// Methods lists the protocol methods that the plugin answers.
	Methods []string `json:"methods"`
}

// register routes the protocol's methods to the features that exist, and describes them.
func register(conn *jsonrpc.Conn, plugin Plugin, f Features) manifest {
	m := manifest{
		Protocol: ProtocolVersion, Name: plugin.Name, Version: plugin.Version,
		Tools: f.Tools, Commands: f.Commands, Prompts: f.Prompts,
		SettingsCard: f.SettingsCard, BeforeToolNames: f.BeforeToolNames,
		Methods: []string{},
	}
	offer := func(exists bool, method string, handler jsonrpc.Handler) {
		if exists {
			conn.Handle(method, handler)
			m.Methods = append(m.Methods, method)
		}
	}
	offer(len(f.Tools) > 0, "tool/run", jsonrpc.Typed(f.runTool))
	offer(len(f.Commands) > 0, "command/run", jsonrpc.Typed(f.runCommand))
	offer(len(f.Prompts) > 0, "prompt/texts", jsonrpc.Typed(f.promptTexts))
	offer(len(f.Methods) > 0, "web/call", jsonrpc.Typed(f.callMethod))
	offer(f.BeforeTool != nil, "tool/before", jsonrpc.Typed(f.beforeTool))
	offer(f.BeforeStep != nil, "step/before", jsonrpc.Typed(f.BeforeStep))
	offer(f.TurnEnd != nil, "turn/end", jsonrpc.Typed(f.TurnEnd))
	offer(f.WritableRoots != nil, "sandbox/roots", jsonrpc.Typed(f.WritableRoots))
	if f.Gate != nil {
		g := &gate{start: f.Gate}
		conn.Handle("gate/open", jsonrpc.Typed(g.open))
		conn.HandleInOrderIf(isQuickFeed, "gate/feed", jsonrpc.Typed(g.feed))
		conn.Handle("gate/close", jsonrpc.Typed(g.close))
		m.Methods = append(m.Methods, "gate/open", "gate/feed", "gate/close")
	}
	return m
}

// isQuickFeed picks out the usual delta, for which waking threads for a goroutine would cost more
// than the check. A block's last piece may be small too, but brings the checks of the whole block.
func isQuickFeed(params json.RawMessage) bool {
	return len(params) < 1<<10 && !bytes.Contains(params, []byte(`"last":true`))
}

type toolParams struct {
	Call      Call            `json:"call"`
	Arguments json.RawMessage `json:"arguments"`
}

func (f *Features) runTool(ctx context.Context, p toolParams) (any, error) {
	i := slices.IndexFunc(f.Tools, func(t Tool) bool { return t.Name == p.Call.Tool })
	if i < 0 {
		return nil, fmt.Errorf("no tool is named %q", p.Call.Tool)
	}
	return f.Tools[i].Run(ctx, p.Call, p.Arguments)
}

func (f *Features) beforeTool(ctx context.Context, p toolParams) (Decision, error) {
	return f.BeforeTool(ctx, p.Call, p.Arguments)
}

type commandParams struct {
	Session Session `json:"session"`
	Name    string  `json:"name"`
	Input   string  `json:"input"`
}

func (f *Features) runCommand(ctx context.Context, p commandParams) (string, error) {
	i := slices.IndexFunc(f.Commands, func(c Command) bool { return c.Name == p.Name })
	if i < 0 {
		return "", fmt.Errorf("no command is named %q", p.Name)
	}
	return f.Commands[i].Run(ctx, p.Session, p.Input)
}

func (f *Features) promptTexts(ctx context.Context, session Session) ([]string, error) {
	texts := make([]string, len(f.Prompts))
	for i, prompt := range f.Prompts {
		var err error
		if texts[i], err = prompt.Text(ctx, session); err != nil {
			return nil, err
		}
	}
	return texts, nil
}

type methodParams struct {
	Method string          `json:"method"`
	Params json.RawMessage `json:"params"`
}

// callMethod puts a failure inside the result, because DSH hides the details of a thrown one.
func (f *Features) callMethod(ctx context.Context, p methodParams) (map[string]any, error) {
	i := slices.IndexFunc(f.Methods, func(m Method) bool { return m.Name == p.Method })
	if i < 0 {
		return map[string]any{"error": Error{Code: "unknown-method", Message: fmt.Sprintf("no method is named %q", p.Method)}}, nil
	}
	result, err := f.Methods[i].Run(ctx, p.Params)
	if err == nil {
		return map[string]any{"result": result}, nil
	}
	var failure Error
	if detailed, ok := errors.AsType[*Error](err); ok {
		failure = *detailed
	}
	failure.Message = err.Error()
	return map[string]any{"error": failure}, nil
}
