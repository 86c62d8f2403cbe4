package plugin

import (
	"context"
	"errors"

	"dshgo/pkg/dsh"
	"dshgo/recowork-dsh/internal/refusal"
	"dshgo/recowork-dsh/internal/roots"
	"dshgo/recowork-dsh/internal/scaffold"
	"dshgo/recowork-dsh/internal/status"
	"dshgo/recowork-dsh/internal/task"
)

func (s service) methods() []dsh.Method {
	return []dsh.Method{
		method("overview", s.overview),
		method("dashboard", s.dashboard),
		method("importable", s.importable),
		method("previewImport", s.previewImport),
		method("create", confirmed(s.create)),
		method("import", confirmed(s.importProject)),
	}
}

// method lets the page word a refusal in its own language.
func method[In, Out any](name string, handle func(context.Context, In) (Out, error)) dsh.Method {
	return dsh.NewMethod(name, func(ctx context.Context, in In) (Out, error) {
		out, err := handle(ctx, in)
		if err != nil {
			return out, forPage(err)
		}
		return out, nil
	})
}

func forPage(err error) *dsh.Error {
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return &dsh.Error{Message: refused.Message, Code: refused.Code, Params: map[string]string{"subject": refused.Subject}}
	}
	return &dsh.Error{Message: err.Error()}
}

type confirmedOrder struct {
	order
	Confirmed bool `json:"confirmed"`
}

func confirmed(write func(context.Context, order) (scaffold.Result, error)) func(context.Context, confirmedOrder) (scaffold.Result, error) {
	return func(ctx context.Context, in confirmedOrder) (scaffold.Result, error) {
		if !in.Confirmed {
			return scaffold.Result{}, refusal.New("not-confirmed", in.Destination, "writing to %q was not confirmed")
		}
		return write(ctx, in.order)
	}
}

type dashboard struct {
	Status status.Report `json:"status"`
	// Tasks are in the order of the status's actions.
	Tasks []task.Task `json:"tasks"`
	// Staged tells whether this kind of workspace has stages and open questions.
	Staged bool `json:"staged"`
}

func (s service) dashboard(_ context.Context, in place) (dashboard, error) {
	report, err := s.status(in)
	if err != nil {
		return dashboard{}, err
	}
	// The page shows only the documents' names.
	for i := range report.Documents {
		report.Documents[i].Content = ""
	}
	return dashboard{Status: report, Tasks: task.ForReport(report, in.Root, in.Destination), Staged: report.Choice.Layout().Questions != ""}, nil
}

type rootRequest struct {
	Root string `json:"root"`
}

func (s service) importable(_ context.Context, in rootRequest) (roots.Listing, error) {
	root, err := s.roots.Open(in.Root)
	if err != nil {
		return roots.Listing{}, err
	}
	defer func() { _ = root.Close() }()
	return roots.Importable(root)
}
