package profile

import (
	"encoding/json"
	"slices"
	"strings"

	"dshgo/pkg/textfile"
)

// Row returns the row with this id as DSH composes it: from the bundles, then
// the profile's patch, then the home's. A profile that does not exist has no rows.
func (p Profile) Row(id string) (Row, error) {
	own, err := readPatch(p.PatchPath())
	if err != nil {
		return Row{Config: json.RawMessage("{}")}, err
	}
	home, err := readPatch(p.homePatchPath())
	if err != nil {
		return Row{Config: json.RawMessage("{}")}, err
	}
	return compose(id, append(p.bundlePatches(id), own, home)...).row()
}

// bundlePatches returns the bundles' patches that mention id. Broken bundles are Diagnose's concern.
func (p Profile) bundlePatches(id string) []*patch {
	var patches []*patch
	read, _ := readManifest(p.Dir())
	for _, each := range p.bundles(read) {
		if each.err != nil {
			continue
		}
		if raw, _ := readPatchBytes(each.patchPath()); strings.Contains(textfile.Decode(raw), id) {
			if parsed, err := parsePatch(each.patchPath(), raw); err == nil {
				patches = append(patches, parsed)
			}
		}
	}
	return patches
}

// composed is one row while patches are applied to it.
type composed struct {
	installed        bool
	name, source     string
	config, disabled *node
}

func compose(id string, patches ...*patch) composed {
	var row composed
	for _, layer := range patches {
		for _, entry := range layer.entries() {
			for _, inserted := range insertedRows(entry.get("insert")) {
				if inserted.getString("id") == id {
					row = composed{installed: true, name: inserted.getString("name")}
					row.apply(inserted, layer.path)
				}
			}
			// DSH skips an entry that names another package than the row's.
			if name := entry.getString("name"); overrides(entry, id) && (name == "" || name == row.name || !row.installed) {
				row.apply(entry, layer.path)
			}
		}
	}
	return row
}

func overrides(entry *node, id string) bool {
	return entry.getString("id") == id && entry.get("insert") == nil
}

// insertedRows flattens an insert list and the groups in it.
func insertedRows(inserts *node) []*node {
	rows := slices.Clone(inserts.elements())
	for _, row := range inserts.elements() {
		if row.get("group") != nil {
			rows = append(rows, insertedRows(row.get("config"))...)
		}
	}
	return rows
}

// apply replaces the whole config, as DSH does: it merges nothing.
func (c *composed) apply(entry *node, path string) {
	if config := entry.get("config"); config != nil {
		c.config, c.source = config, path
	}
	if disabled := entry.get("disabled"); disabled != nil {
		c.disabled = disabled
	}
}

func (c composed) row() (Row, error) {
	row := Row{Installed: c.installed, Disabled: c.disabled.is(scalar) && c.disabled.value == true, Source: c.source}
	var config any = struct{}{}
	if c.config != nil {
		if value, _ := c.config.plain("config", &row.Unevaluated); value != nil {
			config = value
		}
	}
	for i, path := range row.Unevaluated {
		row.Unevaluated[i] = strings.TrimPrefix(path, "config.")
	}
	var err error
	row.Config, err = json.Marshal(config)
	return row, err
}
