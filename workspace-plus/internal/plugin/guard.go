package plugin

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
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
	files := changedFiles(call, arguments)
	if len(files) > 0 {
		w = w.Inspect()
	}
	var siblings, reasons []string
	for _, file := range files {
		match, found := lookalike.Find(w, file)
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

func changedFiles(call dsh.Call, arguments json.RawMessage) []string {
	parts, _ := toolcall.Parse(call.Tool, arguments) // a call too large to read runs unguarded: this is no security boundary
	var files []string
	for _, part := range parts {
		if !part.ChangesFile() || part.Path == "" {
			continue
		}
		file := confine.Abs(cmp.Or(call.Session.WorkDir, call.Session.Dir), part.Path)
		// A program such as cp makes no folders, so where there is none its target was only a guess.
		if _, err := os.Stat(filepath.Dir(file)); err == nil || part.Text != "" || call.Tool != "bash" {
			files = append(files, file)
		}
	}
	return slices.Compact(files)
}
