package author

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dshgo/dsh-rules/internal/convention"
	"dshgo/dsh-rules/internal/discover"
	"dshgo/dsh-rules/internal/frontmatter"
	"dshgo/pkg/textfile"
)

// Changes are edits to a document. What they leave out, or repeat unchanged, keeps its bytes.
type Changes struct {
	Fields map[string][]string `json:"fields,omitempty"` // no values removes the key
	Body   *string             `json:"body,omitempty"`
}

// apply returns raw with the changes made.
func (ch Changes) apply(c *convention.Convention, raw []byte) ([]byte, error) {
	for _, name := range slices.Sorted(maps.Keys(ch.Fields)) {
		if !slices.ContainsFunc(c.Keys, func(k convention.Key) bool { return k.Name == name }) {
			return nil, refuse(name, "a %s rule has no %s", c.Tool, name)
		}
	}
	e := editor{convention: c, raw: raw}
	for _, key := range c.Keys {
		if values, given := ch.Fields[key.Name]; given {
			if err := e.setField(key, values); err != nil {
				return nil, err
			}
		}
	}
	if ch.Body != nil {
		if err := e.setBody(*ch.Body); err != nil {
			return nil, err
		}
	}
	return e.raw, nil
}

// checkFile refuses a file with a fault other than the known ones, which an edit need not mend.
func checkFile(c *convention.Convention, raw []byte, known []convention.Problem) error {
	if len(raw) > discover.MaxFileBytes {
		return refuse("body", "a rule file holds at most %d MiB", discover.MaxFileBytes>>20)
	}
	text := textfile.Decode(raw)
	if strings.Contains(text, "\x00") {
		return refuse("body", "a rule cannot hold a NUL character")
	}
	_, problems := c.Check("", text)
	for _, p := range problems {
		if p.Fault() && !slices.Contains(known, p) {
			return refuse(cmp.Or(p.Key, "frontmatter"), "%s", p.Complaint)
		}
	}
	return nil
}

type editor struct {
	convention *convention.Convention
	raw        []byte
}

func (e *editor) parse() frontmatter.Document { return e.convention.Parse(textfile.Decode(e.raw)) }

func (e *editor) make(edit frontmatter.Edit) (err error) {
	e.raw, err = textfile.Splice(e.raw, edit.Start, edit.End, edit.Text)
	return err
}

func (e *editor) setField(key convention.Key, given []string) error {
	values := tidy(key, given)
	if slices.Equal(values, key.Values(e.convention.Parse(displayable(e.raw)))) && len(values) > 0 {
		return nil
	}
	if err := checkValues(key, values); err != nil {
		return err
	}
	if len(values) == 0 {
		return e.removeField(key)
	}
	doc, style := e.parse(), e.convention.Style(key)
	edit := doc.Add(key.Name, values, style)
	if entry, exists := key.Find(doc); exists {
		edit = doc.Replace(entry, values, style)
	}
	if err := e.make(edit); err != nil {
		return err
	}
	if !slices.Equal(key.Values(e.parse()), values) {
		return refuse(key.Name, "%s cannot be written into this file's frontmatter as it stands: check its brackets and quotes", key.Name)
	}
	return nil
}

// removeField leaves a key that has no value, such as the blank ones that Cursor writes.
func (e *editor) removeField(key convention.Key) error {
	for doc := e.parse(); len(key.Values(doc)) > 0; doc = e.parse() {
		entry, _ := key.Find(doc)
		if err := e.make(doc.Remove(entry)); err != nil {
			return err
		}
	}
	return nil
}

func tidy(key convention.Key, given []string) []string {
	var values []string
	for _, value := range given {
		value = strings.ReplaceAll(value, "\r\n", "\n")
		switch {
		case strings.TrimSpace(value) == "":
		case key.Kind == convention.List:
			values = append(values, frontmatter.SplitList(value)...)
		default:
			values = append(values, value)
		}
	}
	return values
}

func checkValues(key convention.Key, values []string) error {
	if len(values) > 1 && (key.Kind == convention.Text || key.Kind == convention.Choice) {
		return refuse(key.Name, "%s takes one value", key.Name)
	}
	for _, value := range values {
		if key.Kind == convention.Choice && !slices.Contains(key.Options, value) {
			return refuse(key.Name, "%s must be one of %s", key.Name, strings.Join(key.Options, ", "))
		}
		if !utf8.ValidString(value) || strings.ContainsFunc(value, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
			return refuse(key.Name, "%s cannot hold control characters", key.Name)
		}
	}
	return nil
}

func (e *editor) setBody(body string) error {
	body = strings.TrimSpace(strings.ReplaceAll(body, "\r\n", "\n"))
	doc := e.parse()
	switch {
	case body == e.convention.Parse(displayable(e.raw)).Body():
		return nil
	case !utf8.ValidString(doc.Body()):
		return refuse("body", "the file is not UTF-8, and saving would destroy some of its characters: convert it first")
	}
	return e.make(doc.ReplaceBody(body, len(e.convention.Keys) > 0))
}
