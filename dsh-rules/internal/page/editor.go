package page

import (
	"context"

	"dshgo/dsh-rules/internal/author"
	"dshgo/dsh-rules/internal/report"
)

// Document is a rule as the editor opens it.
type Document struct {
	author.Document
	// Sample is a kind of output that the rule watches, for the tester to start from.
	Sample Sample `json:"sample"`
}

// Read returns a rule as it is on disk now, or a blank one.
func (s *Service) Read(ctx context.Context, in Named) (Document, error) {
	if in.Name == "" {
		return Document{author.Blank(), blankSample()}, nil
	}
	cat, err := s.load(ctx, in.InWorkspace)
	if err != nil {
		return Document{}, err
	}
	document, err := author.Read(cat, in.Name)
	if err != nil {
		return Document{}, err
	}
	document.Path = report.ShortPath(cat, document.Path)
	return Document{document, sampleFor(cat.Find(in.Name).Rule)}, nil
}

// CreateRequest is a new rule.
type CreateRequest struct {
	Named
	Scope  string              `json:"scope"`
	Fields map[string][]string `json:"fields"`
	Body   string              `json:"body"`
}

// Create writes a new rule.
func (s *Service) Create(ctx context.Context, in CreateRequest) (Done, error) {
	cat, err := s.load(ctx, in.InWorkspace)
	if err == nil {
		_, err = author.Create(cat, author.Draft{Name: in.Name, Scope: in.Scope, Fields: in.Fields, Body: in.Body})
	}
	return Done{}, err
}

// AtRevision names a rule as the editor read it. A file that has changed since is left alone.
type AtRevision struct {
	Named
	Revision string `json:"revision"`
}

// SaveRequest holds what the user touched.
type SaveRequest struct {
	AtRevision
	author.Changes
}

// Save changes a rule's file.
func (s *Service) Save(ctx context.Context, in SaveRequest) (Done, error) {
	cat, err := s.load(ctx, in.InWorkspace)
	if err == nil {
		_, err = author.Save(cat, in.Name, in.Revision, in.Changes)
	}
	return Done{}, err
}

// Deleted is what undoes a deletion.
type Deleted struct {
	Token string `json:"token"`
}

// Delete removes a rule's file, and keeps a copy.
func (s *Service) Delete(ctx context.Context, in AtRevision) (Deleted, error) {
	cat, err := s.load(ctx, in.InWorkspace)
	if err != nil {
		return Deleted{}, err
	}
	token, err := author.Delete(cat, in.Name, in.Revision)
	return Deleted{token}, err
}

// RestoreRequest undoes a deletion.
type RestoreRequest struct {
	InWorkspace
	Deleted
}

// Restore puts a deleted rule back.
func (s *Service) Restore(ctx context.Context, in RestoreRequest) (Done, error) {
	cat, err := s.load(ctx, in.InWorkspace)
	if err == nil {
		_, err = author.Restore(cat, in.Token)
	}
	return Done{}, err
}
