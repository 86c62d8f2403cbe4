package catalog

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dshgo/pkg/confine"
)

// Threat reports whether writing or removing an absolute path would change or shadow a rule that
// interrupts, or change the settings that decide which rules do. why is a sentence for the user.
func (c *Catalog) Threat(path string, removing bool) (why string, ok bool) {
	target, err := confine.Real(path)
	if err != nil {
		target = filepath.Clean(path)
	}
	// A write that names a folder puts something into it, and harms nothing that is there.
	harms := func(pattern, file string) bool {
		return reaches(pattern, file) && (removing || !reaches(pattern, filepath.Dir(file)))
	}
	for _, e := range c.Entries {
		if e.File != nil && e.guards() && (harms(target, e.File.Real) || harms(path, e.Path)) {
			return fmt.Sprintf("This changes the rule %s, which stops output that breaks it.", e.Name), true
		}
	}
	if e := c.shadowedBy(target); e != nil {
		return fmt.Sprintf("This file would take the place of the rule %s, which stops output that breaks it.", e.Name), true
	}
	if c.holdsSettings(path) || c.holdsSettings(target) {
		return "This changes the settings that decide which rules are enforced.", true
	}
	return "", false
}

// guards includes a rule for the other kind of agent, or one agent could disarm the other.
func (e *Entry) guards() bool { return (e.Active || e.Reason == AgentFilter) && e.CanInterrupt() }

func (c *Catalog) shadowedBy(target string) *Entry {
	// Resolving every source's links is only worth it for a file that is named like such a rule.
	lower := strings.ToLower(filepath.ToSlash(target))
	if !slices.ContainsFunc(c.Entries, func(e *Entry) bool { return e.guards() && strings.Contains(lower, strings.ToLower(e.Name)) }) {
		return nil
	}
	for i := range c.sources {
		name, isRule := c.sources[i].NameAt(target)
		if !isRule {
			continue
		}
		if e := c.Find(name); e != nil && e.guards() && (e.File == nil || i <= c.sourceIndex(e)) {
			return e
		}
	}
	return nil
}

func (c *Catalog) sourceIndex(e *Entry) int {
	for i := range c.sources {
		if contains(c.sources[i].Path, e.Path) {
			return i
		}
	}
	return len(c.sources)
}

func (c *Catalog) holdsSettings(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	if c.Places.DSHHome == "" || !slices.Contains([]string{switchesName, "cordis.patch.yml", "package.json"}, name) {
		return false
	}
	home, err := confine.Real(c.Places.DSHHome)
	return err == nil && slices.ContainsFunc([]string{home, c.Places.DSHHome}, func(home string) bool {
		dir := filepath.Dir(path)
		return strings.EqualFold(path, switchesPath(home)) || strings.EqualFold(dir, home) ||
			strings.EqualFold(filepath.Dir(dir), filepath.Join(home, "profiles"))
	})
}

// reaches is contains for a path in which a shell may have left wildcards.
func reaches(pattern, path string) bool {
	if !strings.ContainsAny(pattern, "*?[") {
		return contains(pattern, path)
	}
	wanted, names := strings.Split(pattern, string(filepath.Separator)), strings.Split(path, string(filepath.Separator))
	return len(wanted) <= len(names) && slices.EqualFunc(wanted, names[:len(wanted)], func(want, name string) bool {
		// As in the shell, a wildcard passes over hidden names.
		matched, _ := filepath.Match(want, name)
		return want == name || matched && strings.HasPrefix(want, ".") == strings.HasPrefix(name, ".")
	})
}

// contains reports whether path is dir or lies in it. Case is ignored, as some file systems do.
func contains(dir, path string) bool {
	return len(path) >= len(dir) && strings.EqualFold(path[:len(dir)], dir) &&
		(len(path) == len(dir) || path[len(dir)] == filepath.Separator)
}
