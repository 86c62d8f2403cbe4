package plugin

import (
	"context"
	"errors"

	"dshgo/dsh-rules/internal/author"
	"dshgo/dsh-rules/internal/page"
	"dshgo/pkg/dsh"
)

// methods are what the Rules page can call.
func (s *services) methods() []dsh.Method {
	p := &page.Service{Store: s.store, Ledger: s.ledger, WorkspaceDir: s.workspaceDir}
	return []dsh.Method{
		pageMethod("overview", p.Overview),
		pageMethod("read", p.Read),
		pageMethod("try", p.Try),
		pageMethod("create", p.Create),
		pageMethod("save", p.Save),
		pageMethod("delete", p.Delete),
		pageMethod("restore", p.Restore),
		pageMethod("switch", p.Switch),
		pageMethod("mode", p.Mode),
	}
}

func (s *services) workspaceDir(ctx context.Context, id string) (string, error) {
	workspaces, err := s.host.Workspaces(ctx)
	if err != nil {
		return "", err
	}
	for _, workspace := range workspaces.List {
		if workspace.ID == id {
			return workspace.Path, nil
		}
	}
	return "", page.ErrUnknownWorkspace
}

// pageMethod gives a handler's errors the field or code by which the page places and words them.
func pageMethod[In, Out any](name string, handle func(context.Context, In) (Out, error)) dsh.Method {
	return dsh.NewMethod(name, func(ctx context.Context, in In) (Out, error) {
		out, err := handle(ctx, in)
		if refusal, ok := errors.AsType[*author.FieldError](err); ok {
			return out, &dsh.Error{Message: refusal.Message.EN, Field: refusal.Field, Params: map[string]string{"zh": refusal.Message.ZH}}
		}
		for code, kind := range map[string]error{
			"conflict": author.ErrConflict, "not-found": author.ErrNotFound, "unknown-workspace": page.ErrUnknownWorkspace,
		} {
			if errors.Is(err, kind) {
				return out, &dsh.Error{Message: err.Error(), Code: code}
			}
		}
		return out, err
	})
}
