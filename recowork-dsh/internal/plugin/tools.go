package plugin

import (
	"context"
	"errors"

	"dshgo/pkg/dsh"
	"dshgo/recowork-dsh/internal/scaffold"
	"dshgo/recowork-dsh/internal/status"
)

func (s service) tools() []dsh.Tool {
	return []dsh.Tool{
		dsh.NewTool("recowork_init",
			"Create a RecoWork workspace in a missing or empty folder. Templates: idea-to-project (explore an idea, then deliver it), "+
				"learning-engineering (a personal course), web-design-standard (rules for web pages).",
			writing(s.create)),
		dsh.NewTool("recowork_status",
			"Read a RecoWork workspace's stage, open questions, health and key documents. Changes nothing.",
			func(_ context.Context, _ dsh.Call, in place) (status.Report, error) { return s.status(in) }),
		dsh.NewTool("recowork_import",
			"Add RecoWork to an existing, non-empty project. Adds only missing files, and a marked block at the end of an existing AGENTS.md.",
			writing(s.importProject)),
	}
}

// writing makes a tool honour the read-only mode, since DSH's sandbox does not hold plugins.
func writing(write func(context.Context, order) (scaffold.Result, error)) func(context.Context, dsh.Call, order) (scaffold.Result, error) {
	return func(ctx context.Context, call dsh.Call, in order) (scaffold.Result, error) {
		if call.Session.Sandbox == dsh.ReadOnly {
			return scaffold.Result{}, errors.New("this conversation is in read-only mode, so nothing was written; the user can change its permission mode")
		}
		return write(ctx, in)
	}
}
