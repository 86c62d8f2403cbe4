package discover

import (
	"path/filepath"
	"slices"

	"dshgo/dsh-rules/internal/convention"
)

// Places says where rules outside the workspace are kept. A relative path starts at the workspace.
type Places struct {
	Home                   string // the user's
	DSHHome                string
	UserRulesDir           string
	PluginRoots            []string
	CopilotInstructionDirs []string
}

// Level says whose a rule file is.
type Level string

// The owners of rules.
const (
	Project Level = "project"
	User    Level = "user"
	BuiltIn Level = "builtin"
)

// Source is a folder of rule files, or a single file. It need not exist.
type Source struct {
	Provider string
	Path     string
	Level    Level

	layout
	boundary        string // the folder that links must stay in; empty for the user's own files
	subproject      string // the folder below the workspace to which the rules are limited
	globBase        string
	forManyProjects bool
}

// layout is the way in which a tool arranges its files.
type layout struct {
	convention *convention.Convention
	// suffixes are those of the rule files in a folder. They are not part of a rule's name.
	suffixes []string
	// fileName is the name of the rule if the source is a single file.
	fileName       string
	fileConvention *convention.Convention
	// notRules lists the subfolders that hold other things.
	notRules []string
	// ruleFolders is Cursor's layout in which NAME/RULE.md is the rule and the rest its material.
	ruleFolders bool
}

func folder(c *convention.Convention, suffixes ...string) layout {
	return layout{convention: c, suffixes: suffixes}
}

func singleFile(name string, c *convention.Convention) layout {
	return layout{fileName: name, fileConvention: c}
}

// subprojectMarkers are the folders that make a folder below the workspace a source of rules.
var subprojectMarkers = []string{".cursor", ".devin", ".windsurf"}

// sources lists every source in order of priority.
func (s *scan) sources(markers []string) []Source {
	var (
		native   = folder(convention.Native, ".md", ".mdc")
		cursor   = layout{convention: convention.Cursor, suffixes: []string{".mdc", ".md"}, ruleFolders: true}
		windsurf = folder(convention.Windsurf, ".md")
		cline    = layout{
			convention: convention.Cline, suffixes: []string{".md", ".txt"}, notRules: []string{"workflows", "hooks", "skills"},
			fileName: "clinerules", fileConvention: convention.Plain,
		}
		copilot = folder(convention.Copilot, ".instructions.md")
		claude  = folder(convention.Claude, ".md")
		places  = s.places
		// A team's rules hold in every folder of its repository, as its AGENTS.md does.
		upward = s.repository
		list   = sourceList{scan: s}
	)
	list.provider = "native"
	list.project(upward, native, ".omp/rules", ".dsh/rules")
	list.user(places.UserRulesDir, native, "rules")
	list.user(places.DSHHome, native, "rules")
	list.user(places.UserRulesDir, singleFile("RULES", convention.Sticky), "RULES.md")
	list.project(s.nearest(".omp/RULES.md"), singleFile("RULES@project", convention.Sticky), ".omp/RULES.md")

	list.provider = "omp-plugins"
	for _, root := range places.PluginRoots {
		list.user(root, native, "rules")
	}

	list.provider = "agents"
	list.project(s.ancestors, native, ".agent/rules", ".agents/rules")
	list.user(places.Home, native, ".agent/rules", ".agents/rules")

	list.provider = "cursor"
	list.project(upward, cursor, ".cursor/rules")
	list.subprojects(markers, cursor, ".cursor")
	list.project(upward, singleFile("cursorrules", convention.Plain), ".cursorrules")
	list.user(places.Home, cursor, ".cursor/rules")

	list.provider = "windsurf"
	list.project(upward, windsurf, ".devin/rules", ".windsurf/rules")
	list.subprojects(markers, windsurf, ".devin", ".windsurf")
	list.project(upward, singleFile("windsurfrules", convention.Plain), ".windsurfrules")
	list.user(places.Home, singleFile("global_rules", convention.Plain), ".codeium/windsurf/memories/global_rules.md")

	list.provider = "cline"
	list.project(s.nearest(".clinerules"), cline, ".clinerules")
	list.project(upward, folder(convention.Cline, ".md", ".txt"), ".cline/rules")

	list.provider = "github"
	list.project(upward, singleFile("copilot-instructions", convention.Plain), ".github/copilot-instructions.md")
	list.project(upward, copilot, ".github/instructions")
	for _, dir := range places.CopilotInstructionDirs {
		// The setting names either a project or its folder of instructions.
		if inner := filepath.Join(".github", "instructions"); s.exists(s.absolute(filepath.Join(dir, inner))) {
			dir = filepath.Join(dir, inner)
		}
		list.user(dir, copilot, ".")
	}

	list.provider = "claude"
	list.project(upward, claude, ".claude/rules")
	list.user(places.Home, claude, ".claude/rules")

	list.provider = "kiro"
	list.project(upward, folder(convention.Kiro, ".md"), ".kiro/steering")
	list.provider = "continue"
	list.project(upward, folder(convention.Continue, ".md"), ".continue/rules")
	list.provider = "trae"
	list.project(upward, folder(convention.Trae, ".md"), ".trae/rules")
	list.provider = "roo"
	list.project(upward, folder(convention.Plain, ".md", ".txt"), ".roo/rules")
	return list.sources
}

type sourceList struct {
	*scan
	provider string
	sources  []Source
}

func (l *sourceList) add(source Source) {
	source.Provider = l.provider
	l.sources = append(l.sources, source)
}

// project adds paths in each of dirs, which are the workspace or lie above it.
func (l *sourceList) project(dirs []string, layout layout, paths ...string) {
	if l.dir == "" {
		return
	}
	for _, dir := range dirs {
		source := Source{Level: Project, layout: layout, boundary: dir}
		if slices.Contains(l.repository, dir) {
			source.boundary = l.projectRoot()
		}
		if dir == l.places.Home {
			source.Level, source.boundary = User, ""
		} else if dir != l.dir {
			source.globBase, source.forManyProjects = dir, !slices.Contains(l.repository, dir)
		}
		for _, path := range paths {
			source.Path = filepath.Join(dir, path)
			l.add(source)
		}
	}
}

func (l *sourceList) subprojects(markers []string, layout layout, names ...string) {
	for _, name := range names {
		for _, marker := range markers {
			if dir := filepath.Dir(marker); filepath.Base(marker) == name && dir != "." {
				l.add(Source{
					Path: filepath.Join(l.dir, marker, "rules"), Level: Project,
					layout: layout, boundary: l.projectRoot(), subproject: filepath.ToSlash(dir),
				})
			}
		}
	}
}

// user adds paths in a folder that the user chose. A relative one is part of the project.
func (l *sourceList) user(dir string, layout layout, paths ...string) {
	for _, path := range paths {
		switch {
		case dir == "":
		case filepath.IsAbs(dir):
			l.add(Source{Path: filepath.Join(dir, path), Level: User, layout: layout})
		default:
			l.project([]string{l.dir}, layout, filepath.Join(dir, path))
		}
	}
}
