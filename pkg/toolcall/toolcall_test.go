package toolcall

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// butFragment leaves that field to TestFragments.
var butFragment = cmpopts.IgnoreFields(Part{}, "Fragment")

func TestFragments(t *testing.T) {
	for call, want := range map[string]bool{
		`write {"file_path": "f", "content": "x"}`:                                false,
		`edit {"file_path": "f", "old_string": "a", "new_string": "x"}`:           true,
		`str_replace_editor {"command": "create", "path": "f", "file_text": "x"}`: false,
		`str_replace_editor {"command": "insert", "path": "f", "new_str": "x"}`:   true,
		`apply_patch {"input": "*** Add File: f\n+x"}`:                            false,
		`apply_patch {"input": "*** Update File: f\n+x"}`:                         true,
		`bash {"command": "echo x > f"}`:                                          false,
		`bash {"command": "echo x >> f"}`:                                         true,
		`bash {"command": "sed -i s/a/x/ f"}`:                                     true,
	} {
		tool, arguments, _ := strings.Cut(call, " ")
		if parts, err := Parse(tool, []byte(arguments)); err != nil || parts[len(parts)-1].Fragment != want {
			t.Errorf("%s gives %+v, %v", call, parts, err)
		}
	}
}

func write(path, text string) Part { return Part{Effect: Writes, Path: path, Text: text} }

func edit(path, old, text string) Part {
	return Part{Effect: Writes, Path: path, Text: text, Replaces: old}
}

func object(t testing.TB, key, value string) string {
	t.Helper()
	data, err := json.Marshal(map[string]string{key: value})
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

const samplePatch = `*** Begin Patch
*** Add File: a.go
+package a
+
*** Update File: b.go
*** Move to: c.go
@@ func f
 kept
+one
-old
+two
 kept
+three
*** Delete File: d.go
*** End Patch`

func TestParse(t *testing.T) {
	patched := []Part{
		write("a.go", "package a\n\n"), write("b.go", ""),
		write("c.go", "one\ntwo\n"), write("c.go", "three\n"), {Effect: Removes, Path: "d.go"},
	}
	for _, c := range []struct {
		name, tool, arguments string
		want                  []Part
	}{
		{"escapes are decoded", "write", `{"content":"a\n\u4e2d","file_path":"x"}`, []Part{write("x", "a\n中")}},
		{"an empty write", "write", `{"file_path":"x"}`, []Part{write("x", "")}},
		{"the last duplicate wins", "write", `{"file_path":"x","file_path":"y","content":"c"}`, []Part{write("y", "c")}},
		{"old text is kept apart", "edit", `{"file_path":"x","old_string":"o","new_string":"n"}`, []Part{edit("x", "o", "n")}},
		{"several edits", "multi_edit", `{"file_path":"x","edits":[{"old_string":"0","new_string":"1"},{"new_string":"2"}]}`, []Part{edit("x", "0", "1"), write("x", "2")}},
		{"create", "str_replace_editor", `{"command":"create","path":"x","file_text":"t"}`, []Part{write("x", "t")}},
		{"insert", "str_replace_editor", `{"command":"insert","path":"x","new_str":"t","insert_line":1}`, []Part{write("x", "t")}},
		{"view", "str_replace_editor", `{"command":"view","path":"x"}`, []Part{{Effect: Reads, Path: "x", Text: "x"}}},
		{"read", "read", `{"file_path":"x"}`, []Part{{Effect: Reads, Path: "x", Text: "x"}}},
		{"a description is not a command", "bash", `{"command":"ls","description":"not rm"}`, []Part{{Text: "ls"}}},
		{"an unknown tool", "mcp", `{"a":[{"b":"deep"}],"n":1,"z":"top"}`, []Part{{Text: "deep"}, {Text: "top"}}},
		{"no arguments", "mcp", `{}`, []Part{{}}},
		{"a call that breaks off", "edit", `{"file_path":"x","old_string":"o","new_string":"a\nb`, []Part{edit("x", "o", "a\nb")}},
		{"no JSON", "write", `hello`, []Part{{Text: "hello"}}},
		{"a patch", "apply_patch", object(t, "input", samplePatch), patched},
		{"a patch with CRLF", "apply_patch", object(t, "input", strings.ReplaceAll(samplePatch, "\n", "\r\n")), patched},
		{"not a patch", "apply_patch", `{"input":"hello"}`, []Part{{Text: "hello"}}},
		{"workdir", "bash", `{"command":"echo a >f","workdir":"/w"}`, []Part{{Text: "echo a >f"}, write("/w/f", "a\n")}},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, err := Parse(c.tool, []byte(c.arguments))
			if diff := cmp.Diff(c.want, got, butFragment); err != nil || diff != "" {
				t.Errorf("error %v, diff:\n%s", err, diff)
			}
		})
	}
}

func streamed(tool, arguments string, size int) []Part {
	var whole assembly
	stream := NewStream(tool)
	for chunk := range slices.Chunk([]byte(arguments), size) {
		for _, piece := range stream.Write(string(chunk)) {
			whole.add(piece)
		}
	}
	return whole.parts()
}

func TestStream(t *testing.T) {
	for _, c := range []struct {
		name, tool, arguments string
		want                  []Part
	}{
		{"the path comes at once", "write", `{"file_path":"x",`, []Part{write("x", "")}},
		{"half a path does not", "write", `{"file_path":"x`, nil},
		{"unfinished text", "write", `{"file_path":"x","content":"a\n\ud83d\ude00\u4e`, []Part{write("x", ""), write("x", "a\n😀")}},
		{"text before its path", "write", `{"content":"a","file_path":"x"}`, []Part{write("", "a"), write("x", ""), write("x", "a")}},
		{"a view is no write", "str_replace_editor", `{"path":"x","command":"view"}`, []Part{{Effect: Reads, Path: "x", Text: "x"}}},
		{"nested values", "edit", `{"a":{"new_string":"no","b":["}"]},"old_string":"o","new_string":"yes"}`, []Part{edit("", "o", "yes")}},
		{"new text before the old", "edit", `{"file_path":"x","new_string":"n","old_string":"o"}`, []Part{write("x", "")}},
		{"a patch", "apply_patch", `{"input":"*** Add File: f\n+a\n+b\n+c`, []Part{write("f", ""), write("f", "a\nb\n")}},
	} {
		for _, size := range []int{1, 3, 1000} {
			if diff := cmp.Diff(c.want, streamed(c.tool, c.arguments, size), butFragment); diff != "" {
				t.Errorf("%s, in pieces of %d:\n%s", c.name, size, diff)
			}
		}
	}
}

func FuzzStreamDecodesLikeJSON(f *testing.F) {
	for _, seed := range []string{`a\n\"\\`, `\ud83d\ude00`, `\ud83d\ud83d\ude00x\ude00`, `\ud83d\n`, `\ud83d`, `\u12`} {
		f.Add(seed, uint8(0))
	}
	f.Fuzz(func(t *testing.T, literal string, size uint8) {
		// Deltas arrive as whole characters, so the bytes of one are never split.
		literal = strings.Map(func(r rune) rune { return r & 0x7f }, literal)
		parts := streamed("write", `{"file_path":"x","content":"`+literal+`"}`, int(size)+1)
		var want string
		if json.Unmarshal([]byte(`"`+literal+`"`), &want) != nil {
			return
		}
		if got := parts[len(parts)-1]; got != write("x", want) {
			t.Errorf("got %+v, want %q", got, want)
		}
	})
}

func FuzzPatchStreamsLikeItParses(f *testing.F) {
	f.Add(samplePatch, uint8(2))
	f.Fuzz(func(t *testing.T, patch string, size uint8) {
		patch = strings.Map(func(r rune) rune { return r & 0x7f }, patch) + "\n"
		withText := func(parts []Part) []Part {
			return append([]Part{}, slices.DeleteFunc(parts, func(p Part) bool { return p.Text == "" })...)
		}
		got := streamed("apply_patch", object(t, "input", patch), int(size)+1)
		if diff := cmp.Diff(withText(parsePatch(patch)), withText(got)); diff != "" {
			t.Error(diff)
		}
	})
}
