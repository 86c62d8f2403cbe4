package demo

import (
	"os"
	"strings"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

// AllowProjects lets RecoWork work in the example's projects folder.
func (s *Stage) AllowProjects(profile string) {
	s.exec(profile, "recowork-dsh", "setup", "--root", s.path("projects"))
}

func (s *Stage) recowork() {
	s.Heading("recowork-dsh gives a project a brief, a stage and open questions that the model reads first")
	root := s.path("projects")
	s.Say("you run", "recowork-dsh setup --root "+root)
	s.AllowProjects(dshtest.Headless)
	initialize := func(destination string) model.Reply {
		return model.Call("recowork_init", map[string]string{"root": root, "destination": destination, "template": "idea-to-project", "locale": "en"})
	}
	s.Model.Script(
		initialize("../elsewhere"),
		initialize("catering"),
		model.Call("recowork_status", map[string]string{"root": root, "destination": "catering"}),
		model.Text("The workspace is ready."),
	)
	s.Ask("Start a RecoWork workspace for my catering idea.")
	results := s.Model.Last().ToolResults()
	s.Say("model tries", "recowork_init in ../elsewhere, then in catering")
	s.Say("you run", "recowork-dsh status "+s.path("projects/catering"))
	s.Say("", s.exec(dshtest.Headless, "recowork-dsh", "status", s.path("projects/catering")))
	_, err := os.Stat(s.path("elsewhere"))
	s.Claim(os.IsNotExist(err) && strings.HasPrefix(results[0], "Error"), "the folder outside the allowed root was refused")
	s.Claim(s.read("projects/catering/rw-manifest.json") != "" && strings.Contains(results[2], "idea-to-project"),
		"the workspace was created offline, and the model read its status")
}
