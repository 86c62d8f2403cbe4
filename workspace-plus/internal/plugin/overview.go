package plugin

import (
	"context"
	"path/filepath"

	"dshgo/workspace-plus/internal/folders"
)

type overviewRequest struct {
	// WithOthers adds the workspaces that have labels but that DSH does not list.
	WithOthers bool `json:"withOthers,omitempty"`
}

// overview is what the settings page and the buttons show.
type overview struct {
	Workspaces  []summary `json:"workspaces"`
	Others      []summary `json:"others"`
	File        string    `json:"file"`
	FileProblem string    `json:"fileProblem,omitempty"`
	Warnings    []string  `json:"warnings,omitempty"`
}

type summary struct {
	folders.Switch
	// ID is DSH's, and empty for a workspace that it does not list.
	ID    string `json:"id,omitempty"`
	Title string `json:"title"`
	Count int    `json:"count"`
}

func (s *services) overview(ctx context.Context, r overviewRequest) (overview, error) {
	answer, known := s.ask(ctx)
	view := overview{Workspaces: []summary{}, Others: []summary{}, File: s.store.Path()}
	if problem := s.store.Problem(); problem != nil {
		view.FileProblem = problem.Error()
	}
	shown := map[string]bool{}
	for _, listed := range answer.List {
		w := s.store.Workspace(listed.Path, known)
		shown[w.Path] = true
		view.Workspaces = append(view.Workspaces, summary{Switch: w.Switch, ID: listed.ID, Title: listed.Title, Count: len(w.Dirs)})
	}
	if !r.WithOthers {
		return view, nil
	}
	var stored []folders.Workspace
	stored, view.Warnings = s.store.Stored(known)
	for _, w := range stored {
		if !shown[w.Path] && len(w.Dirs) > 0 {
			view.Others = append(view.Others, summary{Switch: w.Switch, Title: filepath.Base(w.Path), Count: len(w.Dirs)})
		}
	}
	return view, nil
}
