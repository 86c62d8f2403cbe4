package gitwalk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"dshgo/pkg/confine"
	"dshgo/pkg/textfile"
)

const (
	gitName           = ".git"
	ignoreName        = ".gitignore"
	maxIgnoreFileSize = 1 << 20
)

// rules are the patterns of one ignore file, in front of those of the files that it overrules.
type rules struct {
	outer *rules
	// depth is the number of names in the path of the folder that the patterns start from.
	depth int
	// plain finds the last pattern for a name without wildcards, so that a long list of them costs nothing.
	plain    map[string][]int
	others   []int
	patterns []pattern
}

func (r *rules) extended(text string, depth int) *rules {
	added := &rules{outer: r, depth: depth, plain: map[string][]int{}, patterns: parsePatterns(text)}
	if len(added.patterns) == 0 {
		return r
	}
	for i, each := range added.patterns {
		if last := each.segments[len(each.segments)-1]; last.wild {
			added.others = append(added.others, i)
		} else {
			added.plain[last.prefix] = append(added.plain[last.prefix], i)
		}
	}
	return added
}

// ignores judges a path, given as its names. The last match of the innermost file decides.
func (r *rules) ignores(names []string, isDir bool) bool {
	for file := r; file != nil; file = file.outer {
		below := names[file.depth:]
		last := file.lastMatch(file.plain[names[len(names)-1]], -1, below, isDir)
		if last = file.lastMatch(file.others, last, below, isDir); last >= 0 {
			return !file.patterns[last].negated
		}
	}
	return false
}

func (r *rules) lastMatch(candidates []int, best int, names []string, isDir bool) int {
	for i := len(candidates) - 1; i >= 0 && candidates[i] > best; i-- {
		each := &r.patterns[candidates[i]]
		if (isDir || !each.dirOnly) && each.segments[len(each.segments)-1].matches(names[len(names)-1]) &&
			(!each.anchored || matchesPath(each.segments, names)) {
			return candidates[i]
		}
	}
	return best
}

// ignoreReader reads ignore files, and notes which and with what trouble.
type ignoreReader struct {
	watch    func(path string)
	paths    []string
	problems []error
}

func (r *ignoreReader) read(path string) string {
	r.watch(path)
	r.paths = append(r.paths, path)
	raw, err := textfile.ReadBytes(path, maxIgnoreFileSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
		r.problems = append(r.problems, err)
	}
	return string(raw)
}

// readExclude reads info/exclude of the repository whose work tree is dir.
// In a submodule or a linked work tree, .git is a file that says where to look.
func (r *ignoreReader) readExclude(dir string) string {
	gitDir := filepath.Join(dir, gitName)
	follow := func(pointer, prefix string) {
		text, _ := textfile.Read(pointer, maxIgnoreFileSize)
		if target, ok := strings.CutPrefix(strings.TrimSpace(text), prefix); ok && target != "" {
			if gitDir = target; !filepath.IsAbs(target) {
				gitDir = filepath.Join(filepath.Dir(pointer), target)
			}
		}
	}
	follow(gitDir, "gitdir: ")
	follow(filepath.Join(gitDir, "commondir"), "")
	return r.read(filepath.Join(gitDir, "info", "exclude"))
}

// readAbove returns the rules that root gets from the repository around it, and the names that lead from there to root.
func (r *ignoreReader) readAbove(root string) (inherited *rules, names []string) {
	dir, err := confine.Real(root)
	if err != nil {
		return nil, nil
	}
	for !isWorkTree(dir) {
		if dir == filepath.Dir(dir) {
			return nil, nil
		}
		dir, names = filepath.Dir(dir), append(names, filepath.Base(dir))
	}
	if slices.Reverse(names); len(names) == 0 {
		return nil, nil
	}
	inherited = inherited.extended(r.readExclude(dir), 0)
	for depth, name := range names {
		inherited = inherited.extended(r.read(filepath.Join(dir, ignoreName)), depth)
		// Whoever asks for an ignored folder, as below a home that ignores "*", wants to see it.
		if inherited.ignores(names[:depth+1], true) {
			return nil, nil
		}
		dir = filepath.Join(dir, name)
	}
	return inherited, names
}

func isWorkTree(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, gitName))
	return err == nil
}
