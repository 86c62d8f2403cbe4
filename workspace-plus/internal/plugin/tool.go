package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"dshgo/pkg/dsh"
	"dshgo/workspace-plus/internal/folders"
	"dshgo/workspace-plus/internal/report"
	"dshgo/workspace-plus/internal/table"
)

// toolArguments has no way to mark a folder writable: that is for the user alone.
type toolArguments struct {
	Action    string  `json:"action"              jsonschema:"enum=list,enum=add,enum=remove,enum=update"`
	Label     string  `json:"label,omitempty"     jsonschema_description:"Required except for list. Up to 32 letters of any script, digits, '.', '_' or '-'; case is ignored."`
	Path      string  `json:"path,omitempty"      jsonschema_description:"Absolute path of an existing folder. Required for add."`
	Note      *string `json:"note,omitempty"      jsonschema_description:"One short line on what the folder holds. On update, an empty note clears it."`
	NewLabel  string  `json:"new_label,omitempty" jsonschema_description:"On update, renames the label."`
	Workspace string  `json:"workspace,omitempty" jsonschema_description:"Absolute path. Default: this conversation's directory."`
}

func (s *services) tool() dsh.Tool {
	return dsh.NewTool("workspace_dirs",
		"List or change this workspace's labelled folders: short names, such as backend, by which the user refers to other folders. "+
			"Change them when the user asks. A label grants no write access.",
		s.runTool)
}

func (s *services) runTool(ctx context.Context, call dsh.Call, arguments toolArguments) (string, error) {
	w := s.workspace(ctx, cmp.Or(folders.Absolute(call.Session.Dir, arguments.Workspace), call.Session.Dir))
	switch {
	case w.Pending:
		return "", errors.New("DSH has not yet said which workspace is its default, where labels are off; try again shortly")
	case !w.Enabled:
		return "", fmt.Errorf("labels are switched off in %s; only the user can switch them on, with /dirs on or under Settings > workspace+", table.Quote(w.Path))
	case arguments.Action == "list":
		reader := readerOf(call.Session)
		// What is outside or writable for another workspace is not so for this conversation.
		reader.Sandboxed = reader.Sandboxed && folders.SamePath(w.Path, call.Session.Dir)
		return table.List(w, reader), w.Check()
	case strings.TrimSpace(arguments.Label) == "":
		return "", fmt.Errorf("%s needs a label", arguments.Action)
	}
	// The new table reaches the model with the next step, so the result does not repeat it.
	lines, err := s.editByTool(w.Path, arguments)
	return strings.Join(lines, "\n"), err
}

func (s *services) editByTool(workspace string, arguments toolArguments) ([]string, error) {
	change := folders.Change{Path: unlessBlank(arguments.Path), Note: arguments.Note}
	switch arguments.Action {
	case "add":
		change.Label = &arguments.Label
		return edited("Added")(s.store.Add(workspace, change))
	case "remove":
		return edited("Removed")(s.store.Remove(workspace, arguments.Label))
	}
	if change.Label = unlessBlank(arguments.NewLabel); change == (folders.Change{}) {
		return nil, errors.New("update needs a path, a note or a new_label")
	}
	return edited("Updated")(s.store.Update(workspace, arguments.Label, change))
}

// edited words the outcome of one of the store's edits.
func edited(verb string) func(folders.Result, error) ([]string, error) {
	return func(result folders.Result, err error) ([]string, error) {
		if err != nil {
			return nil, err
		}
		return report.Edited(verb, result), nil
	}
}

func unlessBlank(text string) *string {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	return &text
}
