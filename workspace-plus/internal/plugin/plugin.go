// Package plugin offers the labels to DSH: as runtime context, a tool, a slash command, a guard on
// writes, and the methods of the web page.
package plugin

import (
	"context"
	"encoding/json"
	"log"
	"sync"

	"dshgo/pkg/dsh"
	"dshgo/pkg/profile"
	"dshgo/pkg/toolcall"
	"dshgo/workspace-plus/internal/folders"
	"dshgo/workspace-plus/internal/lookalike"
	"dshgo/workspace-plus/internal/mention"
	"dshgo/workspace-plus/internal/table"
)

// Name is the executable's name and the id of its profile row.
const Name = "workspace-plus"

// tableOrder puts the table after DSH's description of the sandbox, to which it refers.
const tableOrder = 130

// New returns the plugin. Its row takes no config: every setting is in the state file.
func New(version string) dsh.Plugin {
	return dsh.Plugin{Name: Name, Version: version, Start: start}
}

type services struct {
	host   dsh.Host
	store  *folders.Store
	guard  *lookalike.Guard
	finder *mention.Finder

	// logged holds the last message of each kind, so that a lasting fault is not repeated at every step.
	logged sync.Map
}

func start(_ context.Context, host dsh.Host, _ json.RawMessage) (dsh.Features, error) {
	home, err := profile.Home("")
	if err != nil {
		return dsh.Features{}, err
	}
	s := &services{host: host, store: folders.Open(home), guard: lookalike.NewGuard(), finder: mention.NewFinder()}
	return dsh.Features{
		Prompts:         []dsh.Prompt{{Name: Name + ":directories", Order: tableOrder, Context: true, Text: s.table}},
		Tools:           []dsh.Tool{s.tool()},
		Commands:        []dsh.Command{s.command()},
		Methods:         s.methods(),
		BeforeTool:      s.beforeWrite,
		BeforeToolNames: toolcall.WritingTools(),
		WritableRoots:   s.writableRoots,
		Stop:            s.finder.Close,
	}, nil
}

func (s *services) table(ctx context.Context, session dsh.Session) (string, error) {
	s.guard.NextStep(session.ID)
	return table.Context(s.labelled(ctx, session.Dir), readerOf(session)), nil
}

func (s *services) writableRoots(ctx context.Context, session dsh.Session) ([]string, error) {
	if session.Sandbox != dsh.WorkspaceWrite {
		return nil, nil
	}
	return s.labelled(ctx, session.Dir).WritableRoots(), nil
}

func readerOf(session dsh.Session) table.Reader {
	return table.Reader{
		Sandboxed: session.Sandbox != dsh.FullAccess,
		Granted:   session.CanGrantRoots && session.Sandbox == dsh.WorkspaceWrite,
		Subagent:  session.Subagent,
	}
}

// labelled is workspace for the callers that run at every step and do nothing without labels.
// It spares those the question to DSH.
func (s *services) labelled(ctx context.Context, dir string) folders.Workspace {
	w := s.store.Workspace(dir, folders.Default{Pending: true})
	s.logOnce("state", w.FileProblem)
	if len(w.Dirs) > 0 {
		_, known := s.ask(ctx)
		w.Switch = s.store.Switch(w.Path, known)
	}
	return w
}

func (s *services) workspace(ctx context.Context, dir string) folders.Workspace {
	_, known := s.ask(ctx)
	return s.store.Workspace(dir, known)
}

// ask gets DSH's workspaces. While DSH cannot answer, its default workspace counts as pending.
func (s *services) ask(ctx context.Context) (dsh.Workspaces, folders.Default) {
	answer, err := s.host.Workspaces(ctx)
	if err != nil {
		if ctx.Err() == nil {
			s.logOnce("workspaces", "DSH did not list its workspaces: "+err.Error())
		}
		return answer, folders.Default{Pending: true}
	}
	if answer.DefaultPath != "" {
		if err := s.store.RememberDefault(answer.DefaultPath); err != nil {
			s.logOnce("default", "the default workspace was not recorded: "+err.Error())
		}
	}
	return answer, folders.Default{Path: answer.DefaultPath, Pending: answer.DefaultPending}
}

func (s *services) logOnce(kind, message string) {
	if last, _ := s.logged.Swap(kind, message); message != "" && last != message {
		log.Print(message)
	}
}
