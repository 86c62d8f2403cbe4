package profile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrHandWritten marks an entry that lies outside the markers, which only Edit.Adopt may change.
var ErrHandWritten = errors.New("has a hand-written entry")

// Setting is one key of a row's config.
type Setting struct {
	// Key may lead into nested mappings: "ttsr.judge".
	Key string
	// Value is anything that encoding/json encodes. Nil removes the key.
	Value any
}

// Edit is a change to one row's config. Keys that it does not name stay.
type Edit struct {
	Row string
	// Marker names the two comment lines between which the entry is kept.
	Marker   string
	Settings []Setting
	Adopt    bool
}

func (e Edit) opening() string { return "# >>> " + e.Marker + " >>>" }
func (e Edit) closing() string { return "# <<< " + e.Marker + " <<<" }

// apply returns the edited patch, having checked that it parses and means what it should.
func (e Edit) apply(old *patch, bundles []*patch) (*patch, error) {
	current := compose(e.Row, append(bundles, old)...).config
	if current.is(expression) && len(e.Settings) > 0 {
		return nil, fmt.Errorf("the whole config of %s in %s is a !!js expression, so single keys cannot be changed", e.Row, old.path)
	}
	values, wanted := make([]*node, len(e.Settings)), current
	for i, setting := range e.Settings {
		if setting.Value != nil {
			var err error
			if values[i], err = nodeOf(setting.Value); err != nil {
				return nil, fmt.Errorf("%s: %w", setting.Key, err)
			}
		}
		wanted = wanted.with(strings.Split(setting.Key, "."), values[i])
	}
	if e.target(old) < 0 && wanted.equal(current) || len(e.Settings) == 0 && !e.Adopt {
		return old, nil
	}
	edited, err := e.claim(old)
	// An entry replaces the whole config, so it starts from the keys that are in force.
	if err == nil && current != nil {
		edited, err = e.set(edited, nil, current)
	}
	for i := 0; i < len(values) && err == nil; i++ {
		edited, err = e.set(edited, strings.Split(e.Settings[i].Key, "."), values[i])
	}
	if err != nil && !errors.Is(err, ErrBadPatch) {
		return nil, err
	}
	if err != nil || !slices.EqualFunc(e.others(old), e.others(edited), (*node).equal) {
		return nil, old.layoutError()
	}
	// A comment that was moved to a line of its own may read as a marker.
	if _, _, err := e.markers(edited); err != nil {
		return nil, old.layoutError()
	}
	if !compose(e.Row, append(bundles, edited)...).config.equal(wanted) {
		return nil, fmt.Errorf("DSH would not apply the entry for %s in %s: check that it names no other package, and that no insert of the row follows it", e.Row, old.path)
	}
	return edited, nil
}

func (e Edit) others(p *patch) []*node {
	return slices.DeleteFunc(slices.Clone(p.entries()), func(entry *node) bool { return overrides(entry, e.Row) })
}

// target returns the index of the entry to edit: the last with a config, else the last at all, else -1.
func (e Edit) target(p *patch) int {
	found := -1
	for i, entry := range p.entries() {
		if overrides(entry, e.Row) && (found < 0 || entry.get("config") != nil || p.entries()[found].get("config") == nil) {
			found = i
		}
	}
	return found
}

// markers returns the lines of the two markers, or -1 twice.
func (e Edit) markers(p *patch) (opening, closing int, err error) {
	var openings, closings []int
	for i, line := range p.lines {
		switch strings.TrimSpace(line) {
		case e.opening():
			openings = append(openings, i)
		case e.closing():
			closings = append(closings, i)
		}
	}
	switch {
	case len(openings)+len(closings) == 0:
		return -1, -1, nil
	case len(openings) == 1 && len(closings) == 1 && openings[0] < closings[0]:
		return openings[0], closings[0], nil
	}
	return 0, 0, fmt.Errorf("%s, line %d: the block is unclosed or repeated; it needs one %q line and, below it, one %q line",
		p.path, slices.Max(append(openings, closings...))+1, e.opening(), e.closing())
}

// claim returns a patch in which the entry to edit exists and lies between the markers.
func (e Edit) claim(p *patch) (*patch, error) {
	opening, closing, err := e.markers(p)
	if err != nil {
		return nil, err
	}
	target := e.target(p)
	spans, ok := p.entrySpans()
	switch {
	case target >= 0 && !ok:
		return nil, p.layoutError()
	case target >= 0 && opening < spans[target].start && spans[target].start < closing:
		return p, nil
	case target >= 0 && !e.Adopt:
		return nil, fmt.Errorf("%s %w for %s at line %d", p.path, ErrHandWritten, e.Row, spans[target].start+1)
	case target < 0 && !e.Adopt && compose(e.Row, p).config != nil:
		return nil, fmt.Errorf("%s %w that inserts %s with a config", p.path, ErrHandWritten, e.Row)
	case opening >= 0:
		if p, err = e.dropBlock(p, opening, closing); err != nil {
			return nil, err
		}
		return e.claim(p)
	case target < 0:
		return p.appended(slices.Concat([]string{e.opening()}, entryLines(e.Row, nil), []string{e.closing()}))
	}
	entry := spans[target]
	if p, err = p.replace(entry.end, entry.end, e.closing()); err != nil {
		return nil, err
	}
	return p.replace(entry.start, entry.start, e.opening())
}

// dropBlock removes markers that no longer hold the entry in force, and the overruled entry between them.
func (e Edit) dropBlock(p *patch, opening, closing int) (*patch, error) {
	kept := slices.Clone(p.lines[opening+1 : closing])
	if spans, ok := p.entrySpans(); ok {
		for i, entry := range slices.Backward(p.entries()) {
			onlyConfig := len(entry.with([]string{"config"}, nil).keys) == 1
			if at := spans[i]; overrides(entry, e.Row) && onlyConfig && opening < at.start && at.end <= closing {
				kept = slices.Delete(kept, at.start-opening-1, at.end-opening-1)
			}
		}
	}
	return p.replace(opening, closing+1, kept...)
}

func (e Edit) set(p *patch, path []string, value *node) (*patch, error) {
	path = append([]string{"config"}, path...)
	target := e.target(p)
	spans, ok := p.entrySpans()
	if !ok || target < 0 {
		return nil, p.layoutError()
	}
	entry := p.entries()[target]
	changed := entry.with(path, value)
	if changed.equal(entry) {
		return p, nil
	}
	if keys, ok := p.spans(entry, spans[target].afterDash()); ok {
		return p.set(entry, keys, path, value)
	}
	return p.rewrite(spans[target], entryLines(e.Row, changed))
}
