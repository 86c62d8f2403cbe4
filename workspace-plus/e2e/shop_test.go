// Package e2e runs workspace-plus in the real DSH, with a scripted model.
package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

const pluginName = "workspace-plus"

// shop is a DSH whose workspace has these folders beside it, outside the sandbox.
type shop struct {
	*dshtest.Host
	t       *testing.T
	profile string
}

func newShop(t *testing.T, profile string, options dshtest.Options) shop {
	t.Helper()
	options.Plugins = []string{pluginName}
	s := shop{Host: dshtest.New(t, options), t: t, profile: profile}
	dshtest.Write(t, s.Root, map[string]string{
		"backend/AGENTS.md": "Run the tests.\n", "backend/.gitignore": "*.log\n", "backend/debug.log": "",
		"backend/src/auth/login.go": "const path = \"/login\"\n", "backend/src/catalog.go": "",
		"backend-legacy/login.go": "", "design docs/sign in.md": "", "mobile/app.swift": "",
	})
	return s
}

func (s shop) at(name string) string { return filepath.Join(s.Root, name) }

func (s shop) quoted(name string) string { return strconv.Quote(s.at(name)) }

// cli runs the installed executable on the workspace.
func (s shop) cli(command string, args ...string) string {
	s.t.Helper()
	result := s.CLI(s.profile, pluginName, append([]string{command, "--workspace", s.Project}, args...)...)
	result.OK(s.t)
	return result.Stdout
}

func (s shop) content(name string) string {
	data, _ := os.ReadFile(s.at(name))
	return string(data)
}

// contextOf returns the runtime context that holds for a request: the last one in its history.
func contextOf(request *model.Request) string {
	last := ""
	for _, content := range request.Contents("user") {
		if strings.Contains(content, "Current runtime context") {
			last = content
		}
	}
	return last
}

func lastResult(request *model.Request) string {
	results := request.ToolResults()
	return results[len(results)-1]
}

// contains checks that text holds each part, or lacks it if it starts with "!".
func (s shop) contains(text string, parts ...string) {
	s.t.Helper()
	for _, part := range parts {
		if absent, negated := strings.CutPrefix(part, "!"); negated == strings.Contains(text, absent) {
			s.t.Errorf("%q does not hold for:\n%s", part, text)
		}
	}
}
