package enforce_test

import (
	"fmt"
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
