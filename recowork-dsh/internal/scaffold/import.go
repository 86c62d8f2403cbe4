package scaffold

import (
	"context"
	"fmt"

	"dshgo/pkg/confine"
	"dshgo/recowork-dsh/internal/initializer"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/refusal"
	"dshgo/recowork-dsh/internal/template"
)

// Preview reports what [Import] would do, and writes nothing.
func Preview(ctx context.Context, project *confine.Root, choice template.Choice, source initializer.Initializer) (Result, error) {
	generated, err := generateFor(ctx, project, choice, source)
	if err != nil {
		return Result{}, err
	}
	planned, err := plan(project, choice, generated)
	if err != nil {
		return Result{}, err
	}
	return planned.describe(newResult("import-preview", project.Path(), choice, "Nothing was written.")), nil
}

// Import adds to a project the files of a workspace that it lacks, and a block to its
// AGENTS.md. It undoes its work if it fails, and can be run again if it is killed.
func Import(ctx context.Context, project *confine.Root, choice template.Choice, source initializer.Initializer) (Result, error) {
	generated, err := generateFor(ctx, project, choice, source)
	if err != nil {
		return Result{}, err
	}
	unlock, err := lock(ctx, project)
	if err != nil {
		return Result{}, err
	}
	defer unlock()
	planned, err := plan(project, choice, generated)
	if err != nil {
		return Result{}, err
	}
	if err := apply(project, planned.changes); err != nil {
		return Result{}, notWritten(project.Path(), err)
	}
	files := "files"
	if len(planned.files) == 1 {
		files = "file"
	}
	summary := fmt.Sprintf("Added %d %s. Read AGENTS.md first.", len(planned.files), files)
	return planned.describe(newResult("imported", project.Path(), choice, generated.Output, summary)), nil
}

// generateFor checks the project first, since the initializer may take minutes.
func generateFor(ctx context.Context, project *confine.Root, choice template.Choice, source initializer.Initializer) (initializer.Generated, error) {
	if err := importable(project); err != nil {
		return initializer.Generated{}, err
	}
	_, hasAgentsFile, err := readAgentsFile(project)
	if err != nil {
		return initializer.Generated{}, err
	}
	return source.Generate(ctx, initializer.Request{Choice: choice, Import: true, HasAgentsFile: hasAgentsFile})
}

func importable(project *confine.Root) error {
	if has, err := manifest.ExistsIn(project, "."); has {
		return alreadyWorkspace(project.Path())
	} else if err != nil {
		return err
	}
	entry, err := FirstEntry(project, ".")
	if err == nil && entry == "" {
		return refusal.New("empty", project.Path(), "%s is empty, so there is nothing to import; initialize it instead")
	}
	return err
}
