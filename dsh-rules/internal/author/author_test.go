package author_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"dshgo/dsh-rules/internal/author"
	"dshgo/dsh-rules/internal/catalog/catalogtest"
)

type (
	files  = map[string]string
	fields = map[string][]string
)

func fieldOf(err error) string {
	if refusal, ok := errors.AsType[*author.FieldError](err); ok {
		return refusal.Field
	}
	return ""
}

func save(w *catalogtest.World, name string, changes author.Changes) error {
	doc, err := author.Read(w.Load(), name)
	w.Must(err)
	_, err = author.Save(w.Load(), name, doc.Revision, changes)
	return err
}

func TestSaveKeepsEveryOtherByte(t *testing.T) {
	const (
		cursor = "project/.cursor/rules/r.mdc"
		native = "project/.omp/rules/r.md"
	)
	for _, c := range []struct {
		path, before string
		fields       fields
		body         *string
		after        string
	}{
		{
			cursor, "\ufeff---\r\ndescription:  \r\nglobs: *.ts,*.tsx\r\nalwaysApply: false\r\n---\r\n\r\nText.\r\n", fields{"globs": {"*.ts", "src/**"}, "description": nil}, nil,
			"\ufeff---\r\ndescription:  \r\nglobs: *.ts,src/**\r\nalwaysApply: false\r\n---\r\n\r\nText.\r\n",
		},
		{cursor, "---\nglobs: ['a']  # why\n---\nT", fields{"globs": {"a, b"}}, nil, "---\nglobs: ['a', 'b']  # why\n---\nT"},
		{cursor, "---\nAlways-Apply: true\n---\nT", fields{"alwaysApply": {"false"}, "globs": {"*.go"}}, nil, "---\nAlways-Apply: false\nglobs: *.go\n---\nT"},
		{cursor, "T\r\n", fields{"description": {"When: a\nb #1"}}, nil, "---\r\ndescription: \"When: a\\nb #1\"\r\n---\r\nT\r\n"},
		{cursor, "T", nil, new("---\nalwaysApply: true\n---\nT"), "---\n---\n---\nalwaysApply: true\n---\nT\n"},
		{
			native, "---\ncondition:\n  # first\n  - \"a\"\n  - \"b\"\n  # last\n  - \"c\" # why\ninterruptMode: never\nx: 1\n---\nT",
			fields{"condition": {"a", `\d`, "c"}, "interruptMode": nil}, nil,
			"---\ncondition:\n  # first\n  - \"a\"\n  - \"\\\\d\"\n  # last\n  - \"c\" # why\nx: 1\n---\nT",
		},
		{native, "---\ncondition:\n- a\n- b\n---\nT", fields{"condition": {"z", "a", "b"}}, nil, "---\ncondition:\n- z\n- a\n- b\n---\nT"},
		{native, "---\ncondition:\n- a\n- b\n---\nT", fields{"condition": {"a"}}, nil, "---\ncondition:\n- a\n---\nT"},
		{native, "---\nttsr_trigger: a\n---\nT", fields{"condition": {"it's", `\b`}}, nil, "---\nttsr_trigger:\n  - 'it''s'\n  - '\\b'\n---\nT"},
		{native, "---\ncondition: '('\ndescription: a\n---\nT", fields{"description": {"b"}}, nil, "---\ncondition: '('\ndescription: b\n---\nT"},
		{"project/.github/instructions/r.instructions.md", "---\n---\nT", fields{"applyTo": {"*.a", "*.b"}}, nil, "---\napplyTo: \"*.a, *.b\"\n---\nT"},
		{"project/.clinerules/r.md", "T", fields{"paths": {"a/**"}}, nil, "---\npaths: [\"a/**\"]\n---\nT"},
		{"project/.claude/rules/r.md", "\n一\r\n二\n三\r\n\n", nil, new("一\n四\n三"), "\n一\r\n四\n三\r\n\n"},
		{"project/.claude/rules/r.md", "\xff\xfeA\x00\r\x00\n\x00", nil, new("B"), "\xff\xfeB\x00\r\x00\n\x00"},
	} {
		w := catalogtest.New(t, "", files{c.path: c.before})
		doc, err := author.Read(w.Load(), "r")
		w.Must(err)
		unchanged := author.Changes{Fields: fields{}, Body: &doc.Body}
		for _, field := range doc.Fields {
			unchanged.Fields[field.Key] = field.Values
		}
		if err := save(w, "r", unchanged); err != nil || w.Read(c.path) != c.before {
			t.Errorf("saving %q unchanged gives %q, %v", c.before, w.Read(c.path), err)
		}
		if err := save(w, "r", author.Changes{Fields: c.fields, Body: c.body}); err != nil || w.Read(c.path) != c.after {
			t.Errorf("%q\n got %q, %v\nwant %q", c.before, w.Read(c.path), err, c.after)
		}
	}
}

func TestSaveRefuses(t *testing.T) {
	const path, text = "project/.omp/rules/r.md", "---\ncondition: a\n---\nT"
	w := catalogtest.New(t, "", files{path: text, "project/.cursorrules": "\xd6\xd0"})
	for key, value := range map[string]string{"condition": "(", "interruptMode": "soft", "scope": "tool:(", "globs": "{", "trigger": "glob", "question": "a\x00"} {
		if err := save(w, "r", author.Changes{Fields: fields{key: {value}}}); fieldOf(err) != key {
			t.Errorf("%s %q: %v", key, value, err)
		}
	}
	if err := save(w, "cursorrules", author.Changes{Body: new("x")}); fieldOf(err) != "body" {
		t.Errorf("a body that is not UTF-8: %v", err)
	}
	if err := save(w, "go-ioutil", author.Changes{Body: new("x")}); fieldOf(err) != "name" {
		t.Errorf("a built-in: %v", err)
	}
	if _, err := author.Read(w.Load(), "../rules/r"); !errors.Is(err, author.ErrNotFound) {
		t.Errorf("a path: %v", err)
	}
	stale := w.Load()
	doc, _ := author.Read(stale, "r")
	w.Write(path, text+"!")
	if _, err := author.Save(stale, "r", doc.Revision, author.Changes{Body: new("x")}); !errors.Is(err, author.ErrConflict) || w.Read(path) != text+"!" {
		t.Errorf("a changed file: %v", err)
	}
}

func TestPreviewReportsAllAndWritesNothing(t *testing.T) {
	w := catalogtest.New(t, "", nil)
	r, problems, err := author.Preview(w.Load(), "", author.Changes{Fields: fields{"condition": {"(", "ok"}, "globs": {"{", "*.go"}}})
	w.Must(err)
	if entries, _ := os.ReadDir(w.Path("project")); len(problems) != 2 || !r.CanInterrupt() || len(entries) > 0 {
		t.Errorf("%+v %+v %v", r, problems, entries)
	}
}

func TestCreateRefuses(t *testing.T) {
	w := catalogtest.New(t, "", files{"project/.cursor/rules/Style.mdc": "T", "elsewhere/x": ""})
	for _, name := range []string{"", "style", "go-ioutil", ".hidden", "../up", "a/b", `a\b`, "a\nb", "nul", "COM1.x", "RULES", strings.Repeat("长", 80)} {
		if _, err := author.Create(w.Load(), author.Draft{Name: name, Frontmatter: "alwaysApply: true", Body: "T"}); fieldOf(err) != "name" {
			t.Errorf("the name %q: %v", name, err)
		}
	}
	for header, field := range map[string]string{"": "description", "condition: '('": "condition", "a: b\n---\nc: d": "frontmatter", "just words": "frontmatter"} {
		if _, err := author.Create(w.Load(), author.Draft{Name: "n", Frontmatter: header, Body: "T"}); fieldOf(err) != field {
			t.Errorf("the frontmatter %q: %v at %q", header, err, fieldOf(err))
		}
	}
	w.Link("project/.dsh", "elsewhere")
	_, err := author.Create(w.Load(), author.Draft{Name: "n", Frontmatter: "alwaysApply: true", Body: "T"})
	if entries, _ := os.ReadDir(w.Path("elsewhere")); err == nil || len(entries) != 1 {
		t.Errorf("a link led a project's rule out: %v", err)
	}
}

func TestDeleteAndRestore(t *testing.T) {
	const text = "\ufeffText.\r\n"
	w := catalogtest.New(t, "", files{"project/.claude/rules/plain.md": text, "dotfiles/real.md": "Linked."})
	w.Link("home/.claude/rules/link.md", "dotfiles/real.md")
	remove := func(name string) string {
		doc, err := author.Read(w.Load(), name)
		w.Must(err)
		token, err := author.Delete(w.Load(), name, doc.Revision)
		w.Must(err)
		if w.Load().Find(name) != nil {
			t.Fatalf("%s is still there", name)
		}
		return token
	}
	for _, token := range []string{remove("plain"), remove("link")} {
		_, err := author.Restore(w.Load(), token)
		w.Must(err)
		if _, err := author.Restore(w.Load(), token); !errors.Is(err, author.ErrNotFound) {
			t.Errorf("a second undo: %v", err)
		}
	}
	if target, _ := os.Readlink(w.Path("home/.claude/rules/link.md")); w.Read("project/.claude/rules/plain.md") != text || target != w.Path("dotfiles/real.md") {
		t.Error("the files did not come back as they were")
	}
	token := remove("plain")
	w.Write("project/.claude/rules/plain.md", "Newer.")
	if _, err := author.Restore(w.Load(), token); !errors.Is(err, author.ErrConflict) || w.Read("project/.claude/rules/plain.md") != "Newer." {
		t.Errorf("an undo over a newer file: %v", err)
	}
}
