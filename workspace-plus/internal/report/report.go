// Package report words the labels for a person, at the command line and after /dirs.
package report

import (
	"fmt"
	"strings"

	"golang.org/x/text/width"

	"dshgo/pkg/terminal"
	"dshgo/workspace-plus/internal/folders"
)

// Labels lists a workspace's folders in columns. The workspace must have been inspected.
func Labels(w folders.Workspace) []string {
	if len(w.Dirs) == 0 {
		return []string{"No labels in " + terminal.Line(w.Path)}
	}
	labelWidth, pathWidth := 0, 0
	for _, dir := range w.Dirs {
		labelWidth, pathWidth = max(labelWidth, columns(dir.Label)), max(pathWidth, columns(pathCell(dir)))
	}
	lines := []string{"Labels in " + terminal.Line(w.Path) + ":"}
	if !w.Enabled {
		lines[0] = "Labels in " + terminal.Line(w.Path) + " (off):"
	}
	for _, dir := range w.Dirs {
		line := "  " + pad(dir.Label, labelWidth) + pad(pathCell(dir), pathWidth) + dir.Note
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

// Warnings says what is wrong with the state file and with this workspace's part of it.
func Warnings(w folders.Workspace) []string {
	var lines []string
	for _, warning := range append([]string{w.FileProblem}, w.Warnings...) {
		if warning != "" {
			lines = append(lines, "Warning: "+terminal.Line(warning))
		}
	}
	return lines
}

// Off says why the model does not see the labels, and returns nothing if it does. turnOn is the command that helps.
func Off(s folders.Switch, turnOn string) []string {
	switch {
	case s.Enabled:
		return nil
	case s.Pending:
		return []string{"The model does not see these labels until DSH has said which workspace is its default. To show them now: " + turnOn}
	case s.IsDefault:
		return []string{"Labels are off in DSH's default workspace, so the model does not see them. To switch them on: " + turnOn}
	}
	return []string{"Labels are switched off in this workspace, so the model does not see them. To switch them on: " + turnOn}
}

// Edited confirms an edit. verb is in the past tense.
func Edited(verb string, result folders.Result) []string {
	return append([]string{terminal.Line(fmt.Sprintf("%s %s: %s", verb, result.Label, result.Path))}, result.Notices()...)
}

// Switched confirms that labels were switched on or off.
func Switched(where string, on bool, result folders.Result) []string {
	state := "off"
	if on {
		state = "on"
	}
	return append([]string{"Labels are " + state + " in " + terminal.Line(where)}, result.Notices()...)
}

// Imported says what became of each folder of a .code-workspace file.
func Imported(imported folders.Imported) []string {
	var lines []string
	for _, dir := range imported.Added {
		lines = append(lines, Edited("Added", folders.Result{Label: dir.Label, Path: dir.Path})...)
	}
	for _, skipped := range imported.Skipped {
		lines = append(lines, "Skipped: "+terminal.Line(skipped.Reason))
	}
	return append(lines, folders.Result{Backup: imported.Backup}.Notices()...)
}

func pathCell(dir folders.Dir) string {
	switch path := terminal.Line(dir.Path); {
	case dir.Missing:
		return path + " (missing)"
	case dir.Writable:
		return path + " (writable)"
	default:
		return path
	}
}

func pad(text string, wanted int) string { return text + strings.Repeat(" ", wanted-columns(text)+2) }

// columns is how wide a terminal draws text: a Chinese character takes two.
func columns(text string) int {
	count := 0
	for _, r := range text {
		count++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			count++
		}
	}
	return count
}
