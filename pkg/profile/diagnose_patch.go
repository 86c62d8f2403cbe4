package profile

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dshgo/pkg/textfile"
)

// checkPatch returns the patch, or nil if DSH could not load it.
func (e *examination) checkPatch(path string) *patch {
	parsed, err := readPatch(path)
	switch {
	case parsed == nil:
		e.add(Problem, err.Error(), "", nil)
	case isUTF16(parsed.raw):
		e.add(Problem, fmt.Sprintf("%s %v: %v", path, ErrBadPatch, errUTF16), "",
			e.rewriting(path, "Saved it as UTF-8.", func(raw []byte) ([]byte, error) { return []byte(textfile.Decode(raw)), nil }))
	case err != nil:
		if _, repairErr := parsed.withoutPlaceholder(); repairErr == nil {
			e.add(Problem, path+` has entries beside the "[]" that stands for an empty list`, "",
				e.editingPatch(parsed, `Removed the "[]".`, (*patch).withoutPlaceholder))
		} else {
			e.add(Problem, err.Error(), "Mend it by hand: only you know what it should say.", nil)
		}
	case parsed.raw == nil:
		return parsed
	case parsed.root == nil:
		e.add(Problem, path+` has no entries and no "[]", so DSH cannot start`, "",
			e.editingPatch(parsed, `Added "[]".`, (*patch).withPlaceholder))
	default:
		e.add(OK, path+" is valid", "", nil)
		return parsed
	}
	return nil
}

func (p *patch) withPlaceholder() (*patch, error) {
	if p.root != nil {
		return p, nil
	}
	return p.appended([]string{"[]"})
}

func (e *examination) editingPatch(examined *patch, done string, change func(*patch) (*patch, error)) func() (string, error) {
	return e.rewriting(examined.path, done, func(raw []byte) ([]byte, error) {
		if !bytes.Equal(raw, examined.raw) {
			return nil, fmt.Errorf("%s has just been changed by something else", examined.path)
		}
		changed, err := change(examined)
		if err != nil {
			return nil, err
		}
		return changed.raw, nil
	})
}

// checkInserts finds rows that the user's patches insert and that DSH cannot load.
func (e *examination) checkInserts(patches []*patch) {
	taken := len(e.providers) > 0
	for _, layer := range patches {
		for i, entry := range layer.entries() {
			for j, inserted := range entry.get("insert").elements() {
				id, name := inserted.getString("id"), inserted.getString("name")
				retire := func(p *patch) (*patch, error) { return p.withoutInsert(i, j, id == e.row) }
				switch {
				case id == e.row && taken:
					e.add(Problem, fmt.Sprintf("%s inserts the row %s a second time (entry %d), so DSH cannot start", layer.path, id, i+1),
						"To configure a row, use an entry with its id and no insert.",
						e.editingPatch(layer, "Turned the insert into a comment. Its config still applies, unless a later entry gives one.", retire))
				case e.isMissingPackage(name) && compose(id, patches...).disabled == nil:
					e.add(Problem, fmt.Sprintf("%s inserts the package %s, which is not installed", layer.path, name),
						"Install it, or remove the insert.", e.editingPatch(layer, "Turned the insert into a comment.", retire))
				case id == e.row:
					taken = true
				}
			}
		}
	}
}

// isMissingPackage judges only bare package names, not paths or URLs.
func (e *examination) isMissingPackage(specifier string) bool {
	if specifier == "" || shippedWithDSH(specifier) || filepath.IsAbs(specifier) || specifier[0] == '.' || strings.Contains(specifier, ":") {
		return false
	}
	parts, count := strings.Split(specifier, "/"), 1
	if specifier[0] == '@' {
		count = min(2, len(parts))
	}
	return e.packageDir(strings.Join(parts[:count], "/")) == ""
}

// withoutInsert comments out one row of an entry's insert list. With keepConfig,
// a config that the row had in force moves to an entry of its own.
func (p *patch) withoutInsert(entryIndex, rowIndex int, keepConfig bool) (*patch, error) {
	entry := p.entries()[entryIndex]
	inserts := entry.get("insert")
	entries, ok := p.entrySpans()
	if !ok {
		return nil, p.layoutError()
	}
	retired, remaining := entries[entryIndex], []string(nil)
	if len(inserts.items) > 1 {
		others := &node{kind: list, items: slices.Delete(slices.Clone(inserts.items), rowIndex, rowIndex+1)}
		remaining = prefixed(strings.Repeat(" ", retired.column)+"- ", entry.with([]string{"insert"}, others).lines())
		if keys, ok := p.spans(entry, retired.afterDash()); ok {
			if rows, ok := p.spans(inserts, keys[slices.Index(entry.keys, "insert")].belowKey()); ok {
				retired, remaining = rows[rowIndex], nil
			}
		}
	}
	var comments []string
	for _, line := range p.lines[retired.start:retired.end] {
		comments = append(comments, "# "+line)
	}
	edited, err := p.replace(retired.start, retired.end, append(comments, remaining...)...)
	if err != nil {
		return nil, err
	}
	id := inserts.items[rowIndex].getString("id")
	if config := compose(id, p).config; keepConfig && config != nil && !config.equal(compose(id, edited).config) {
		return edited.appended(entryLines(id, (*node)(nil).with([]string{"config"}, config)))
	}
	return edited.withPlaceholder()
}
