package catalog

import (
	"fmt"
	"slices"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/discover"
	"dshgo/dsh-rules/internal/rule"
)

// resolver makes a catalog of the files that were found.
type resolver struct {
	*Catalog
	agent    Agent
	switches *switches
	// before and after map a rule as read to its effective form, in the last catalog and this one.
	before, after map[*rule.Rule]*rule.Rule
}

func (b *resolver) resolve(found *discover.Found, builtIns []*rule.Rule) {
	b.Skipped, b.sources = found.Skipped, found.Sources
	b.byName = make(map[string]*Entry, len(found.Files)+len(builtIns))
	b.Entries = make([]*Entry, 0, len(found.Files)+len(builtIns))
	b.Problems = append(b.Problems, found.Problems...)
	for _, file := range found.Files {
		b.add(&Entry{Rule: file.Rule, File: file, Level: file.Level, Detail: file.Unreadable.EN})
	}
	for _, r := range builtIns {
		b.add(&Entry{Rule: r, Level: discover.BuiltIn})
	}
	for _, e := range b.Entries {
		if b.byName[e.Name] == nil {
			b.byName[e.Name] = e
		}
	}
	b.deliver(found.Instructions)
	b.Notices = slices.Concat(bilingual.English(b.Problems), b.ruleNotices(), bilingual.English(b.Overflows))
}

func (b *resolver) add(e *Entry) {
	b.Entries = append(b.Entries, e)
	b.makeEffective(e)
	switch holder := b.byName[e.Name]; {
	case e.Detail != "":
		e.Reason = Unreadable
	case e.Disabled:
		e.Reason = DisabledInFile
	case holder != nil:
		e.Reason, e.Other, e.OtherPath = Shadowed, holder.Rule, holder.Path
	default:
		b.byName[e.Name] = e
		e.Reason, e.Detail = b.reasonAgainst(e.Rule)
		e.Active = e.Reason == ""
	}
}

func (b *resolver) makeEffective(e *Entry) {
	read := e.Rule
	if read.Activation != rule.Stream {
		return
	}
	var mode rule.Mode
	mode, e.ModeFrom = b.Config.TTSR.mode(read, b.switches.of(read).Mode)
	fallsBack := !b.Config.TTSR.Enabled && read.Fallback != rule.Manual && !read.BuiltIn()
	if mode == read.Mode && !fallsBack {
		return
	}
	if e.Rule = b.before[read]; e.Rule == nil || e.Mode != mode {
		effective := *read
		if effective.Mode = mode; fallsBack {
			effective.Activation, effective.Globs = read.Fallback, nil
		}
		e.Rule = effective.Sealed()
	}
	b.after[read] = e.Rule
}

func (t TTSR) mode(r *rule.Rule, switched string) (rule.Mode, ModeSource) {
	switchedMode, isSwitched := rule.ParseMode(switched)
	override, isOverridden := t.ModeOverrides[r.Name]
	switch {
	case r.Question != "":
		return rule.ModeNever, FromQuestion
	case isSwitched:
		return switchedMode, FromSwitch
	case isOverridden:
		return override, FromOverride
	case r.Mode != "":
		return r.Mode, FromRule
	default:
		return t.InterruptMode, FromDefault
	}
}

func (b *resolver) reasonAgainst(r *rule.Rule) (reason Reason, detail string) {
	ttsr, switched := b.Config.TTSR, b.switches.of(r).Enabled
	stream := r.Activation == rule.Stream
	switch {
	case !b.Config.Enabled:
		return PluginOff, ""
	case switched != nil && !*switched:
		return Disabled, "by a switch; `dsh-rules enable " + r.Name + "` turns it on"
	case switched == nil && slices.Contains(ttsr.DisabledRules, r.Name):
		return Disabled, "by the config (ttsr.disabledRules)"
	case r.BuiltIn() && !ttsr.BuiltinRules:
		return BuiltinsOff, ""
	case !r.IsFor(string(b.agent)):
		return AgentFilter, ""
	case stream && !ttsr.Enabled:
		return NoTrigger, "The config turns stream rules off (ttsr.enabled)"
	case stream && r.Scope != nil && len(r.Scope) == 0:
		return NoTrigger, "Its scope or globs cannot be used"
	case stream && r.Question != "" && ttsr.Judge == JudgeOff:
		return NoJudge, ""
	case !stream && r.Body == "":
		return Empty, ""
	case r.NoTrigger:
		return NoTrigger, "It has no usable trigger"
	}
	return "", ""
}

// ruleNotices tells of the rules that somebody expects to work and that do not.
func (b *resolver) ruleNotices() []string {
	const most = 10
	var notices []string
	for _, e := range b.Entries {
		switch e.Reason {
		case Unreadable:
			notices = append(notices, fmt.Sprintf("%s was not read: %s", e.Path, e.Detail))
		case "", NoTrigger:
			for _, fault := range e.Faults {
				notices = append(notices, fmt.Sprintf("rule %s has a fault: %s (%s)", e.Name, fault, e.Path))
			}
		default:
		}
	}
	if len(notices) > most {
		return append(notices[:most], fmt.Sprintf("%d more problems in rule files: `dsh-rules check` lists them", len(notices)-most))
	}
	return notices
}
