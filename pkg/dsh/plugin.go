// Package dsh lets a Go program be a DeepSeek Harness plugin. The program declares what it
// offers as [Features]; [Serve] speaks to the bridge, which registers them in DSH.
//
// Every handler may be called concurrently. Tests need no process: call [Plugin.Start] with
// a [Host] of their own, then the handlers.
package dsh

import (
	"context"
	"encoding/json"
)

// Plugin is one executable's side of the protocol.
type Plugin struct {
	Name    string
	Version string
	// Start gets the profile row's config, which is "{}" when there is none. It runs again
	// after every restart, and DSH waits for it, so it must be quick. An error keeps the
	// plugin off and is shown to the user.
	Start func(ctx context.Context, host Host, config json.RawMessage) (Features, error)
}

// Features is all that a plugin offers. What is left empty is not registered in DSH.
type Features struct {
	Tools    []Tool
	Commands []Command
	Prompts  []Prompt
	Methods  []Method

	// SettingsCard names the card that the browser half draws under Settings → Plugins.
	SettingsCard string

	// BeforeTool decides on a tool call before it runs, also inside run_code. If it fails,
	// a plugin with a Gate denies the call and any other lets it run.
	BeforeTool func(ctx context.Context, call Call, arguments json.RawMessage) (Decision, error)
	// BeforeToolNames limits BeforeTool to these tools. Empty means all.
	BeforeToolNames []string

	// BeforeStep returns notices for the model request that is about to be made.
	BeforeStep func(ctx context.Context, session Session) ([]Notice, error)
	// TurnEnd returns notices to show below the final answer. They cause no model request.
	TurnEnd func(ctx context.Context, session Session) ([]Notice, error)

	// WritableRoots returns the real, existing directories that the session may write to
	// besides its own. It is asked before every step, where DSH can grant them.
	WritableRoots func(ctx context.Context, session Session) ([]string, error)

	// Gate is given each model response of a conversation before the user sees it. Two gates
	// delay each other, so only one installed plugin may have one.
	Gate func(ctx context.Context, session Session) (Response, error)

	// Stop runs once, when the bridge has gone.
	Stop func()
}

// Prompt is text that is asked for before every step. It reaches the model literally.
type Prompt struct {
	// Name is unique in DSH, so it begins with the plugin's name.
	Name  string `json:"name"`
	Order int    `json:"order"`
	// Context sends the text as runtime context, a message that is repeated only when it
	// changes, and not as a section of the system prompt.
	Context bool `json:"context,omitempty"`
	// Text adds nothing when it returns "".
	Text func(ctx context.Context, session Session) (string, error) `json:"-"`
}

// Command is a slash command.
type Command struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	// Hint describes what may follow the name.
	Hint string                                                                   `json:"hint,omitempty"`
	Run  func(ctx context.Context, session Session, input string) (string, error) `json:"-"`
}

// Decision is the answer of [Features.BeforeTool]. The zero value lets the call run.
type Decision struct {
	// Deny is the reason that the model is given in place of a result.
	Deny string `json:"deny,omitempty"`
	// Notices follow the call's result, whether it was denied, failed or succeeded.
	Notices []Notice `json:"notices,omitempty"`
}

// Notice is a message to the model that the chat shows as one row.
type Notice struct {
	// Summary labels the row. DSH allows 120 characters, and the rest is cut.
	Summary string `json:"summary"`
	Text    string `json:"text"`
	// Data is logged with the message, is not sent to the model, and comes back in [History].
	Data any `json:"data,omitempty"`
}
