package discover

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/pkg/confine"
)

const (
	maxSourceEntries = 20_000
	maxFolderDepth   = 16
)

// lister lists the files of one source.
type lister struct {
	*scan
	source   *Source
	realRoot string
	boundary string // with links resolved
	entries  int
	visited  map[string]bool
}

// place is a file or folder of a source.
type place struct {
	path, resolved string
	relative       string // to the source, slash-separated
	// material is set below the folder of a RULE.md.
	material bool
}

func (s *scan) list(source *Source) {
	if !s.exists(source.Path) {
		return
	}
	l := &lister{scan: s, source: source, visited: map[string]bool{}}
	if source.boundary != "" {
		if l.boundary, _ = confine.Real(source.boundary); l.boundary == "" {
			l.boundary = source.boundary
		}
	}
	s.arm(source.Path)
	resolved, isDir, err := l.follow(source.Path)
	l.realRoot = resolved
	root := place{path: source.Path, resolved: resolved}
	switch {
	case source.fileName != "" && (!isDir || source.convention == nil):
		l.addFile(root, source.fileName, source.fileConvention, err)
	case err != nil:
		l.skipFolder(source.Path, describe(err))
	case !isDir:
		l.skipFolder(source.Path, bilingual.New("it is a file, where a folder of rules should be"))
	default:
		l.listFolder(root)
	}
}

// follow resolves the links in path, and refuses those that leave the project.
func (l *lister) follow(path string) (resolved string, isDir bool, err error) {
	if resolved, err = confine.Real(path); err != nil {
		return "", false, err
	}
	if _, inside := confine.Rel(l.boundary, resolved); l.boundary != "" && !inside {
		return "", false, bilingual.New("it links to %s, outside the project", resolved)
	}
	info, err := os.Stat(resolved)
	if errors.Is(err, fs.ErrNotExist) {
		return resolved, false, bilingual.New("it links to %s, which does not exist", resolved)
	}
	return resolved, err == nil && info.IsDir(), err
}

func (l *lister) listFolder(folder place) {
	l.visited[folder.resolved] = true
	l.arm(folder.path)
	entries, err := os.ReadDir(folder.resolved)
	if err != nil {
		l.skipFolder(folder.path, describe(err))
		return
	}
	if l.source.ruleFolders && folder.relative != "" && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return isRuleFile(e.Name()) }) {
		folder.material = true
	}
	for _, entry := range entries {
		if l.entries++; l.entries > maxSourceEntries {
			l.skipFolder(l.source.Path, bilingual.New("it holds more than %d entries, and the rest are left out", maxSourceEntries))
			return
		}
		if !strings.HasPrefix(entry.Name(), ".") {
			l.listEntry(folder, entry)
		} else if _, isRule := l.source.ruleName(entry.Name()); isRule {
			l.skip(filepath.Join(folder.path, entry.Name()), bilingual.New("its name starts with a dot"))
		}
	}
}

func (l *lister) listEntry(folder place, entry fs.DirEntry) {
	const separator = string(filepath.Separator)
	at := place{
		path: folder.path + separator + entry.Name(), resolved: folder.resolved + separator + entry.Name(),
		relative: path.Join(folder.relative, entry.Name()), material: folder.material,
	}
	var err error
	isDir := entry.IsDir()
	if entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 { // a Windows junction is irregular
		l.arm(at.path)
		at.resolved, isDir, err = l.follow(at.path)
	}
	name, isRule := l.source.ruleName(at.relative)
	switch {
	case isDir:
		l.listSubfolder(at)
	case !isRule && err != nil:
		l.skipFolder(at.path, describe(err))
	case !isRule:
		l.skip(at.path, bilingual.New("its name does not end in %s", alternatives(l.source.suffixes)))
	case at.material && !isRuleFile(entry.Name()) && !hasSuffixFold(entry.Name(), ".mdc"):
		l.skip(at.path, bilingual.New("it is supporting material of a RULE.md"))
	default:
		l.addFile(at, name, l.source.convention, err)
	}
}

func (l *lister) listSubfolder(at place) {
	_, leadsUp := confine.Rel(at.resolved, l.realRoot)
	switch {
	case slices.Contains(l.source.notRules, strings.ToLower(at.relative)):
		l.skip(at.path, bilingual.New("%s keeps its %s there, which are not rules", l.source.convention.Tool, strings.ToLower(at.relative)))
	case leadsUp:
		l.skipFolder(at.path, bilingual.New("it links back to a folder above itself"))
	case l.visited[at.resolved]:
		l.skip(at.path, bilingual.New("it is a folder that was already read by another name"))
	case strings.Count(at.relative, "/") >= maxFolderDepth:
		l.skipFolder(at.path, bilingual.New("it is more than %d folders deep", maxFolderDepth))
	default:
		l.listFolder(at)
	}
}

func (l *lister) skip(path string, why bilingual.Text) {
	l.found.Skipped = append(l.found.Skipped, Skipped{Path: path, Why: why})
}

// skipFolder is skip for something that may hold rules, which the user must hear of.
func (l *lister) skipFolder(path string, why bilingual.Text) {
	if problem := bilingual.New("%s is skipped: %s", path, why); !slices.Contains(l.found.Problems, problem) {
		l.skip(path, why)
		l.found.Problems = append(l.found.Problems, problem)
	}
}

func describe(err error) bilingual.Text {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return bilingual.New("%v", err)
}

func alternatives(words []string) bilingual.Text {
	if len(words) == 1 {
		return bilingual.Of(words[0])
	}
	return bilingual.New("%s or %s", words[0], alternatives(words[1:]))
}

func isRuleFile(name string) bool { return strings.EqualFold(name, "RULE.md") }

func hasSuffixFold(name, suffix string) bool {
	return len(name) > len(suffix) && strings.EqualFold(name[len(name)-len(suffix):], suffix)
}

// ruleName returns the name of the rule in the file at a slash-separated path below the source.
func (s *Source) ruleName(relative string) (string, bool) {
	if folder, file := path.Split(relative); s.ruleFolders && folder != "" && isRuleFile(file) {
		return path.Join(s.subproject, folder), true
	}
	for _, suffix := range s.suffixes {
		if hasSuffixFold(relative, suffix) {
			return path.Join(s.subproject, relative[:len(relative)-len(suffix)]), true
		}
	}
	return "", false
}

// NameAt returns the name that a file at target would have as a rule of this source. target has
// its links resolved, and need not exist. Case is ignored, as some file systems do.
func (s *Source) NameAt(target string) (string, bool) {
	root, err := confine.Real(s.Path)
	if err != nil {
		return "", false
	}
	if strings.EqualFold(root, target) {
		return s.fileName, s.fileName != ""
	}
	root += string(filepath.Separator)
	if len(target) <= len(root) || !strings.EqualFold(target[:len(root)], root) {
		return "", false
	}
	return s.ruleName(filepath.ToSlash(target[len(root):]))
}
