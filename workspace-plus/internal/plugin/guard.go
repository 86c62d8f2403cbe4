package plugin

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"dshgo/pkg/confine"
	"dshgo/pkg/dsh"
	"dshgo/pkg/toolcall"
	"dshgo/workspace-plus/internal/lookalike"
	"dshgo/workspace-plus/internal/table"
)

func (s *services) beforeWrite(ctx context.Context, call dsh.Call, arguments json.RawMessage) (dsh.Decision, error) {
	w := s.labelled(ctx, call.Session.Dir)
	if !w.Enabled || len(w.Dirs) == 0 {
		return dsh.Decision{}, nil
	}
	files := changedFiles(call.Tool, arguments)
	if len(files) > 0 {
		w = w.Inspect()
	}
	var siblings, reasons []string
	for _, file := range files {
		match, found := lookalike.Find(w, confine.Abs(cmp.Or(call.Session.WorkDir, call.Session.Dir), file))
		if !found || slices.Contains(siblings, match.Sibling) {
			continue
		}
		siblings = append(siblings, match.Sibling)
		if s.guard.Stop(call.Session.ID, match.Sibling, arguments) {
			reasons = append(reasons, table.LookAlike(match.Sibling, match.Labelled))
		}
	}
	return dsh.Decision{Deny: strings.Join(reasons, "\n")}, nil
}

func changedFiles(tool string, arguments json.RawMessage) []string {
	parts, _ := toolcall.Parse(tool, arguments) // a call too large to read runs unguarded: this is no security boundary
	var files []string
	for _, part := range parts {
		if part.ChangesFile() && part.Path != "" {
			files = append(files, part.Path)
		}
	}
	return slices.Compact(files)
}
