package plugin

import (
	"context"
	"encoding/json"

	"dshgo/pkg/dsh"
	"dshgo/recowork-dsh/internal/roots"
)

const protocolText = `RecoWork keeps a project's brief, open questions, stage and working methods in plain documents. A folder with an rw-manifest.json is a RecoWork workspace.
- Call recowork_init or recowork_import only when the user explicitly asks to create or import a workspace.
- Before durable work in a workspace, call recowork_status. Then read its AGENTS.md and the working methods that it names (role contract and document standard, in methods/ or 工作方法/), and follow them.
- Reading the status gives no permission to edit. Never guess a root, and never work around a refusal of these tools.
`

// protocol changes only with the config, so it never spoils the model's prompt cache.
func (s service) protocol() dsh.Prompt {
	listed, _ := json.Marshal(s.roots) // Strings always encode.
	text := protocolText + "Allowed roots: " + string(listed)
	if len(s.roots) == 0 {
		text = protocolText + "No root is allowed yet. The user can allow one with: " + roots.SetupCommand()
	}
	return dsh.Prompt{
		Name:  "recowork-dsh:workflow-protocol",
		Order: 120,
		Text:  func(context.Context, dsh.Session) (string, error) { return text, nil },
	}
}
