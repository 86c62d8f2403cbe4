package model

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
)

// A Kind tells apart the reasons for which DSH calls the model.
type Kind string

// Each kind of request has a script of its own.
const (
	Main       Kind = "main"
	Subagent   Kind = "subagent"
	Title      Kind = "title"
	Compaction Kind = "compaction"
	// Judge is a plugin's own call, which belongs to no session.
	Judge Kind = "judge"
)

// A Request is one call that the model received.
type Request struct {
	// Number counts requests of all kinds from 1.
	Number    int
	Kind      Kind
	SessionID string
	Model     string
	// System is the system prompt; Messages holds all other messages.
	System   string
	Messages []Message
	Tools    []Tool
	// Body is the JSON as it arrived.
	Body []byte

	answered chan struct{}
	sent     int
	cut      bool
}

// A Message is one entry of a request's history.
type Message struct {
	Role      string     `json:"role"`
	Content   string     `json:"content"`
	Reasoning string     `json:"reasoning_content"`
	ToolCalls []ToolCall `json:"tool_calls"`
}

// A ToolCall is a call in an assistant message of the history.
type ToolCall struct {
	ID       string `json:"id"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"`
	} `json:"function"`
}

// A Tool is one that the model was offered.
type Tool struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Parameters  json.RawMessage `json:"parameters"`
}

func readRequest(r *http.Request) (*Request, error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	var wire struct {
		Model    string    `json:"model"`
		Messages []Message `json:"messages"`
		Tools    []struct {
			Function Tool `json:"function"`
		} `json:"tools"`
	}
	if err := json.Unmarshal(body, &wire); err != nil {
		return nil, fmt.Errorf("the request to %s is no chat completion: %w", r.URL.Path, err)
	}
	request := &Request{
		SessionID: r.Header.Get("X-Deepseek-Harness-Session-Id"), Model: wire.Model,
		Messages: wire.Messages, Body: body, answered: make(chan struct{}),
	}
	if len(wire.Messages) > 0 && wire.Messages[0].Role == "system" {
		request.System, request.Messages = wire.Messages[0].Content, wire.Messages[1:]
	}
	for _, tool := range wire.Tools {
		request.Tools = append(request.Tools, tool.Function)
	}
	request.Kind = request.classify(r.Header)
	return request, nil
}

func (r *Request) classify(header http.Header) Kind {
	switch {
	case header.Get("X-Deepseek-Harness-Compact") != "":
		return Compaction
	case r.SessionID == "":
		return Judge
	case len(r.Tools) == 0:
		return Title
	case strings.Contains(r.Text(), "You are a delegated subagent"):
		return Subagent
	default:
		return Main
	}
}

// Text returns all that the model can read, tool definitions aside.
func (r *Request) Text() string {
	parts := []string{r.System}
	for _, message := range r.Messages {
		parts = append(parts, message.Reasoning, message.Content)
		for _, call := range message.ToolCalls {
			parts = append(parts, call.Function.Arguments)
		}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
}

// Contents returns the text of each message with a role: user, assistant or tool.
func (r *Request) Contents(role string) []string {
	var contents []string
	for _, message := range r.Messages {
		if message.Role == role {
			contents = append(contents, message.Content)
		}
	}
	return contents
}

// ToolResults returns the results of all tool calls so far, oldest first.
func (r *Request) ToolResults() []string { return r.Contents("tool") }

// Tool returns the offered tool with this name, or nil.
func (r *Request) Tool(name string) *Tool {
	if i := slices.IndexFunc(r.Tools, func(tool Tool) bool { return tool.Name == name }); i >= 0 {
		return &r.Tools[i]
	}
	return nil
}

// Sent waits for the reply to end, and returns how many deltas went out.
func (r *Request) Sent() int {
	<-r.answered
	return r.sent
}

// Cut waits for the reply to end, and reports whether the client closed the
// request first. Without Wait or AwaitClose a reply outruns any client.
func (r *Request) Cut() bool {
	<-r.answered
	return r.cut
}
