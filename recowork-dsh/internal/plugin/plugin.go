// Package plugin offers RecoWork to DSH: three tools, a prompt section, and the cockpit's methods.
package plugin

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	"dshgo/pkg/confine"
	"dshgo/pkg/dsh"
	"dshgo/recowork-dsh/internal/config"
	"dshgo/recowork-dsh/internal/initializer"
	"dshgo/recowork-dsh/internal/roots"
	"dshgo/recowork-dsh/internal/scaffold"
	"dshgo/recowork-dsh/internal/status"
	"dshgo/recowork-dsh/internal/template"
)

// New returns the plugin. version is written into the manifests that it makes.
func New(version string) dsh.Plugin {
	return dsh.Plugin{Name: config.Name, Version: version, Start: func(_ context.Context, _ dsh.Host, raw json.RawMessage) (dsh.Features, error) {
		settings, err := config.Parse(raw)
		if err != nil {
			return dsh.Features{}, err
		}
		for _, key := range settings.UnknownKeys {
			fmt.Fprintf(os.Stderr, "the config key %q is unknown, and has no effect\n", key)
		}
		s := service{roots: settings.Roots, initializer: settings.Initializer(version), delegate: settings.Package}
		return dsh.Features{Tools: s.tools(), Prompts: []dsh.Prompt{s.protocol()}, Methods: s.methods()}, nil
	}}
}

// service is what the tools and the cockpit share, so that both are confined alike.
type service struct {
	roots       roots.Allowed
	initializer initializer.Initializer
	delegate    string
}

type place struct {
	Root        string `json:"root" jsonschema_description:"One of the allowed roots, as an absolute path."`
	Destination string `json:"destination" jsonschema_description:"The project's folder, relative to root."`
}

type order struct {
	place
	Template string `json:"template" jsonschema:"enum=idea-to-project,enum=learning-engineering,enum=web-design-standard"`
	Locale   string `json:"locale" jsonschema:"enum=zh,enum=en" jsonschema_description:"The language of the documents and their names."`
}

func (s service) create(ctx context.Context, in order) (scaffold.Result, error) {
	choice, err := template.Choose(in.Template, in.Locale)
	if err != nil {
		return scaffold.Result{}, err
	}
	root, err := s.roots.Open(in.Root)
	if err != nil {
		return scaffold.Result{}, err
	}
	defer func() { _ = root.Close() }()
	rel, err := roots.Below(root, in.Destination)
	if err != nil {
		return scaffold.Result{}, err
	}
	return scaffold.Create(ctx, root, rel, choice, s.initializer)
}

func (s service) importProject(ctx context.Context, in order) (scaffold.Result, error) {
	return s.onProject(ctx, in, scaffold.Import)
}

func (s service) previewImport(ctx context.Context, in order) (scaffold.Result, error) {
	return s.onProject(ctx, in, scaffold.Preview)
}

func (s service) onProject(ctx context.Context, in order, do func(context.Context, *confine.Root, template.Choice, initializer.Initializer) (scaffold.Result, error)) (scaffold.Result, error) {
	choice, err := template.Choose(in.Template, in.Locale)
	if err != nil {
		return scaffold.Result{}, err
	}
	project, err := s.roots.OpenProject(in.Root, in.Destination)
	if err != nil {
		return scaffold.Result{}, err
	}
	defer func() { _ = project.Close() }()
	return do(ctx, project, choice, s.initializer)
}

func (s service) status(in place) (status.Report, error) {
	project, err := s.roots.OpenProject(in.Root, in.Destination)
	if err != nil {
		return status.Report{}, err
	}
	defer func() { _ = project.Close() }()
	return status.Read(project)
}
