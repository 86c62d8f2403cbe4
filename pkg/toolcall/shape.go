package toolcall

import (
	"maps"
	"slices"
)

type textSyntax int

const (
	plainSyntax textSyntax = iota
	patchSyntax
	shellSyntax
)

// shape says where a tool keeps its text. The zero value reads every string as a mention.
type shape struct {
	effect   Effect
	textKeys []string
	syntax   textSyntax
	// viewCommand is the value of "command" that makes a writing tool only read.
	viewCommand string
}

var pathKeys = []string{"file_path", "path", "filePath", "paths"}

// replacedKeys gives, for the key of an edit's new text, that of the text which it replaces.
var replacedKeys = map[string]string{"new_string": "old_string", "new_str": "old_str"}

var shapes = map[string]shape{
	"write":              {effect: Writes, textKeys: []string{"content"}},
	"edit":               {effect: Writes, textKeys: []string{"new_string"}},
	"multi_edit":         {effect: Writes, textKeys: []string{"new_string"}},
	"str_replace":        {effect: Writes, textKeys: []string{"new_string", "new_str"}},
	"str_replace_editor": {effect: Writes, textKeys: []string{"file_text", "new_str"}, viewCommand: "view"},
	"apply_patch":        {effect: Writes, textKeys: []string{"input"}, syntax: patchSyntax},
	"read":               {effect: Reads},
	"read_image":         {effect: Reads},
	// These also take a description, where naming a command is not running it.
	"bash":     {textKeys: []string{"command"}, syntax: shellSyntax},
	"pwsh":     {textKeys: []string{"command"}},
	"run_code": {textKeys: []string{"code"}},
}

func shapeOf(tool string) shape { return shapes[tool] }

// forCommand gives a view the path as its text, like any other read.
func (s shape) forCommand(command string) shape {
	if s.viewCommand != "" && command == s.viewCommand {
		return shape{effect: Reads, textKeys: pathKeys}
	}
	return s
}

func (s shape) holdsText(key string) bool {
	return s.textKeys == nil || slices.Contains(s.textKeys, key)
}

// replacedKey returns "" unless key holds the new text of an edit.
func (s shape) replacedKey(key string) string {
	if s.effect != Writes {
		return ""
	}
	return replacedKeys[key]
}

// WritingTools lists the tools in whose calls [Parse] can find a write.
func WritingTools() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(shapes)), func(tool string) bool {
		return shapes[tool].effect != Writes && shapes[tool].syntax != shellSyntax
	})
}
