package convention

import (
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/rule"
)

// usualTools are the tools of DSH that rules name. Plugins and MCP servers add any others.
var usualTools = []string{
	"write", "edit", "bash", "read", "glob", "grep", "pwsh", "run_code", "str_replace_editor", "apply_patch",
	"read_image", "web_fetch", "web_search", "todo_write", "skill", "subagent",
}

// otherAgentsTools gives DSH's name for the tools that other agents call something else.
var otherAgentsTools = map[string]string{
	"shell": "bash", "sh": "bash", "zsh": "bash", "terminal": "bash", "exec_command": "bash", "execute_command": "bash",
	"run_command": "bash", "run_shell_command": "bash", "run_terminal_cmd": "bash", "run_in_terminal": "bash",
	"powershell": "pwsh", "write_file": "write", "write_to_file": "write", "create_file": "write",
	"edit_file": "edit", "multiedit": "edit", "notebookedit": "edit", "apply_diff": "edit", "replace_in_file": "edit",
	"search_replace": "edit", "read_file": "read", "view_file": "read", "grep_search": "grep", "task": "subagent",
}

func isShell(tool string) bool { return tool == "bash" || tool == "pwsh" }

// readScope leaves the scope empty, and not nil, if no token can be read: a typo must not widen
// it to the default.
func (f *reading) readScope() {
	for _, written := range f.values(keyScope) {
		if f.rule.Scope == nil {
			f.rule.Scope = []rule.ScopeToken{}
		}
		token, err := rule.ParseScopeToken(written)
		if err != nil {
			f.fault(keyScope.Name, ignored, "scope %.80q is not valid: %v", written, err)
			continue
		}
		f.rule.Scope = append(f.rule.Scope, token)
		f.lintToolName(token.Tool, written)
		if isShell(token.Tool) && looksLikeCommand(token.Glob) {
			f.fault(keyScope.Name, "it is taken for a file's name", "the parentheses of scope %.80q hold files, not a command: write tool:%s, and put the command in condition", written, token.Tool)
		} else if token.Glob != "" {
			f.lintSeparators(keyScope, token.Glob)
		}
	}
}

func (f *reading) lintToolName(name, written string) {
	if name == "" || slices.Contains(usualTools, name) {
		return
	}
	if !strings.ContainsAny(written, ":：(") {
		f.fault(keyScope.Name, "it is taken for a tool's name", "scope %.80q is not text, thinking, tool or tool:NAME", written)
	}
	if meant := likelyToken(name); meant != "" {
		f.warn(keyScope.Name, "DSH has no tool of its own named %.80s: you may mean %s", name, meant)
	}
}

// likelyToken returns what a well-known or mistyped name stands for, or "" for any other name.
func likelyToken(name string) string {
	if name == string(rule.Text) || name == string(rule.Thinking) {
		return name
	}
	if tool, ok := otherAgentsTools[name]; ok {
		return "tool:" + tool
	}
	for _, tool := range usualTools {
		if isOneSlipFrom(name, tool) {
			return "tool:" + tool
		}
	}
	return ""
}

// isOneSlipFrom reports whether a letter is added, dropped, changed or swapped with the next.
// The first letter must be right, since hash and head are names of their own.
func isOneSlipFrom(a, b string) bool {
	if a[0] != b[0] {
		return false
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}

// looksLikeCommand tells "git push*", "npm:*" and "rm*", as in a list of permissions, from files.
func looksLikeCommand(pattern string) bool {
	pattern = strings.TrimPrefix(pattern, "{")
	if strings.HasSuffix(pattern, ":*") {
		return true
	}
	rest := strings.TrimLeft(pattern, "abcdefghijklmnopqrstuvwxyz0123456789-")
	return rest != pattern && (rest == "*" || strings.HasPrefix(rest, " "))
}
