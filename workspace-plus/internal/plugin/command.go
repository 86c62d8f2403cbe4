package plugin

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"dshgo/pkg/dsh"
	"dshgo/workspace-plus/internal/folders"
	"dshgo/workspace-plus/internal/report"
)

const commandUsage = `/dirs                        list the labels
/dirs add LABEL PATH [NOTE]  put a PATH with spaces in quotes
/dirs remove LABEL
/dirs rename LABEL NEW
/dirs path LABEL PATH
/dirs note LABEL [NOTE]
/dirs writable LABEL on|off
/dirs import FILE.code-workspace
/dirs on|off                 show or hide this workspace's labels`

var (
	errUsage       = errors.New("usage:\n" + commandUsage)
	errCannotGrant = errors.New("this DSH cannot make another folder writable; it asks for approval at each write instead")
)

func (s *services) command() dsh.Command {
	return dsh.Command{
		Name:        "dirs",
		Description: "List or change this workspace's labelled folders",
		Hint:        "[add LABEL PATH [NOTE] | remove LABEL | import FILE | on | off | help]",
		Run:         s.runCommand,
	}
}

func (s *services) runCommand(ctx context.Context, session dsh.Session, input string) (string, error) {
	_, known := s.ask(ctx)
	verb, rest := nextWord(input)
	var lines []string
	var err error
	switch verb = strings.ToLower(verb); {
	case verb == "help":
		return commandUsage, nil
	case (verb == "" || verb == "list") && rest == "":
		w := s.store.Workspace(session.Dir, known).Inspect()
		if lines = slices.Concat(report.Labels(w), report.Warnings(w)); len(w.Dirs) == 0 {
			lines = append(lines, "Add one with /dirs add LABEL PATH")
		}
	case (verb == "on" || verb == "off") && rest == "":
		result, err := s.store.SetEnabled(session.Dir, known, verb == "on")
		return strings.Join(report.Switched(session.Dir, verb == "on", result), "\n"), err
	case verb == "import" && rest != "":
		var imported folders.Imported
		imported, err = s.store.Import(session.Dir, rest)
		lines = report.Imported(imported)
	default:
		lines, err = s.editByCommand(session, verb, rest)
	}
	lines = append(lines, report.Off(s.store.Switch(session.Dir, known), "/dirs on")...)
	return strings.Join(lines, "\n"), err
}

func (s *services) editByCommand(session dsh.Session, verb, input string) ([]string, error) {
	name, rest := nextWord(input)
	var change folders.Change
	switch {
	case name == "":
		return nil, errUsage
	case verb == "add" && rest != "":
		path, note := nextWord(rest)
		return edited("Added")(s.store.Add(session.Dir, folders.Change{Label: &name, Path: &path, Note: &note}))
	case verb == "remove" && rest == "":
		return edited("Removed")(s.store.Remove(session.Dir, name))
	case verb == "rename" && rest != "":
		change.Label = &rest
	case verb == "path" && rest != "":
		change.Path = &rest
	case verb == "note":
		change.Note = &rest
	case verb == "writable" && rest == "on" && !session.CanGrantRoots:
		return nil, errCannotGrant
	case verb == "writable" && (rest == "on" || rest == "off"):
		change.Writable = new(rest == "on")
	default:
		return nil, errUsage
	}
	return edited("Updated")(s.store.Update(session.Dir, name, change))
}

// nextWord knows quotes, curly ones too, but no backslash escapes: those are Windows paths.
func nextWord(input string) (word, rest string) {
	input = strings.TrimSpace(input)
	for _, quotes := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}} {
		if inside, quoted := strings.CutPrefix(input, quotes[0]); quoted {
			word, rest, _ = strings.Cut(inside, quotes[1])
			return word, strings.TrimSpace(rest)
		}
	}
	if end := strings.IndexFunc(input, unicode.IsSpace); end >= 0 {
		return input[:end], strings.TrimSpace(input[end:])
	}
	return input, ""
}
