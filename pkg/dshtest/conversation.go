package dshtest

import (
	"slices"
)

// A Conversation is a session of DSH Web, driven through its API.
type Conversation struct {
	ID  string
	web *Web
}

// Conversation starts a conversation in the workspace of a folder.
func (w *Web) Conversation(dir string) *Conversation {
	w.host.t.Helper()
	var created struct {
		ID string `json:"sessionId"`
	}
	Check(w.host.t, w.Call("session.create", object{"workspaceId": w.Workspace(dir)}, &created))
	return w.Resume(created.ID)
}

// Resume returns an existing conversation, also one of an earlier process.
func (w *Web) Resume(id string) *Conversation { return &Conversation{ID: id, web: w} }

// Prompt sends a message, waits for its turn to end and returns that turn's events.
func (c *Conversation) Prompt(text string) Events {
	c.web.host.t.Helper()
	return c.Send(text)()
}

// Send sends a message to an idle conversation. The function that it returns
// waits for the turn to end, and returns the turn's events.
func (c *Conversation) Send(text string) (wait func() Events) {
	t := c.web.host.t
	t.Helper()
	next := 0
	if before := c.Events(); len(before) > 0 {
		next = before[len(before)-1].Seq + 1
	}
	Check(t, c.web.Call("session.prompt", object{"sessionId": c.ID, "mode": "queue", "content": []object{{"type": "text", "text": text}}}, nil))
	return func() (turn Events) {
		t.Helper()
		c.web.await("the turn ends", func() bool {
			turn = slices.DeleteFunc(c.Events(), func(event Event) bool { return event.Seq < next })
			return len(turn.OfType("turn/end")) > 0
		})
		return turn
	}
}

// Cancel stops the running turn, as the user would. Any goroutine may call it.
func (c *Conversation) Cancel() error {
	return c.web.Call("session.cancel", object{"sessionId": c.ID}, nil)
}

// A CommandResult is the answer to a slash command.
type CommandResult struct {
	// Kind is "success" or "error".
	Kind string `json:"kind"`
	Text string `json:"text"`
}

// Command runs a slash command, such as "/compact".
func (c *Conversation) Command(line string) CommandResult {
	t := c.web.host.t
	t.Helper()
	var execution struct {
		Result CommandResult `json:"result"`
	}
	Check(t, c.web.Call("commands/execute", object{"args": object{"agentId": c.ID, "line": line, "images": []object{}}}, &execution))
	if execution.Result.Kind == "" {
		t.Fatalf("DSH knows no command %q", line)
	}
	return execution.Result
}

// Events returns the conversation's events, as the page gets them.
func (c *Conversation) Events() Events {
	c.web.host.t.Helper()
	var history struct {
		Entries []struct {
			Event Event `json:"event"`
		} `json:"events"`
	}
	Check(c.web.host.t, c.web.Call("session.history", object{"sessionId": c.ID, "maxMessages": 10_000}, &history))
	events := make(Events, len(history.Entries))
	for i, entry := range history.Entries {
		events[i] = entry.Event
	}
	return events
}
