// Package manifest reads and writes rw-manifest.json, the file that marks a
// folder as a RecoWork workspace and records what was generated in it.
package manifest

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"dshgo/pkg/textfile"
	"dshgo/recowork-dsh/internal/template"
)

// FileName is the manifest's name in a workspace.
const FileName = "rw-manifest.json"

// Manifest has its fields in the order in which RecoWork writes them.
type Manifest struct {
	Tool string `json:"tool"`
	// SchemaVersion is 2 today. Older manifests have another number, a string or none.
	SchemaVersion   any              `json:"schema_version"`
	RecoWorkVersion string           `json:"recowork_version"`
	Template        template.ID      `json:"template"`
	TemplateVersion string           `json:"template_version"`
	Target          string           `json:"target"`
	TargetVersion   string           `json:"target_version"`
	Locale          template.Locale  `json:"locale"`
	GeneratedAt     string           `json:"generated_at"`
	Files           map[string]Entry `json:"files"`
	AgentBlock      *AgentBlock      `json:"agent_block,omitempty"`
	Generator       *Generator       `json:"generator,omitempty"`
}

// Ownership says whether `rw upgrade` may replace a file.
type Ownership string

// The owners of a generated file.
const (
	OwnedByTarget   Ownership = "target"
	OwnedByTemplate Ownership = "template"
	OwnedByMethods  Ownership = "methods"
	// OwnedByUser files are there to be edited, and are never replaced.
	OwnedByUser Ownership = "workspace"
)

// Entry records one generated file.
type Entry struct {
	Ownership    Ownership `json:"ownership"`
	SourceHash   string    `json:"source_hash"`
	BaselineHash string    `json:"baseline_hash"`
	// UserModified follows from the ownership alone: it does not track edits.
	UserModified bool `json:"user_modified"`
}

// AgentBlock records RecoWork's part of an AGENTS.md that belongs to the project.
type AgentBlock struct {
	Path         string          `json:"path"`
	Markers      Markers         `json:"markers"`
	SourceHash   string          `json:"source_hash"`
	BaselineHash string          `json:"baseline_hash"`
	Template     template.ID     `json:"template"`
	Target       string          `json:"target"`
	Locale       template.Locale `json:"locale"`
}

// Markers are the lines around an [AgentBlock].
type Markers struct {
	Start string `json:"start"`
	End   string `json:"end"`
}

// Generator names the program that wrote the texts, where that was not RecoWork.
type Generator struct {
	Name    string `json:"name"`
	Version string `json:"version"`
}

// Hash is the digest that a manifest records.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Matches reports whether raw is the text that was hashed. Git and editors change
// line ends and byte order marks on their own, so those do not count as edits.
func Matches(hash string, raw []byte) bool {
	is := func(data []byte) bool { return strings.EqualFold(hash, Hash(data)) }
	if is(raw) {
		return true
	}
	text := textfile.Decode(raw)
	return is([]byte(text)) || is([]byte(strings.ReplaceAll(text, "\n", "\r\n")))
}
