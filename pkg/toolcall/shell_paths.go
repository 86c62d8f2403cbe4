package toolcall

import (
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// startDir stands for the directory in which the command starts, so that a path made from $PWD
// keeps its meaning after a cd.
const startDir = "/$PWD"

// isRooted includes a path whose first folder is not known, since that may be any.
func isRooted(name string) bool {
	return path.IsAbs(name) || filepath.IsAbs(name) || name == unknown || strings.HasPrefix(name, unknown+"/")
}

// resolve gives a path that is absolute, or relative to where the command starts.
func (s *shell) resolve(name string) string {
	if below, ok := strings.CutPrefix(name, startDir); ok {
		return path.Clean("./" + below)
	}
	switch {
	case name == "" || strings.Contains(name, unknown) && strings.Contains(name, "\n"):
		return unknown
	case isRooted(name):
		return name
	}
	return s.spend(path.Join(s.get(directory).Str, name))
}

func absolute(resolved string) string {
	if isRooted(resolved) {
		return resolved
	}
	return strings.TrimSuffix(startDir+"/"+resolved, "/.")
}

func (s *shell) pwd() string { return absolute(s.resolve(".")) }

func (s *shell) printDir([]string) { s.print(s.pwd() + "\n") }

func (s *shell) changeDir(args []string) {
	_, operands := leadingOptions(args, "")
	target := first(operands)
	switch {
	case len(operands) == 0:
		target = s.get(variable("HOME")).Str
	case target == "-":
		target = s.get(variable("OLDPWD")).Str
	}
	// A target that is not known at all is most often the workspace, or an empty variable.
	if dir := s.resolve(target); dir != unknown {
		s.set(variable("OLDPWD"), text(s.pwd()))
		s.set(directory, text(dir))
	}
}

func (s *shell) pushDir(args []string) {
	here := s.pwd()
	if len(args) == 0 {
		s.popDir(nil)
	} else {
		s.changeDir(args)
	}
	stack := s.get(pushed).List
	s.afford(itemWork * len(stack))
	s.set(pushed, list(append(slices.Clip(stack), here)))
}

func (s *shell) popDir([]string) {
	if stack := s.get(pushed).List; len(stack) > 0 {
		s.changeDir(stack[len(stack)-1:])
		s.set(pushed, list(stack[:len(stack)-1]))
	}
}

func (s *shell) dirname(args []string) {
	_, names := mixedOptions(args, "")
	for _, name := range names {
		switch {
		case strings.HasPrefix(name, startDir):
			name = absolute(path.Join(s.resolve(name), ".."))
		case name != unknown:
			name = path.Dir(path.Clean(name))
		}
		s.print(name + "\n")
	}
}

func (s *shell) basename(args []string) {
	options, operands := mixedOptions(args, "s suffix")
	name, suffix := first(operands), options.last("s", "suffix")
	if len(operands) == 2 {
		suffix = operands[1]
	}
	if name == startDir {
		name = unknown
	}
	s.print(strings.TrimSuffix(path.Base(name), suffix) + "\n")
}

func (s *shell) realpath(args []string) {
	_, names := mixedOptions(args, "relative-to relative-base")
	for _, name := range names {
		s.print(absolute(s.resolve(name)) + "\n")
	}
}

// makeTemporary gives each file a name of its own, so that its text can be followed.
func (s *shell) makeTemporary([]string) {
	s.temporaries++
	s.print("/tmp/tmp." + unknown + strconv.Itoa(s.temporaries) + "\n")
}

// makeDir notes the folders, since cp and mv put a file into one rather than in its place.
func (s *shell) makeDir(args []string) {
	_, names := mixedOptions(args, "m mode")
	for _, name := range names {
		s.set(file(s.resolve(name)+"/"), text(""))
	}
}

func (s *shell) isFolder(name string) bool {
	base := path.Base(name)
	return strings.HasSuffix(name, "/") || base == "." || base == ".." || name == s.pwd() || name == startDir ||
		name == s.get(variable("HOME")).Str || s.get(file(s.resolve(name)+"/")).Set
}

// mayBeFolder goes by the lack of an extension, since only the disk could tell.
func mayBeFolder(name string) bool {
	return path.Ext(strings.TrimPrefix(path.Base(name), ".")) == "" && name != unknown && name != "" && !strings.HasPrefix(name, "/dev/")
}

func within(folder, name string) string { return strings.TrimSuffix(folder, "/") + "/" + name }
