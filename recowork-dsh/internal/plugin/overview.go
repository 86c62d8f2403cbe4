package plugin

import (
	"context"
	"slices"

	"dshgo/pkg/dsh"
	"dshgo/recowork-dsh/internal/roots"
)

type overviewRequest struct {
	// Conversation is the folder of the open conversation.
	Conversation string `json:"conversation"`
	// Known are folders that the user has opened, so that workspaces deeper in a root are listed too.
	Known []string `json:"known"`
}

type overview struct {
	Roots []rootOverview `json:"roots"`
	// Current is the workspace that the open conversation is in.
	Current      *place `json:"current,omitempty"`
	SetupCommand string `json:"setupCommand"`
	// Delegate is the package that makes new workspaces, if that is not this program.
	Delegate string `json:"delegate,omitempty"`
}

type rootOverview struct {
	Path       string        `json:"path"`
	Workspaces roots.Listing `json:"workspaces"`
	Problem    *dsh.Error    `json:"problem,omitempty"`
}

func (s service) overview(_ context.Context, in overviewRequest) (overview, error) {
	all := overview{Roots: []rootOverview{}, SetupCommand: roots.SetupCommand(), Delegate: s.delegate}
	for _, configured := range s.roots {
		root, current, err := survey(configured, in)
		if err != nil {
			root = rootOverview{Path: configured, Workspaces: roots.Listing{Names: []string{}}, Problem: forPage(err)}
		}
		if slices.ContainsFunc(all.Roots, func(earlier rootOverview) bool { return earlier.Path == root.Path }) {
			continue
		}
		all.Roots = append(all.Roots, root)
		if current != "" && all.Current == nil {
			all.Current = &place{Root: root.Path, Destination: current}
		}
	}
	return all, nil
}

func survey(configured string, in overviewRequest) (found rootOverview, current string, err error) {
	root, err := roots.OpenConfigured(configured)
	if err != nil {
		return rootOverview{}, "", err
	}
	defer func() { _ = root.Close() }()
	listing, err := roots.Workspaces(root)
	for _, dir := range append(in.Known, in.Conversation) {
		current = roots.WorkspaceAround(root, dir)
		if at, listed := slices.BinarySearch(listing.Names, current); current != "" && !listed {
			listing.Names = slices.Insert(listing.Names, at, current)
		}
	}
	return rootOverview{Path: root.Path(), Workspaces: listing}, current, err
}
