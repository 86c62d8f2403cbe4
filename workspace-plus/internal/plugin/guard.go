package plugin

import (
	"cmp"
	"context"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"dshgo/pkg/dsh"
	"dshgo/workspace-plus/internal/lookalike"
	"dshgo/workspace-plus/internal/table"
)

func (s *services) beforeWrite(ctx context.Context, call dsh.Call, arguments json.RawMessage) (dsh.Decision, error) {
	w := s.labelled(ctx, call.Session.Dir)
	if !w.Enabled || len(w.Dirs) == 0 {
		return dsh.Decision{}, nil
	}
	w = w.Inspect()
	var siblings, reasons []string
	for _, file := range writtenFiles(call.Tool, arguments) {
		if !filepath.IsAbs(file) {
			file = filepath.Join(cmp.Or(call.Session.WorkDir, call.Session.Dir), file)
		}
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

// writtenFiles returns the files that a call of one of DSH's editing tools changes.
func writtenFiles(tool string, arguments json.RawMessage) []string {
	var fields struct {
		FilePath string `json:"file_path"`
		Path     string `json:"path"`
		Command  string `json:"command"`
		Patch    string `json:"input"`
	}
	if json.Unmarshal(arguments, &fields) != nil {
		return nil // the tool will refuse such arguments itself
	}
	switch tool {
	case "apply_patch":
		return patchedFiles(fields.Patch)
	case "str_replace_editor":
		if fields.Command == "view" {
			return nil
		}
		return []string{fields.Path}
	}
	return []string{fields.FilePath}
}

func patchedFiles(patch string) []string {
	var files []string
	for line := range strings.Lines(patch) {
		for _, header := range []string{"*** Add File:", "*** Update File:", "*** Delete File:", "*** Move to:"} {
			if file, found := strings.CutPrefix(line, header); found {
				files = append(files, strings.TrimSpace(file))
			}
		}
	}
	return files
}
