package toolcall

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// changers are the programs that change the files named in their arguments.
var changers = map[string]func(*shell, []string){
	"tee": (*shell).tee, "sponge": (*shell).tee, "dd": (*shell).dd, "apply_patch": (*shell).applyPatch,
	"touch": (*shell).touch, "truncate": (*shell).touch,
	"cp": (*shell).copy, "ln": (*shell).copy, "install": (*shell).install, "mv": (*shell).move,
	"rm": (*shell).remove, "unlink": (*shell).remove,
	"sed": (*shell).sed, "gsed": (*shell).sed, "perl": (*shell).perl,
}

func (s *shell) tee(args []string) {
	options, names := mixedOptions(args, "")
	input := s.input()
	for _, name := range names {
		s.printTo(s.open(name, options.has("a", "append")), input)
	}
	s.print(input)
}

func (s *shell) dd(args []string) {
	from, out := "-", s.get(stdout).sink
	for _, arg := range args {
		switch name, file, _ := strings.Cut(arg, "="); name {
		case "if":
			from = file
		case "of":
			out = s.open(file, false)
		}
	}
	s.printTo(out, s.contentOf(from))
}

func (s *shell) applyPatch(args []string) {
	for _, part := range parsePatch(s.spend(cmp.Or(strings.Join(args, "\n"), s.input()))) {
		s.printTo(s.record(change{effect: part.Effect, path: s.resolve(part.Path), fragment: part.Fragment}), part.Text)
	}
}

func (s *shell) touch(args []string) {
	_, names := mixedOptions(args, "d r s t date reference size")
	for _, name := range names {
		s.open(name, true)
	}
}

func (s *shell) remove(args []string) {
	options, names := mixedOptions(args, "")
	for _, name := range names {
		s.removeFile(name, options.has("r", "R", "recursive"))
	}
}

// removeFile also names what is in a folder, since a rule on gen/** does not cover gen itself.
func (s *shell) removeFile(name string, recursive bool) {
	path := s.resolve(name)
	s.record(change{effect: Removes, path: path})
	s.set(file(path), value{})
	if recursive && mayBeFolder(path) {
		s.record(change{effect: Removes, path: within(path, unknown)})
	}
}

func (s *shell) git(args []string) {
	if len(args) == 0 || args[0] != "rm" && args[0] != "mv" {
		return
	}
	switch options, _ := mixedOptions(args[1:], ""); {
	case options.has("cached", "n", "dry-run"):
	case args[0] == "rm":
		s.remove(args[1:])
	default:
		s.move(args[1:])
	}
}

const copyOptions = "t S target-directory suffix"

func (s *shell) copy(args []string) { s.transfer(mixedOptions(args, copyOptions)) }

func (s *shell) install(args []string) {
	if options, names := mixedOptions(args, copyOptions+" g m o group mode owner"); !options.has("d", "directory") {
		s.transfer(options, names)
	}
}

func (s *shell) move(args []string) {
	for _, source := range s.transfer(mixedOptions(args, copyOptions)) {
		s.removeFile(source, true)
	}
}

// transfer writes the targets of a program like cp, and returns its sources.
func (s *shell) transfer(options options, names []string) (sources []string) {
	target, sources := options.last("t", "target-directory"), names
	isFolder := target != ""
	if !isFolder {
		if len(names) < 2 {
			return nil
		}
		target, sources = names[len(names)-1], names[:len(names)-1]
		isFolder = len(sources) > 1 || strings.Contains(sources[0], "*") || s.isFolder(target)
	}
	for _, source := range sources {
		content, base := s.contentOf(source), path.Base(source)
		if slices.Contains([]string{".", "..", "/"}, base) {
			base = unknown
		}
		if !isFolder {
			s.printTo(s.open(target, false), content)
		}
		if isFolder || mayBeFolder(target) && !options.has("T", "no-target-directory") {
			s.printTo(s.open(within(target, base), false), content)
		}
	}
	return sources
}
