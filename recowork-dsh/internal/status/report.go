// Package status reports where a workspace stands, from its manifest and a fixed set of documents.
package status

import (
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/template"
)

// Report has the fields of RecoWork's own status tool. Those that it adds are left out when empty.
type Report struct {
	Operation   string     `json:"operation"`
	Destination string     `json:"destination"`
	Manifest    Metadata   `json:"manifest"`
	Workflow    Workflow   `json:"workflow"`
	Health      Health     `json:"health"`
	Deck        Deck       `json:"deck"`
	Documents   []Document `json:"documents"`

	// Choice is how the workspace was read, which an old manifest does not spell out.
	Choice template.Choice `json:"-"`
}

// Metadata is the manifest without its list of files.
type Metadata struct {
	SchemaVersion   any                 `json:"schema_version"`
	Template        string              `json:"template"`
	Target          string              `json:"target"`
	Locale          string              `json:"locale"`
	TemplateVersion string              `json:"template_version"`
	TargetVersion   string              `json:"target_version"`
	RecoWorkVersion string              `json:"recowork_version"`
	GeneratedAt     string              `json:"generated_at"`
	Generator       *manifest.Generator `json:"generator,omitempty"`
}

// Workflow is the short answer to "where are we?".
type Workflow struct {
	// Stage is nil until somebody has set it.
	Stage *string `json:"stage"`
	// NextActions are the first open questions.
	NextActions []string `json:"nextActions"`
	// NextStep is what the plan, or the learning progress, says comes next.
	NextStep string `json:"nextStep,omitempty"`
}

// Health says how much of the workspace could be read, and what differs from its manifest.
type Health struct {
	Manifest            bool     `json:"manifest"`
	SchemaVersion       any      `json:"schemaVersion"`
	RecognizedDocuments int      `json:"recognizedDocuments"`
	ExpectedDocuments   int      `json:"expectedDocuments"`
	MissingDocuments    []string `json:"missingDocuments"`
	// ModifiedManagedFiles counts EditedFiles and DeletedFiles. The user's own documents are not managed.
	ModifiedManagedFiles int       `json:"modifiedManagedFiles"`
	EditedFiles          []string  `json:"editedFiles,omitempty"`
	DeletedFiles         []string  `json:"deletedFiles,omitempty"`
	Problems             []Problem `json:"problems,omitempty"`
}

// Problem is something that was skipped or cut, and why.
type Problem struct {
	Path    string `json:"path"`
	Code    string `json:"code"`
	Message string `json:"message"`
}

// Deck is what the cockpit's dashboard draws.
type Deck struct {
	Stage *string `json:"stage"`
	// StageStep is the stage's place among the workflow's four, from 1, if its wording tells.
	StageStep int `json:"stageStep,omitempty"`
	// BlockingCount is the number of open questions, which may exceed those in Actions.
	BlockingCount   int          `json:"blockingCount"`
	PrimaryActionID string       `json:"primaryActionId"`
	Actions         []Action     `json:"actions"`
	Progress        Completeness `json:"progress"`
	Memory          []Fact       `json:"memory"`
	Learning        *Learning    `json:"learning,omitempty"`
}

// ActionKind is what an [Action] asks of the agent.
type ActionKind string

// The kinds of action.
const (
	Orient          ActionKind = "orient"
	ResolveQuestion ActionKind = "resolve-question"
	Review          ActionKind = "review"
)

// Action is something that the user can hand to the agent.
type Action struct {
	ID   string     `json:"id"`
	Kind ActionKind `json:"kind"`
	// Item, Impact and NextStep are the cells of an open question.
	Item     string `json:"item,omitempty"`
	Impact   string `json:"impact,omitempty"`
	NextStep string `json:"nextStep,omitempty"`
}

// Completeness says whether all the expected documents are there.
type Completeness struct {
	RecognizedDocuments int  `json:"recognizedDocuments"`
	ExpectedDocuments   int  `json:"expectedDocuments"`
	Complete            bool `json:"complete"`
}

// Fact is a point of the brief.
type Fact struct {
	Text   string `json:"text"`
	Source string `json:"source"`
	// Topic is the headings, and the bullet, that it stands under.
	Topic string `json:"topic,omitempty"`
}

// Learning sums up the progress table of a learning workspace.
type Learning struct {
	Total       int `json:"total"`
	Completed   int `json:"completed"`
	InProgress  int `json:"inProgress"`
	NeedsReview int `json:"needsReview"`
	NotStarted  int `json:"notStarted"`
	// Current is the unit in progress, else the first to review, else the first not started.
	Current string `json:"current,omitempty"`
}

// Document is the beginning of one of the workspace's fixed documents.
type Document struct {
	Path      string `json:"path"`
	Content   string `json:"content"`
	Truncated bool   `json:"truncated"`
}
