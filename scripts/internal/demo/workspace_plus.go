package demo

import (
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

	s.Model.Script(model.Call("read", map[string]string{"file_path": s.path("design/colours.md")}), model.Text("Rye brown, #8a5a2b."))
	before := len(s.Model.Requests(model.Main))
	s.Ask("(In a new conversation) What is our brand colour?")
	lines := strings.Split(s.Model.Requests(model.Main)[before].Text(), "\n")
	row := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, design) && strings.Contains(line, note) })
	if row >= 0 {
		s.Say("model reads", lines[row])
	}
	s.Claim(row >= 0, "the new conversation knew the folder and its note from the start")
	s.Claim(strings.Contains(s.Model.Last().ToolResults()[0], "rye brown"), "the model read colours.md there, outside its own workspace")
}
