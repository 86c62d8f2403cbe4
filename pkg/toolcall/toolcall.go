// Package toolcall finds the files that a DSH tool call concerns and the new text that it
// carries, whichever tool is used to write it.
package toolcall

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Limits on one call, far above what a model writes in one response.
const (
	MaxBytes = 16 << 20
	MaxParts = 100_000
)

// Errors for a call that cannot be read to its end.
var (
	ErrTooLarge     = fmt.Errorf("it holds more than %d MiB of text", MaxBytes>>20)
	ErrTooManyParts = fmt.Errorf("it has more than %d separate texts", MaxParts)
	ErrTooComplex   = errors.New("its loops, calls or expansions are too many to follow")
	ErrSyntax       = errors.New("its shell syntax cannot be read")
)

// Effect is what a call does to a file.
type Effect int

// The effects that can be told from a call's arguments.
const (
	Mentions Effect = iota
	Reads
	Writes
	Removes
)

// Part is one decoded text of a call, with the file that it concerns.
type Part struct {
	Effect Effect
	// Path is as the model gave it, so it may be relative. It is empty if there is none, or if a
	// shell command does not tell. Where it tells a part, "*" stands for the rest.
	Path string
	// Text is, for a write, only what is known to go into the file.
	Text string
	// Replaces is the text that an edit takes out, of which Text often repeats some lines.
	Replaces string
	// Fragment says that the file keeps other text too, as after an edit or an append.
	Fragment bool
}

// ChangesFile reports whether the part writes or removes its file.
func (p Part) ChangesFile() bool { return p.Effect == Writes || p.Effect == Removes }

// Parse splits a finished call into parts, of which there is at least one. With [ErrSyntax]
// come the parts that could be read.
func Parse(tool string, arguments []byte) ([]Part, error) {
	if len(arguments) > MaxBytes {
		return nil, ErrTooLarge
	}
	shape := shapeOf(tool)
	var fields map[string]any
	if json.Unmarshal(arguments, &fields) != nil {
		// The model ran out of tokens or wrote bad JSON. The call will not run, but it is logged.
		if fields = decodeUnfinished(string(arguments)); len(fields) == 0 || shape.textKeys == nil {
			return []Part{{Text: string(arguments)}}, nil
		}
	}
	command, _ := fields["command"].(string)
	shape = shape.forCommand(command)
	paths, bodies := shape.texts(fields, pathKeys), shape.texts(fields, shape.textKeys)
	if len(paths)*len(bodies) > MaxParts {
		return nil, ErrTooManyParts
	}

	var parts []Part
	for _, body := range bodies {
		if shape.syntax == patchSyntax {
			parts = append(parts, parsePatch(body.Text)...)
			continue
		}
		for _, path := range paths {
			parts = append(parts, Part{Effect: shape.effect, Path: path.Text, Text: body.Text, Replaces: body.Replaces, Fragment: body.Fragment})
		}
	}
	var err error
	if shape.syntax == shellSyntax {
		workdir, _ := fields["workdir"].(string)
		var changes []Part
		if changes, err = shellChanges(command, workdir); err != nil && !errors.Is(err, ErrSyntax) {
			return nil, err
		}
		parts = append(parts, changes...)
	}
	switch {
	case len(parts) > MaxParts:
		return nil, ErrTooManyParts
	case len(parts) == 0:
		return bodies[:1], nil
	}
	return parts, err
}

// texts collects the strings under the given keys at any depth, or all strings if keys is nil.
// Where there is none it gives an empty one.
func (s shape) texts(fields map[string]any, keys []string) []Part {
	var found []Part
	var collect func(value any, wanted bool, part Part)
	collect = func(value any, wanted bool, part Part) {
		switch value := value.(type) {
		case string:
			if part.Text = value; wanted {
				found = append(found, part)
			}
		case []any:
			for _, item := range value {
				collect(item, wanted, Part{})
			}
		case map[string]any:
			for _, key := range slices.Sorted(maps.Keys(value)) {
				oldKey := s.replacedKey(key)
				if part = (Part{Fragment: oldKey != ""}); part.Fragment {
					part.Replaces, _ = value[oldKey].(string)
				}
				collect(value[key], keys == nil || slices.Contains(keys, key), part)
			}
		}
	}
	collect(fields, false, Part{})
	if len(found) == 0 {
		return []Part{{}}
	}
	return found
}
