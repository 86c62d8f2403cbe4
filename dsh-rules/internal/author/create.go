package author

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/convention"
	"dshgo/dsh-rules/internal/rule"
)

const maxNameBytes = 200

// Draft is a rule to be created. Fields are applied on top of Frontmatter.
type Draft struct {
	Name        string
	Scope       string // Project if empty
	Frontmatter string // YAML, with or without its --- lines
	Fields      map[string][]string
	Body        string
}

// NewRule is a draft that passed every check, and is not written yet.
type NewRule struct {
	Rule *rule.Rule // its Path is where it will be
	Text string

	folder folder
}

// Create writes a new rule and returns its path.
func Create(cat *catalog.Catalog, draft Draft) (string, error) {
	planned, err := Plan(cat, draft)
	if err != nil {
		return "", err
	}
	return planned.Rule.Path, planned.Write()
}

// Plan checks a draft, so that nobody is asked to approve a rule that would be refused.
func Plan(cat *catalog.Catalog, draft Draft) (*NewRule, error) {
	name := strings.TrimSuffix(strings.TrimSpace(draft.Name), ".md")
	if err := checkName(cat, name); err != nil {
		return nil, err
	}
	scope := cmp.Or(draft.Scope, Project)
	target, err := findFolder(cat, scope, usualConvention(cat, scope))
	if err != nil {
		return nil, err
	}
	raw, err := draft.compose()
	if err != nil {
		return nil, err
	}
	r := convention.Native.Read(name, string(raw))
	r.Path = filepath.Join(target.path, name+".md")
	return &NewRule{Rule: cat.Preview(r), Text: string(raw), folder: target}, nil
}

func (d Draft) compose() ([]byte, error) {
	if strings.TrimSpace(d.Body) == "" {
		return nil, refuse("body", "the rule needs a body: the text that the model is given")
	}
	lines := strings.Split(strings.TrimRight(strings.TrimLeft(strings.ReplaceAll(d.Frontmatter, "\r\n", "\n"), "\n"), " \t\n"), "\n")
	isFence := func(line string) bool { return strings.TrimRight(line, " \t") == "---" }
	if len(lines) > 1 && isFence(lines[0]) && isFence(lines[len(lines)-1]) {
		lines = lines[1 : len(lines)-1]
	}
	if slices.ContainsFunc(lines, isFence) {
		return nil, refuse("frontmatter", "the frontmatter cannot hold a --- line")
	}
	header := "---\n" + strings.TrimLeft(strings.Join(lines, "\n")+"\n", "\n") + "---\n"
	if doc := convention.Native.Parse(header); doc.Body() != "" || len(doc.Stray) > 0 {
		return nil, refuse("frontmatter", "the frontmatter must be lines of the form key: value")
	}
	raw, err := Changes{Fields: d.Fields, Body: &d.Body}.apply(convention.Native, []byte(header))
	if err != nil {
		return nil, err
	}
	return raw, checkFile(convention.Native, raw, nil)
}

// Write creates the file. It never replaces one.
func (n *NewRule) Write() error {
	root, err := n.folder.open()
	if err != nil {
		return err
	}
	defer root.Close()
	err = root.Create(filepath.Base(n.Rule.Path), []byte(n.Text), 0o644)
	if errors.Is(err, fs.ErrExist) {
		return refuse("name", "the name %s is taken by %s", n.Rule.Name, n.Rule.Path)
	}
	return err
}

// checkName holds names to what every system can store, since rule files are shared through git.
func checkName(cat *catalog.Catalog, name string) error {
	stem, _, _ := strings.Cut(strings.ToUpper(name), ".")
	numbered := len(stem) == 4 && (stem[:3] == "COM" || stem[:3] == "LPT") && unicode.IsDigit(rune(stem[3]))
	switch {
	case name == "":
		return refuse("name", "the rule needs a name")
	case len(name) > maxNameBytes:
		return refuse("name", "a name holds at most %d bytes", maxNameBytes)
	case name[0] == '.' || strings.Contains(name, ".."):
		return refuse("name", `a name cannot start with a dot or hold ".."`)
	case strings.ContainsAny(name, `/\<>:"?*|`) || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return refuse("name", `a name cannot hold / \ < > : " ? * | or control characters`)
	case numbered || slices.Contains([]string{"CON", "PRN", "AUX", "NUL", "RULES", "RULES@PROJECT"}, stem):
		return refuse("name", "the name %s is reserved", name)
	}
	if holder := cat.Find(name); holder != nil {
		if holder.BuiltIn() {
			return refuse("name", "the name %s is taken by a built-in rule", holder.Name)
		}
		return refuse("name", "the name %s is taken by %s", holder.Name, holder.Path)
	}
	return nil
}
