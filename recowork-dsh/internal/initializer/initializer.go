// Package initializer produces the files of a workspace, in memory. It never sees the user's folder.
package initializer

import (
	"context"
	"time"

	"dshgo/recowork-dsh/internal/agentsmd"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/template"
)

// Initializer is a source of workspaces.
type Initializer interface {
	Generate(ctx context.Context, request Request) (Generated, error)
}

// Request says what the files are for.
type Request struct {
	template.Choice
	Import bool
	// HasAgentsFile means that the project to import has an AGENTS.md of its own.
	HasAgentsFile bool
}

// Generated is a workspace as it would be in a folder where nothing is in the way.
type Generated struct {
	Files    []template.File
	Manifest []byte
	// Block is the section for a project's own AGENTS.md, markers included.
	Block string
	// Output is what a delegated initializer printed.
	Output string
}

// Embedded takes the texts that are built into this program.
type Embedded struct{ Generator manifest.Generator }

// Generate implements [Initializer].
func (e Embedded) Generate(_ context.Context, request Request) (Generated, error) {
	files, err := request.Files()
	if err != nil {
		return Generated{}, err
	}
	generated := Generated{Files: files}
	for _, file := range files {
		if file.Path == agentsmd.FileName {
			generated.Block = agentsmd.Block(request.Choice, string(file.Data))
		}
	}
	generated.Manifest, err = manifest.Encode(request.Choice, files, e.Generator, time.Now())
	return generated, err
}
