package scaffold

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dshgo/pkg/confine"
	"dshgo/pkg/statefile"
	"dshgo/pkg/textfile"
	"dshgo/recowork-dsh/internal/agentsmd"
	"dshgo/recowork-dsh/internal/initializer"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/refusal"
	"dshgo/recowork-dsh/internal/template"
)

// AgentsChange is what an import does to AGENTS.md.
type AgentsChange string

// The three things that can happen to AGENTS.md.
const (
	AgentsCreated       AgentsChange = "created"
	AgentsBlockAppended AgentsChange = "block-appended"
	AgentsUnchanged     AgentsChange = "unchanged"
)

type importPlan struct {
	changes
	preserved []string
	// foreign are the template's paths that hold the project's own files, and so stay out of the manifest.
	foreign []string
	block   *manifest.AgentBlock
}

// plan finds every reason to refuse before anything is written.
func plan(project *confine.Root, choice template.Choice, generated initializer.Generated) (importPlan, error) {
	if err := importable(project); err != nil {
		return importPlan{}, err
	}
	planned := importPlan{preserved: []string{}}
	for _, file := range generated.Files {
		if err := planned.place(project, file); err != nil {
			return importPlan{}, err
		}
	}
	generatedWhole := slices.ContainsFunc(generated.Files, func(file template.File) bool { return file.Path == agentsmd.FileName })
	if !generatedWhole || slices.Contains(planned.foreign, agentsmd.FileName) {
		if err := planned.placeBlock(project, choice, generated.Block); err != nil {
			return importPlan{}, err
		}
	}
	encoded, err := statefile.EditJSON(generated.Manifest, func(edited *manifest.Manifest) error {
		for _, foreign := range planned.foreign {
			delete(edited.Files, foreign)
		}
		edited.AgentBlock = planned.block
		return nil
	})
	planned.files = append(planned.files, template.File{Path: manifest.FileName, Data: encoded})
	return planned, err
}

func (p *importPlan) place(project *confine.Root, file template.File) error {
	if _, err := project.Lstat(file.Path); err == nil {
		p.preserved = append(p.preserved, file.Path)
		// A file with our very bytes is from an import that was killed.
		if raw, _ := textfile.ReadBytesIn(project, file.Path, int64(len(file.Data))); !bytes.Equal(raw, file.Data) {
			p.foreign = append(p.foreign, file.Path)
		}
		return nil
	}
	if err := checkFolders(project, path.Dir(file.Path)); err != nil {
		return err
	}
	other, err := otherSpelling(project, file.Path)
	switch {
	case err != nil:
		return err
	case other == "":
		p.files = append(p.files, file)
	case file.Path == agentsmd.FileName:
		return agentsRefusal(project, other, errors.New("agents look for the name "+agentsmd.FileName+"; rename it"))
	default:
		p.preserved, p.foreign = append(p.preserved, other), append(p.foreign, file.Path)
	}
	return nil
}

// otherSpelling returns the path that differs from a missing one only in the case of its last
// name, or "". A second spelling of one name would break the project on macOS and Windows.
func otherSpelling(project *confine.Root, missing string) (string, error) {
	entries, err := project.ReadDir(path.Dir(missing))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), path.Base(missing)) {
			return path.Join(path.Dir(missing), entry.Name()), nil
		}
	}
	return "", err
}

// checkFolders refuses a link, a file or another spelling where a folder is needed.
func checkFolders(project *confine.Root, folder string) error {
	if folder == "." {
		return nil
	}
	if err := checkFolders(project, path.Dir(folder)); err != nil {
		return err
	}
	info, err := project.Lstat(folder)
	if errors.Is(err, fs.ErrNotExist) {
		other, err := otherSpelling(project, folder)
		if other != "" {
			return refusal.New("other-spelling", filepath.Join(project.Path(), other), "%s differs only in case from the template's folder %s; rename it first; nothing was changed", folder)
		}
		return err
	}
	if err == nil && !info.IsDir() {
		return refusal.New("in-the-way", filepath.Join(project.Path(), folder), "%s is a link or a file, but the template needs a folder there; nothing was changed")
	}
	return err
}

func (p *importPlan) placeBlock(project *confine.Root, choice template.Choice, block string) error {
	before, exists, err := readAgentsFile(project)
	if err != nil {
		return err
	}
	if !exists || block == "" {
		return agentsRefusal(project, agentsmd.FileName, errors.New("it came or went during the import; try again"))
	}
	after, err := agentsmd.Add(before, choice, block)
	if err != nil {
		return agentsRefusal(project, agentsmd.FileName, err)
	}
	p.block = agentsmd.Record(after, choice, block)
	if !slices.Contains(p.preserved, agentsmd.FileName) {
		p.preserved = slices.Insert(p.preserved, 0, agentsmd.FileName)
	}
	if !bytes.Equal(before, after) {
		p.agents = &agentsEdit{before: before, after: after}
	}
	return nil
}

func readAgentsFile(project *confine.Root) (raw []byte, exists bool, err error) {
	info, err := project.Lstat(agentsmd.FileName)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, false, nil
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("it is a link, a folder or a special file, and only a regular file is edited")
	case info.Mode().Perm()&0o200 == 0:
		err = errors.New("it is marked read-only")
	default:
		if raw, err = textfile.ReadBytesIn(project, agentsmd.FileName, agentsmd.MaxSize); err == nil {
			return raw, true, nil
		}
	}
	return nil, true, agentsRefusal(project, agentsmd.FileName, err)
}

func agentsRefusal(project *confine.Root, name string, reason error) error {
	return refusal.New("agents-file", filepath.Join(project.Path(), name), "cannot add to %s: %v", reason)
}

func (p *importPlan) describe(result Result) Result {
	result.Preserved, result.AgentsFile = p.preserved, AgentsUnchanged
	if p.agents != nil {
		result.AgentsFile = AgentsBlockAppended
	}
	for _, file := range p.files {
		result.Added = append(result.Added, file.Path)
		if file.Path == agentsmd.FileName {
			result.AgentsFile = AgentsCreated
		}
	}
	return result
}
