package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/cliapp"
	"dshgo/pkg/profile"
	"dshgo/pkg/terminal"
	"dshgo/workspace-plus/internal/folders"
	"dshgo/workspace-plus/internal/plugin"
	"dshgo/workspace-plus/internal/table"
)

// javaScriptPlugin is the npm package that shares our state file and our tool's name.
const javaScriptPlugin = "dsh-workspace-plus"

func doctorCommand() *cli.Command {
	return cliapp.DoctorCommand(cliapp.Doctor{Row: plugin.Name, Checks: diagnose})
}

func diagnose(_ *cli.Context, p profile.Profile) []profile.Finding {
	store := folders.Open(p.Home)
	workspaces, warnings := store.Stored(folders.Default{})
	var findings []profile.Finding
	labels := 0
	for _, w := range folders.InspectAll(workspaces) {
		labels += len(w.Dirs)
		findings = append(findings, diagnoseWorkspace(w, store.Path())...)
	}
	for _, warning := range warnings {
		findings = append(findings, profile.Finding{Level: profile.Warning, Message: warning, Advice: "Correct it in " + store.Path()})
	}
	if _, err := os.Stat(filepath.Join(p.Dir(), "node_modules", javaScriptPlugin)); err == nil {
		findings = append(findings, profile.Finding{
			Level:   profile.Problem,
			Message: "the JavaScript plugin " + javaScriptPlugin + " is installed too, and both offer the tool workspace_dirs",
			Advice:  "Your labels stay when you run: " + terminal.Command("dsh", "plugin", "--profile", p.Name, "remove", javaScriptPlugin),
		})
	}
	file := profile.Finding{Level: profile.OK, Message: fmt.Sprintf("%s (workspaces: %d, labels: %d)", store.Path(), len(workspaces), labels)}
	if problem := store.Problem(); problem != nil {
		file = profile.Finding{Level: profile.Problem, Message: problem.Error(), Advice: "Correct the file by hand; the labels apply again at once."}
	}
	return append([]profile.Finding{file}, findings...)
}

func diagnoseWorkspace(w folders.Workspace, file string) []profile.Finding {
	var findings []profile.Finding
	warn := func(message, advice string) {
		findings = append(findings, profile.Finding{Level: profile.Warning, Message: w.Path + ": " + message, Advice: advice})
	}
	command := func(verb string, rest ...string) string {
		return terminal.Command(append([]string{plugin.Name, verb, "--workspace", w.Path}, rest...)...)
	}
	// No finding here has a fix: a missing folder may only be on a disk that is not mounted.
	if _, err := os.Stat(w.Path); err != nil {
		warn("the workspace is missing", "If it is gone for good, remove each label: "+command("remove", "LABEL"))
		return findings
	}
	for _, dir := range w.Dirs {
		if dir.Missing {
			warn(fmt.Sprintf("the folder of %q, %s, is missing", dir.Label, dir.Path), "If it has moved: "+command("update", dir.Label, "--path", "DIR"))
		}
	}
	for _, warning := range w.Warnings {
		warn(warning, "Correct it in "+file)
	}
	if len(w.Dirs) > table.MaxRows {
		warn(fmt.Sprintf("only the first %d of its %d labels go into each request", table.MaxRows, len(w.Dirs)), "The model can list the rest with its tool.")
	}
	if !w.Enabled {
		findings = append(findings, profile.Finding{Level: profile.OK, Message: w.Path + ": labels are switched off"})
	}
	return findings
}
