package enforce_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

func TestAnEditAnswersForWhatItDoesToTheFile(t *testing.T) {
	c := newChat(t, "", map[string]string{
		"no-log": `condition: 'console\.log\('` + "\nscope: tool:write(*.js)",
		"header": "condition: '^(?!// Copyright)'\nscope: tool:write(*.js)",
	})
	c.world.Write("project/src/a.js", "// Copyright us\r\nconsole.log(1);\r\nconsole.info(2);\r\nconsole.logger(3);\r\n")
	for _, edit := range []struct{ old, new, deniedBy string }{
		{"info", "log", "no-log"},
		{"ger", "", "no-log"},
		{"// Copyright us\n", "", "header"},
		{"(2)", "(4)", ""},
		{"(1)", "(5)", ""},
	} {
		got := c.call("edit", fmt.Sprintf(`{"file_path": "a.js", "old_string": %q, "new_string": %q}`, edit.old, edit.new)).Deny
		if (got == "") != (edit.deniedBy == "") || !strings.Contains(got, edit.deniedBy) {
			t.Errorf("%+v: %q", edit, got)
		}
	}
}

func TestOnlyAWholeFileMustHoldItsHeader(t *testing.T) {
	c := newChat(t, "", map[string]string{"header": "condition: '^(?!// Copyright)'\nscope: tool:write(*.go)"})
	for call, stopped := range map[string]bool{
		`str_replace_editor {"command": "insert", "path": "a.go", "new_str": "var c = 3, a long line"}`:   false,
		`str_replace_editor {"command": "create", "path": "a.go", "file_text": "var c = 3, a long line"}`: true,
		`edit {"file_path": "a.go", "old_string": "not there", "new_string": "var c = 3, a long line"}`:   false,
		`bash {"command": "echo 'var z = 1' >> a.go"}`:                                                    false,
		`bash {"command": "echo 'var z = 1' > a.go"}`:                                                     true,
	} {
		tool, arguments, _ := strings.Cut(call, " ")
		block := c.respond().ToolCall(tool)
		if got := block.Write(arguments, false) != nil || block.Write("", true) != nil; got != stopped {
			t.Errorf("%s: stopped is %t", call, got)
		}
	}
}

func TestAnEditInsideACommentIsNoCode(t *testing.T) {
	c := newChat(t, "", map[string]string{"no-log": `condition: 'console\.log\('` + "\nmatchIn: code\nscope: tool:write(*.js)"})
	c.world.Write("project/src/a.js", "/*\nprose\n*/\ncode;\n")
	for old, denied := range map[string]bool{"prose": false, "code": true} {
		if got := c.call("edit", `{"file_path": "a.js", "old_string": "`+old+`", "new_string": "console.log(x)"}`); (got.Deny != "") != denied {
			t.Errorf("in place of %s: %+v", old, got)
		}
	}
}

func TestEverySpellingOfAnyTextForbidsItsFiles(t *testing.T) {
	for _, condition := range []string{".*", `[\s\S]*`, "(?s).*", "(.*)", "[^]*", "^"} {
		c := newChat(t, "", map[string]string{"frozen": "condition: '" + condition + "'\nscope: tool:write(*.lock)"})
		c.world.Write("project/src/a.lock", "one\n")
		if c.call("edit", `{"file_path": "a.lock", "old_string": "one", "new_string": "two"}`).Deny == "" || c.call("bash", `{"command": "date > a.lock"}`).Deny == "" {
			t.Errorf("%s lets a change through", condition)
		}
		if got := c.call("bash", `{"command": "cp a.lock $(mktemp -d)/"}`); got.Deny != "" && runtime.GOOS != "windows" {
			t.Errorf("%s stops a backup: %s", condition, got.Deny)
		}
	}
}
