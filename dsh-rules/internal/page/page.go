// Package page answers the Rules page in DSH Web.
//
// Any local process can call it, so a request names a workspace by DSH's id and a rule by
// its name, and never holds a path that is opened.
package page

import (
	"context"
	"errors"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/ledger"
	"dshgo/dsh-rules/internal/rule"
)

// ErrUnknownWorkspace marks an id that DSH does not list.
var ErrUnknownWorkspace = errors.New("DSH lists no such workspace")

// Service has one method for each thing that the page asks.
type Service struct {
	Store  *catalog.Store
	Ledger *ledger.Ledger
	// WorkspaceDir returns the folder of a workspace that DSH lists, or ErrUnknownWorkspace.
	WorkspaceDir func(ctx context.Context, id string) (string, error)
}

// InWorkspace is part of most requests. An empty id means the user's rules and the built-ins.
type InWorkspace struct {
	Workspace string `json:"workspace"`
}

// Named is a request about one rule. An empty name means a rule that is not written yet.
type Named struct {
	InWorkspace
	Name string `json:"name"`
}

// Done is the answer to a write.
type Done struct{}

func (s *Service) load(ctx context.Context, in InWorkspace) (*catalog.Catalog, error) {
	var dir string
	if in.Workspace != "" {
		var err error
		if dir, err = s.WorkspaceDir(ctx, in.Workspace); err != nil {
			return nil, err
		}
	}
	return s.Store.Load(ctx, dir, catalog.Main)
}

// SwitchRequest turns built-in rules on or off.
type SwitchRequest struct {
	Names []string `json:"names"`
	On    bool     `json:"on"`
}

// Switch applies in every workspace, from the next step.
func (s *Service) Switch(_ context.Context, in SwitchRequest) (Done, error) {
	return Done{}, s.Store.SetEnabled(in.Names, in.On)
}

// ModeRequest overrides the mode of built-in rules. An empty mode removes the override.
type ModeRequest struct {
	Names []string  `json:"names"`
	Mode  rule.Mode `json:"mode"`
}

// Mode applies in every workspace, from the next step.
func (s *Service) Mode(_ context.Context, in ModeRequest) (Done, error) {
	return Done{}, s.Store.SetMode(in.Names, in.Mode)
}
