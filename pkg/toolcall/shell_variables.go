package toolcall

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// cleared is a variable that is known to have no value, unlike one that the environment may set.
var cleared = value{Kind: expand.String}

func (s *shell) declare(clause *syntax.DeclClause) {
	flags := options{}
	for _, assignment := range clause.Args {
		if assignment.Name == nil {
			flags.take([]string{s.literal(assignment.Value)}, nil)
			continue
		}
		k := variable(assignment.Name.Value)
		isLocal := slices.Contains([]string{"local", "declare", "typeset"}, clause.Variant.Value) && !flags.has("g")
		if isLocal {
			s.locals = append(s.locals, k)
		}
		if flags.has("A") {
			s.set(k, value{Kind: expand.Associative})
		} else if assignment.Naked && clause.Variant.Value == "local" {
			s.set(k, cleared)
		}
		if !assignment.Naked {
			s.assign(assignment)
		}
	}
}

func (s *shell) assign(assignment *syntax.Assign) {
	k := variable(assignment.Name.Value)
	if assignment.Array != nil || assignment.Index != nil {
		s.set(k, s.assignElements(s.get(k), assignment))
		return
	}
	assigned := text(s.expandWith(expand.AssignValue, assignment.Value))
	if assignment.Append {
		assigned = s.appended(s.get(k), assigned.Str)
	}
	s.set(k, assigned)
}

func (s *shell) assignElements(old value, assignment *syntax.Assign) value {
	elements := []*syntax.ArrayElem{{Index: assignment.Index, Value: assignment.Value}}
	if assignment.Array != nil {
		if elements = assignment.Array.Elems; !assignment.Append {
			old = value{Kind: old.Kind}
		}
	}
	s.afford(len(old.List) + itemWork*len(old.Map))
	prefix := func(earlier string) string {
		if assignment.Append && assignment.Array == nil {
			return s.spend(earlier)
		}
		return ""
	}
	if old.Kind == expand.Associative {
		entries := map[string]string{}
		maps.Copy(entries, old.Map)
		for _, element := range elements {
			name := s.subscript(element.Index)
			entries[name] = prefix(entries[name]) + s.literal(element.Value)
		}
		return value{Set: true, Kind: expand.Associative, Map: entries}
	}

	// Gaps between indexes are closed. An element whose place is not known goes to the end.
	items := slices.Clone(old.List)
	if old.Set && old.Kind == expand.String {
		items = []string{old.Str}
	}
	for _, element := range elements {
		if element.Index == nil {
			items = append(items, s.fields([]*syntax.Word{element.Value})...)
		} else if i, ok := s.arithmetic(element.Index); ok && i >= 0 && i < len(items) {
			items[i] = prefix(items[i]) + s.literal(element.Value)
		} else {
			items = append(items, s.literal(element.Value))
		}
	}
	return list(items)
}

// subscript undoes the parser's reading of a key such as src/lib as a division.
func (s *shell) subscript(index syntax.ArithmExpr) string {
	switch index := index.(type) {
	case *syntax.Word:
		return s.literal(index)
	case *syntax.BinaryArithm:
		return s.spend(s.subscript(index.X) + index.Op.String() + s.subscript(index.Y))
	}
	return unknown
}

func (s *shell) setArguments(args []string) {
	options, operands := leadingOptions(withMinus(args), "o")
	if len(operands) > 0 || options.has("--") {
		s.set(arguments, list(args[len(args)-len(operands):]))
	}
}

func (s *shell) shift(args []string) {
	count := 1
	if len(args) > 0 {
		count, _ = strconv.Atoi(args[0]) // An unknown count shifts nothing.
	}
	if all := s.get(arguments).List; count >= 0 && count <= len(all) {
		s.set(arguments, list(all[count:]))
	}
}

func (s *shell) unset(args []string) {
	if options, names := leadingOptions(args, ""); !options.has("f") {
		for _, name := range names {
			s.set(variable(name), cleared)
		}
	}
}

// read fails at the end of a known input, which ends a loop over its lines.
func (s *shell) read(args []string) outcome {
	options, names := leadingOptions(args, "a d i n N p t u")
	delimiter, input := "\n", unknown
	if options.has("d") {
		delimiter = (options.last("d") + "\x00")[:1]
	}
	if !options.has("u") {
		input = s.input()
	}
	line, rest, whole := strings.Cut(input, delimiter)
	endless := !whole && strings.Contains(line, unknown)
	if endless {
		rest = unknown
	}
	if !options.has("u") {
		s.set(stdin, text(rest))
	}

	line = s.spend(line)
	switch {
	case options.has("a"):
		s.set(variable(options.last("a")), list(expand.ReadFields(s.expansion(), line, -1, options.has("r"))))
	case len(names) == 0:
		s.set(variable("REPLY"), text(line))
	default:
		for i, field := range expand.ReadFields(s.expansion(), line, len(names), options.has("r")) {
			if endless {
				field = cmp.Or(field, unknown)
			}
			s.set(variable(names[i]), text(field))
		}
	}
	switch {
	case endless:
		return undecided(s.now)
	case whole:
		return succeeded(s.now)
	}
	return outcome{failed: s.now}
}

func (s *shell) readLines(args []string) {
	options, names := leadingOptions(args, "c C d n O s u")
	var lines []string
	for line := range strings.Lines(s.spend(s.input())) {
		if options.has("t") {
			line = strings.TrimSuffix(line, "\n")
		}
		lines = append(lines, line)
	}
	s.afford(itemWork * len(lines))
	s.set(variable(cmp.Or(first(names), "MAPFILE")), list(lines))
}
