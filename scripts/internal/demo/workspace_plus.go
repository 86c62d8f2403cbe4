package demo

import (
	"path/filepath"
	"slices"
	"strings"

	"dshgo/pkg/dshtest/model"
)

func (s *Stage) workspacePlus() {
	s.Heading("workspace-plus lets one workspace span several folders")
	const note = "Logo, colours and fonts"
	design := s.path("design")
	s.Model.Script(
		model.Call("workspace_dirs", map[string]string{"action": "add", "label": "design", "path": design, "note": note}),
		model.Text("Noted."),
	)
	s.Ask("Remember that our design files are in " + design + ".")
	s.Say("model calls", "workspace_dirs add design")

	s.Model.Script(
		model.Call("write", map[string]string{"file_path": s.path("design-old/fonts.md"), "content": "Serif.\n"}),
		model.Call("read", map[string]string{"file_path": s.path("design/colours.md")}),
		model.Text("I had the wrong folder. The design files are where colours.md is."),
	)
	before := len(s.Model.Requests(model.Main))
	s.Ask("(In a new conversation) Add our fonts to the design files.")
	lines := strings.Split(s.Model.Requests(model.Main)[before].Text(), "\n")
	// The row holds the whole path, but quoted, which changes a path on Windows.
	row := slices.IndexFunc(lines, func(line string) bool {
		return strings.Contains(line, filepath.Base(s.Root)) && strings.Contains(line, note)
	})
	if row >= 0 {
		s.Say("model reads", lines[row])
	}
	s.Say("model tries", "write "+s.path("design-old/fonts.md"))
	s.Claim(row >= 0, "the new conversation knew the folder and its note from the start")
	results := s.Model.Last().ToolResults()
	s.Claim(strings.Contains(results[0], "workspace-plus stopped") && s.read("design-old/fonts.md") == "" && strings.Contains(results[1], "rye brown"),
		"the write to the look-alike folder was stopped, and the model found the right one")
}
