package convention

import (
	"slices"

	"dshgo/dsh-rules/internal/rule"
)

// The conventions of other tools.
var (
	// Plain is a file with no frontmatter that always applies, such as .cursorrules.
	Plain = &Convention{Tool: "plain", activate: always}

	Cursor   = &Convention{Tool: "Cursor", Keys: cursorKeys, BareGlobs: true, activate: activateCursor, filesKey: keyGlobs.Name}
	Trae     = &Convention{Tool: "Trae", Keys: cursorKeys, BareGlobs: true, activate: activateCursor}
	Continue = &Convention{Tool: "Continue", Keys: cursorKeys, activate: activateContinue}
	Windsurf = &Convention{Tool: "Windsurf", Keys: []Key{keyDescription, keyTrigger, keyGlobs}, BareGlobs: true, activate: activateWindsurf, filesKey: keyGlobs.Name}
	Cline    = &Convention{Tool: "Cline", Keys: []Key{keyDescription, keyPaths}, activate: activateCline, filesKey: keyPaths.Name}
	Copilot  = &Convention{Tool: "Copilot", Keys: []Key{keyDescription, keyApplyTo}, activate: activateCopilot, filesKey: keyApplyTo.Name}
	Claude   = &Convention{Tool: "Claude Code", Keys: []Key{keyDescription, keyPaths}, activate: activateClaude}
	Kiro     = &Convention{Tool: "Kiro", Keys: []Key{keyDescription, keyInclusion, keyFileMatchPattern}, activate: activateKiro}

	cursorKeys = []Key{keyDescription, keyGlobs, keyAlwaysApply}
)

func always(f *reading) { f.rule.Activation = rule.Always }

func activateCursor(f *reading) {
	if f.flag(keyAlwaysApply, false) {
		always(f)
		f.overruled(keyGlobs, "alwaysApply: true")
	} else if !f.attachTo(keyGlobs) {
		f.onRequest()
	}
}

func activateContinue(f *reading) {
	if f.text(keyAlwaysApply) == "" && len(f.values(keyGlobs)) == 0 {
		always(f)
	} else {
		activateCursor(f)
	}
}

func activateWindsurf(f *reading) {
	trigger := f.choice(keyTrigger, onlyByName)
	switch trigger {
	case "glob":
		f.requireGlobs(keyGlobs, "trigger: glob")
		return
	case "always_on":
		always(f)
	case "model_decision":
		f.rule.Activation = rule.Rulebook
	case "manual":
		f.rule.Activation = rule.Manual
	default:
		f.rule.Activation, f.rule.NoTrigger = rule.Manual, true
		if f.text(keyTrigger) == "" {
			f.fault(keyTrigger.Name, onlyByName, "the file needs a trigger, such as trigger: always_on")
		}
		return
	}
	f.overruled(keyGlobs, "trigger: "+trigger)
}

func activateCline(f *reading) {
	if entry, ok := keyPaths.Find(f.doc); ok && entry.IsEmptyList() {
		f.rule.Activation = rule.Manual
	} else {
		activateClaude(f)
	}
}

func activateClaude(f *reading) {
	if !f.attachTo(keyPaths) {
		always(f)
	}
}

func activateCopilot(f *reading) {
	everything := func(pattern string) bool { return pattern == "*" || pattern == "**" || pattern == "**/*" }
	switch {
	case slices.ContainsFunc(f.values(keyApplyTo), everything):
		always(f)
	case f.attachTo(keyApplyTo):
		f.rule.GlobsAtAnyDepth = true
	default:
		f.onRequest()
	}
}

func activateKiro(f *reading) {
	switch f.choice(keyInclusion, "the rule always applies") {
	case "fileMatch":
		f.requireGlobs(keyFileMatchPattern, "inclusion: fileMatch")
	case "auto":
		f.rule.Activation = rule.Rulebook
	case "manual":
		f.rule.Activation = rule.Manual
	default:
		always(f)
		f.overruled(keyFileMatchPattern, "inclusion: always")
	}
}

func (f *reading) requireGlobs(key Key, by string) {
	if !f.attachTo(key) {
		f.onRequest()
		f.fault(key.Name, "the rule is attached to no file", "%s needs %s", by, key.Name)
	}
}
