package dshtest

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"dshgo/pkg/dshtest/model"
	"dshgo/pkg/statefile"
)

const testRows = `- id: session-persistence-jsonl
  config: {root: !!js dshHomePath('sessions'), compression: none, packChunks: false}
- insert:
    - {id: invariants, name: "@deepseek-ai/dsh-invariants"}
    - {id: agent-invariant, name: "@deepseek-ai/dsh-agent/invariant"}
    - {id: agent-loop-invariant, name: "@deepseek-ai/dsh-agent-loop/invariant"}
    - {id: llm-invariant, name: "@deepseek-ai/dsh-llm/invariant"}
    - {id: session-invariant, name: "@deepseek-ai/dsh-session/invariant"}
`

func (h *Host) overlayPath() string { return filepath.Join(h.Root, "overlay.yml") }

// writeOverlay writes the rows that are passed by --patch, which keeps the
// profile's own files as a user would have them.
func (h *Host) writeOverlay() {
	h.t.Helper()
	var rows strings.Builder
	if !h.options.Stock {
		rows.WriteString(testRows)
	}
	for _, name := range slices.Sorted(maps.Keys(h.options.Scripts)) {
		Write(h.t, h.Root, map[string]string{name + ".mjs": h.options.Scripts[name]})
		fmt.Fprintf(&rows, "- insert: [{id: %q, name: %q}]\n", name, FileURL(filepath.Join(h.Root, name+".mjs")))
	}
	Write(h.t, h.Root, map[string]string{"overlay.yml": cmp.Or(rows.String(), "[]\n")})
}

// FileURL returns the file: URL of an absolute path.
func FileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// Configure replaces Options.Config. A DSH that is running reloads the rows that changed.
func (h *Host) Configure(config map[string]any) {
	h.t.Helper()
	h.options.Config = config
	for profile := range h.profiles {
		// DSH misses some saves that are made in place; this one is a rename.
		Check(h.t, statefile.WriteAtomic(filepath.Join(h.ProfileDir(profile), "cordis.patch.yml"), []byte(cmp.Or(h.userRows(), "[]\n")), 0o644))
	}
}

func (h *Host) userRows() string {
	var rows strings.Builder
	for _, id := range slices.Sorted(maps.Keys(h.options.Config)) {
		fmt.Fprintf(&rows, "- id: %s\n  config: %s\n", id, model.JSON(h.options.Config[id]))
	}
	return rows.String() + h.options.Patch
}

// Approver returns the source of a plugin for Options.Scripts that gives one
// answer, "allowed-once" or "rejected", to every request for approval. It
// writes each request to stderr as "approval: TOOL: REASON".
func Approver(answer string) string {
	return fmt.Sprintf(`export function apply(ctx) {
  ctx.on("approval/request", async ({ toolName, reason }) => {
    console.error("approval: " + toolName + ": " + reason);
    return %q;
  }, { prepend: true });
}`, answer)
}
