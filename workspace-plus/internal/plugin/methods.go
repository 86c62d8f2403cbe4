package plugin

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"dshgo/pkg/dsh"
	"dshgo/workspace-plus/internal/codeworkspace"
	"dshgo/workspace-plus/internal/folders"
	"dshgo/workspace-plus/internal/mention"
)

// request holds the parameters of every method that is about one workspace.
type request struct {
	Workspace string `json:"workspace"`
	// Label names the folder to update or remove.
	Label  string         `json:"label,omitempty"`
	Change folders.Change `json:"change,omitzero"`
	// Path is a folder to suggest a label for, or a file to import.
	Path    string `json:"path,omitempty"`
	Query   string `json:"query,omitempty"`
	Enabled bool   `json:"enabled,omitempty"`

	labels   folders.Workspace
	known    folders.Default
	canGrant bool
}

type dialogView struct {
	folders.Workspace
	CanGrant bool `json:"canGrant"`
}

func (s *services) methods() []dsh.Method {
	return []dsh.Method{
		dsh.NewMethod("overview", s.overview),
		method(s, "labels", func(_ context.Context, r request) (dialogView, error) {
			return dialogView{Workspace: r.labels.Inspect(), CanGrant: r.canGrant}, nil
		}),
		method(s, "suggest", func(_ context.Context, r request) (string, error) { return r.labels.Suggest(r.Path), nil }),
		method(s, "importable", func(_ context.Context, r request) ([]string, error) { return codeworkspace.Near(r.Workspace), nil }),
		method(s, "complete", func(ctx context.Context, r request) (mention.Menu, error) {
			return s.finder.Complete(ctx, r.labels, r.Query)
		}),
		method(s, "add", func(_ context.Context, r request) (folders.Result, error) {
			if r.Change.Label == nil && r.Change.Path != nil {
				r.Change.Label = new(r.labels.Suggest(*r.Change.Path))
			}
			return s.store.Add(r.Workspace, r.Change)
		}),
		method(s, "update", func(_ context.Context, r request) (folders.Result, error) {
			return s.store.Update(r.Workspace, r.Label, r.Change)
		}),
		method(s, "remove", func(_ context.Context, r request) (folders.Result, error) {
			return s.store.Remove(r.Workspace, r.Label)
		}),
		method(s, "import", func(_ context.Context, r request) (folders.Imported, error) {
			return s.store.Import(r.Workspace, r.Path)
		}),
		method(s, "switch", func(_ context.Context, r request) (folders.Result, error) {
			return s.store.SetEnabled(r.Workspace, r.known, r.Enabled)
		}),
	}
}

// method admits a request, runs it, and hands a refusal to the page with its field and code.
func method[Out any](s *services, name string, handle func(context.Context, request) (Out, error)) dsh.Method {
	return dsh.NewMethod(name, func(ctx context.Context, r request) (out Out, err error) {
		if err := s.admit(ctx, &r); err != nil {
			return out, err
		}
		out, err = handle(ctx, r)
		if refusal, ok := errors.AsType[*folders.Refusal](err); ok {
			err = &dsh.Error{Message: refusal.Message, Code: refusal.Code, Field: refusal.Field}
		}
		return out, err
	})
}

// admit lets a page reach only the workspaces that DSH lists or that already have labels.
func (s *services) admit(ctx context.Context, r *request) error {
	if !filepath.IsAbs(r.Workspace) {
		return fmt.Errorf("the workspace %q is not an absolute path", r.Workspace)
	}
	answer, known := s.ask(ctx)
	r.labels, r.known, r.canGrant = s.store.Workspace(r.Workspace, known), known, answer.CanGrantRoots
	listed := func(w dsh.Workspace) bool { return w.Path == r.Workspace || w.Path == r.labels.Path }
	switch {
	case len(r.labels.Dirs) == 0 && !slices.ContainsFunc(answer.List, listed):
		return &dsh.Error{Code: "not-a-workspace", Message: r.Workspace + " has no labels and is not one of DSH's workspaces"}
	case r.Change.Writable != nil && *r.Change.Writable && !r.canGrant:
		return errCannotGrant
	}
	return nil
}
