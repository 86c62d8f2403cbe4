package status

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"dshgo/pkg/confine"
	"dshgo/recowork-dsh/internal/clip"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/template"
)

const (
	maxDocumentLength = 12_000
	// maxLineLength bounds each question, fact and stage, which are meant to be a sentence.
	maxLineLength  = 300
	maxNextActions = 3
)

// Read reports on the workspace dir. It fails only if there is no usable manifest.
func Read(dir *confine.Root) (Report, error) {
	found, err := manifest.Read(dir)
	if err != nil {
		return Report{}, err
	}
	files := &reader{dir: dir, read: map[string]*string{}}
	if found.Skipped != nil {
		files.complain(manifest.FileName, "old-manifest", "a value was skipped: "+found.Skipped.Error())
	}
	choice := template.Choice{ID: found.Template, Locale: localeOf(found.Manifest, dir)}
	layout := choice.Layout()
	if len(layout.Documents) == 0 {
		files.complain(manifest.FileName, "unknown-template", fmt.Sprintf("the template %.60q is unknown, so no document was read", found.Template))
	}

	report := Report{Operation: "read-only-status", Destination: dir.Path(), Manifest: metadata(found.Manifest), Choice: choice}
	report.Health = Health{Manifest: true, SchemaVersion: report.Manifest.SchemaVersion}
	report.addDocuments(files, layout.Documents)
	report.addStage(files, layout)
	checkStageDocuments(files, layout, found.Manifest)
	report.addQuestions(files, layout.Questions)
	report.Deck.Memory = memory(files.blocks(layout.Brief), layout.Brief)
	if layout.Progress != "" {
		report.Deck.Learning = learningProgress(files, layout.Progress)
	}
	report.Health.addEdits(files, found.Manifest)
	report.Health.Problems = files.problems
	return report, nil
}

func (r *Report) addDocuments(files *reader, paths []string) {
	r.Documents, r.Health.MissingDocuments = []Document{}, []string{}
	for _, path := range paths {
		if found := files.document(path); found != nil {
			content, cut := clip.Head(*found, maxDocumentLength)
			r.Documents = append(r.Documents, Document{Path: path, Content: content, Truncated: cut})
		} else {
			r.Health.MissingDocuments = append(r.Health.MissingDocuments, path)
		}
	}
	r.Health.RecognizedDocuments, r.Health.ExpectedDocuments = len(r.Documents), len(paths)
	r.Deck.Progress = Completeness{len(r.Documents), len(paths), len(paths) > 0 && len(r.Documents) == len(paths)}
}

func (r *Report) addStage(files *reader, layout template.Layout) {
	stage := stageInPlan(files.blocks(layout.Plan))
	if stage == "" {
		stage = stageLine(files.blocks(layout.Index))
	}
	if stage != "" {
		r.Workflow.Stage, r.Deck.Stage, r.Deck.StageStep = &stage, &stage, stageStep(stage)
	}
	r.Workflow.NextStep = nextStep(files.blocks(cmp.Or(layout.Plan, layout.Progress)))
}

// checkStageDocuments goes by the manifest, since older workspaces never had both.
func checkStageDocuments(files *reader, layout template.Layout, found manifest.Manifest) {
	for _, path := range []string{layout.Index, layout.Plan} {
		if _, generated := found.Files[path]; generated && path != "" {
			if _, err := files.dir.Lstat(path); errors.Is(err, fs.ErrNotExist) {
				files.complain(path, "missing", "it is missing, and the stage is read from it")
			}
		}
	}
}

func (r *Report) addQuestions(files *reader, path string) {
	open := openQuestions(files.blocks(path))
	if open.unread != "" {
		files.complain(path, "only-prose", fmt.Sprintf("the section %.60q has only prose, so nothing in it is counted; give each question a bullet or a row", open.unread))
	}
	r.Deck.BlockingCount = open.count
	r.Deck.Actions = slices.Concat([]Action{{ID: string(Orient), Kind: Orient}}, open.listed, []Action{{ID: string(Review), Kind: Review}})
	r.Deck.PrimaryActionID = r.Deck.Actions[min(1, len(open.listed))].ID
	r.Workflow.NextActions = []string{}
	for _, question := range open.listed[:min(maxNextActions, len(open.listed))] {
		r.Workflow.NextActions = append(r.Workflow.NextActions, question.Item)
	}
}

// localeOf goes by the folders where an old manifest does not say.
func localeOf(found manifest.Manifest, dir *confine.Root) template.Locale {
	for _, locale := range []template.Locale{template.English, template.Chinese} {
		if strings.HasPrefix(strings.ToLower(string(found.Locale)), string(locale)) {
			return locale
		}
	}
	for _, path := range (template.Choice{ID: found.Template, Locale: template.Chinese}).Layout().Documents {
		if _, err := dir.Lstat(path); err == nil {
			return template.Chinese
		}
	}
	return template.English
}

func metadata(found manifest.Manifest) Metadata {
	described := Metadata{
		Template:        line(string(found.Template)),
		Target:          line(found.Target),
		Locale:          line(string(found.Locale)),
		TemplateVersion: line(found.TemplateVersion),
		TargetVersion:   line(found.TargetVersion),
		RecoWorkVersion: line(found.RecoWorkVersion),
		GeneratedAt:     line(found.GeneratedAt),
	}
	switch version := found.SchemaVersion.(type) {
	case float64:
		described.SchemaVersion = version
	case string:
		described.SchemaVersion = line(version)
	}
	if generator := found.Generator; generator != nil {
		described.Generator = &manifest.Generator{Name: line(generator.Name), Version: line(generator.Version)}
	}
	return described
}

func line(text string) string { return clip.Ellipsis(text, maxLineLength) }
