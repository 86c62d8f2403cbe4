package enforce

import (
	"os"

	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/confine"
	"dshgo/pkg/toolcall"
)

// places says which subjects the parts of one tool call are.
type places struct {
	tool          string
	root, workDir string
	known         map[place][]rule.Subject
}

type place struct {
	effect toolcall.Effect
	path   string
}

func newPlaces(tool, root, workDir string) *places {
	return &places{tool: tool, root: root, workDir: workDir, known: map[place][]rule.Subject{}}
}

func (p *places) absolute(path string) string { return confine.Abs(p.workDir, path) }

// isTextless is true of a removal, and of a shell write whose text is unknown. Neither makes an empty file.
func (p *places) isTextless(part toolcall.Part) bool {
	return part.Effect == toolcall.Removes || part.Effect == toolcall.Writes && part.Text == "" && p.tool == "bash"
}

// isScratch reports whether path is in the temp folder, and not in the workspace.
func (p *places) isScratch(path string) bool {
	holds := func(dir string) bool {
		_, inside := confine.Rel(dir, p.absolute(path))
		return inside
	}
	return (holds("/tmp") || holds(os.TempDir())) && !holds(p.root) && !confine.Inside(p.root, p.absolute(path))
}

// subjects gives two for a path that leads through a link, so that rules for either name apply.
func (p *places) subjects(part toolcall.Part) []rule.Subject {
	// A backup of yarn.lock is no change to a lock file.
	if p.isTextless(part) && p.isScratch(part.Path) {
		return nil
	}
	key := place{part.Effect, part.Path}
	if subjects, ok := p.known[key]; ok {
		return subjects
	}
	named := rule.Subject{Source: rule.Tool, Tools: toolNames(p.tool, part.Effect), Root: p.root}
	subjects := []rule.Subject{named}
	if part.Path != "" {
		subjects[0].Path = rule.RelativePath(p.root, p.absolute(part.Path))
		root, rootErr := confine.Real(p.root)
		target, targetErr := confine.Real(p.absolute(part.Path))
		if named.Path = rule.RelativePath(root, target); rootErr == nil && targetErr == nil && named.Path != subjects[0].Path {
			subjects = append(subjects, named)
		}
	}
	p.known[key] = subjects
	return subjects
}

// toolNames adds the names that a scope uses for whatever has this effect.
func toolNames(tool string, effect toolcall.Effect) []string {
	switch effect {
	case toolcall.Writes, toolcall.Removes:
		return rule.Writing(tool)
	case toolcall.Reads:
		return []string{tool, "read"}
	default:
		return []string{tool}
	}
}

// reportedPath names only a changed file. In other calls the path is checked text, and may hold the match.
func reportedPath(part toolcall.Part, subject rule.Subject) string {
	if part.ChangesFile() {
		return subject.Path
	}
	return ""
}

// match returns the hits in a finished call, among the rules that keep accepts.
func (r *ruleset) match(p *places, parts []toolcall.Part, keep func(*rule.Rule) bool) []hit {
	var hits []hit
	for _, part := range parts {
		textless := p.isTextless(part)
		applies := func(r *rule.Rule) bool { return (!textless || r.GuardsOnlyPaths()) && keep(r) }
		for _, subject := range p.subjects(part) {
			findings := r.checker.For(subject, applies).FirstNew(part.Text, part.Replaces)
			if part.Fragment {
				findings = r.inPlace(findings, part, p.absolute(part.Path), subject, applies)
			}
			hits = addHits(hits, findings, reportedPath(part, subject))
		}
	}
	return hits
}

// attachments returns the glob rules of the parts with this effect, but for the bodies in skip.
func (r *ruleset) attachments(p *places, parts []toolcall.Part, effect toolcall.Effect, skip map[string]bool) []hit {
	var hits []hit
	for _, part := range parts {
		if part.Effect != effect || part.Path == "" || !r.HasAttachments() {
			continue
		}
		for _, subject := range p.subjects(part) {
			for _, attached := range r.Attachments(subject.Path) {
				if !skip[attached.BodyHash()] {
					hits = addHit(hits, hit{rule: attached, path: subject.Path})
				}
			}
		}
	}
	return hits
}
