package dsh

// SandboxMode is what DSH lets a conversation write.
type SandboxMode string

// DSH's permission modes. A DSH without a sandbox reports FullAccess.
const (
	ReadOnly       SandboxMode = "read-only"
	WorkspaceWrite SandboxMode = "workspace-write"
	FullAccess     SandboxMode = "danger-full-access"
)

// Session is a conversation as it stands at one call. ID is empty when DSH calls on behalf
// of no conversation; the directories are then the process's.
type Session struct {
	ID string `json:"id"`
	// Dir is the workspace. It never changes, so state is keyed on it.
	Dir string `json:"dir"`
	// WorkDir is what relative paths in tool calls start from. Newer DSH can move it.
	WorkDir  string      `json:"workDir"`
	Subagent bool        `json:"subagent,omitempty"`
	Preset   string      `json:"preset,omitempty"`
	Sandbox  SandboxMode `json:"sandbox"`
	// CanGrantRoots tells whether this DSH honours [Features.WritableRoots].
	CanGrantRoots bool `json:"canGrantRoots,omitempty"`
}

// Call identifies one tool call.
type Call struct {
	Session Session `json:"session"`
	ID      string  `json:"id"`
	Tool    string  `json:"tool"`
}
