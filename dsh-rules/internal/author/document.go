package author

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"

	"dshgo/dsh-rules/internal/builtin"
	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/convention"
	"dshgo/dsh-rules/internal/discover"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/confine"
	"dshgo/pkg/textfile"
)

// Document is a rule file as an editor shows it.
type Document struct {
	Name     string  `json:"name"`
	Provider string  `json:"provider"`
	Path     string  `json:"path"`
	Revision string  `json:"revision"`
	Fields   []Field `json:"fields"`
	Body     string  `json:"body"`
	ReadOnly bool    `json:"readOnly"`
}

// Field is one of the keys that a file's convention reads.
type Field struct {
	Key     string   `json:"key"`
	Kind    string   `json:"kind"` // "text", "list" or "choice"
	Options []string `json:"options,omitempty"`
	Values  []string `json:"values"` // empty if the file leaves it out
}

// writing makes checking a revision and replacing the file one step.
var writing sync.Mutex

// Blank is the document of a rule that is not written yet.
func Blank() Document { return describe(Document{Provider: "native"}, convention.Native, nil) }

// Read returns the named rule as it is on disk now.
func Read(cat *catalog.Catalog, name string) (Document, error) {
	f, err := load(cat, name)
	if err != nil {
		return Document{}, err
	}
	return f.document(f.raw), nil
}

// Save makes changes to the named rule's file, unless it is no longer at revision.
func Save(cat *catalog.Catalog, name, revision string, changes Changes) (Document, error) {
	writing.Lock()
	defer writing.Unlock()
	f, err := loadToChange(cat, name, revision)
	if err != nil {
		return Document{}, err
	}
	raw, err := changes.apply(f.convention, f.raw)
	if err != nil {
		return Document{}, err
	}
	_, known := f.convention.Check(name, textfile.Decode(f.raw))
	if err := checkFile(f.convention, raw, known); err != nil {
		return Document{}, err
	}
	if string(raw) != string(f.raw) {
		err = inRoot(f.boundary(), func(root *confine.Root) error { return root.Replace(f.entry.File.Real, raw, 0o644) })
	}
	return f.document(raw), err
}

// Preview returns the rule that Save would make, or with no name the one that Create would, and
// all that is wrong with it.
func Preview(cat *catalog.Catalog, name string, changes Changes) (*rule.Rule, []convention.Problem, error) {
	f := &file{convention: convention.Native, entry: &catalog.Entry{Rule: &rule.Rule{}}}
	if name != "" {
		var err error
		if f, err = load(cat, name); err != nil {
			return nil, nil, err
		}
	}
	raw, err := changes.apply(f.convention, f.raw)
	if err != nil {
		return nil, nil, err
	}
	r, problems := f.convention.Check(f.entry.Name, textfile.Decode(raw))
	if f.entry.File != nil {
		f.entry.File.Place(r)
	}
	return cat.Preview(r), problems, nil
}

// file is a rule's bytes, freshly read.
type file struct {
	entry      *catalog.Entry
	convention *convention.Convention
	raw        []byte
}

func load(cat *catalog.Catalog, name string) (*file, error) {
	e := cat.Find(name)
	if e == nil {
		return nil, fmt.Errorf("%w: %s", ErrNotFound, name)
	}
	if e.Reason == catalog.Unreadable {
		return nil, refuse("name", "%s cannot be edited: %s", e.Path, e.File.Unreadable)
	}
	f := &file{entry: e, convention: convention.Native}
	var err error
	if e.File == nil {
		f.raw, err = fs.ReadFile(builtin.Files, e.Name+".md")
		return f, err
	}
	err = inRoot(f.boundary(), func(root *confine.Root) (err error) {
		f.raw, err = textfile.ReadBytesIn(root, e.File.Real, discover.MaxFileBytes)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w: %s", ErrNotFound, name)
	}
	f.convention = e.File.Convention.For(e.File.Convention.Parse(textfile.Decode(f.raw)))
	return f, err
}

func loadToChange(cat *catalog.Catalog, name, revision string) (*file, error) {
	f, err := load(cat, name)
	switch {
	case err != nil:
		return nil, err
	case f.revision(f.raw) != revision:
		return nil, fmt.Errorf("%s: %w", name, ErrConflict)
	case f.entry.File == nil:
		return nil, refuse("name", "%s is built in, so it can be turned off but not changed", name)
	}
	return f, nil
}

// boundary is the folder that reads and writes of the file cannot leave.
func (f *file) boundary() string {
	if f.entry.File.Boundary != "" {
		return f.entry.File.Boundary
	}
	return filepath.Dir(f.entry.File.Real)
}

// revision covers the path too, because another file may take the name between a read and a save.
func (f *file) revision(raw []byte) string {
	sum := sha256.Sum256(append([]byte(f.entry.Path+"\x00"), raw...))
	return hex.EncodeToString(sum[:12])
}

func (f *file) document(raw []byte) Document {
	e := f.entry
	return describe(Document{Name: e.Name, Provider: e.Provider, Path: e.Path, Revision: f.revision(raw), ReadOnly: e.File == nil}, f.convention, raw)
}

func describe(d Document, c *convention.Convention, raw []byte) Document {
	parsed := c.Parse(displayable(raw))
	d.Body, d.Fields = parsed.Body(), []Field{}
	for _, key := range c.Keys {
		field := Field{Key: key.Name, Kind: "list", Options: key.Options, Values: append([]string{}, key.Values(parsed)...)}
		switch key.Kind {
		case convention.Text:
			field.Kind = "text"
		case convention.Choice:
			field.Kind = "choice"
		default:
		}
		d.Fields = append(d.Fields, field)
	}
	return d
}

func displayable(raw []byte) string { return strings.ToValidUTF8(textfile.Decode(raw), "\uFFFD") }

func inRoot(dir string, work func(*confine.Root) error) error {
	root, err := confine.Open(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return work(root)
}
