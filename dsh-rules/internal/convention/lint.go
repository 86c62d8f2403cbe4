package convention

import (
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/frontmatter"
)

var (
	triggerKeys = []Key{keyCondition, keyASTCondition, keyQuestion}
	// activationKeys decide when a rule applies in some tool, so their author expects an effect.
	activationKeys = []Key{
		keyAlwaysApply, keyGlobs, keyTrigger, keyPaths, keyApplyTo, keyInclusion, keyFileMatchPattern,
		keyScope, keyInterruptMode, keyAgents, keyEnabled,
	}
	// labelKeys describe a rule to people, and are expected to have none.
	labelKeys = []Key{{Name: "name"}, {Name: "title"}, {Name: "tags"}, {Name: "author"}, {Name: "version"}, {Name: "license"}}
)

func among(keys []Key, written string) bool {
	return slices.ContainsFunc(keys, func(k Key) bool { return k.Matches(written) })
}

func (f *reading) lintHeader() {
	c := f.convention
	if f.doc.Unclosed {
		f.fault("", "it is read as part of the text", "the frontmatter has no closing --- line")
	}
	if fence, rest, _ := strings.Cut(f.rule.Body, "\n"); len(c.Keys) > 0 && len(f.doc.Entries) == 0 && strings.HasPrefix(fence, "```") && strings.HasPrefix(rest, "---\n") {
		f.fault("", "it is read as part of the text", "the frontmatter stands inside a code fence")
	}
	for _, line := range f.doc.Stray {
		f.warn("", "the frontmatter line %.80q belongs to no key, and is ignored", line)
	}
	seen := make([]bool, len(c.Keys))
	for _, entry := range f.doc.Entries {
		i := slices.IndexFunc(c.Keys, func(k Key) bool { return k.Matches(entry.Key) })
		if i < 0 {
			f.lintForeignKey(entry)
			continue
		}
		name := c.Keys[i].Name
		switch {
		case seen[i]:
			f.warn(name, "%s is given more than once, and only one counts", name)
		case f.doc.UsesAlias(entry):
			f.fault(name, "aliases are not expanded, so write the value out", "%s is a YAML alias", name)
		case !c.BareGlobs && entry.Lenient():
			f.warn(name, "the value of %s is not valid YAML, and is read as written: put it in single quotes", name)
		}
		seen[i] = true
	}
}

func (f *reading) lintForeignKey(entry frontmatter.Entry) {
	c := f.convention
	switch {
	case entry.Text() == "":
	case among(triggerKeys, entry.Key):
		f.fault(entry.Key, "put the rule in .dsh/rules to have it enforced", "%s has no effect in a %s rule", entry.Key, c.Tool)
	case among(activationKeys, entry.Key):
		f.warn(entry.Key, "%s has no effect: %s does not read that key", entry.Key, c.Tool)
	case among(c.Keys, keyCondition.Name) && !among(labelKeys, entry.Key):
		f.warn(entry.Key, "%.80s is not a known key, and has no effect", entry.Key)
	}
}

// lintSeparators warns of globs that are joined by something other than commas.
func (f *reading) lintSeparators(key Key, pattern string) {
	switch {
	case strings.Contains(pattern, " *.") || strings.Contains(pattern, " **/"):
		f.warn(key.Name, "%s pattern %.80q is read as one name with a space in it: put commas between patterns", key.Name, pattern)
	case strings.ContainsAny(pattern, ";、；") && strings.Contains(pattern, "*"):
		f.warn(key.Name, "%s pattern %.80q is read as one name: put commas between patterns", key.Name, pattern)
	}
}
