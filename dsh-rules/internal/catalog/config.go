package catalog

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/rule"
)

// The values of ttsr.contextMode, ttsr.repeatMode and ttsr.judge.
const (
	ContextDiscard = "discard"
	ContextKeep    = "keep"

	RepeatAlways   = "always"
	RepeatOnce     = "once"
	RepeatAfterGap = "after-gap"

	JudgeAuto = "auto"
	JudgeOn   = "on"
	JudgeOff  = "off"
)

// Config is the plugin row's configuration.
type Config struct {
	Enabled                bool
	UserRulesDir           string
	PluginRoots            []string
	CopilotInstructionDirs []string
	AlwaysBudget           int // bytes of always-on text in the prompt
	AttachBudget           int // bytes of rule text attached for one file
	TTSR                   TTSR

	// Warnings tells of the keys that were not understood, and so kept their defaults.
	Warnings []string
}

// TTSR configures the stream rules.
type TTSR struct {
	Enabled       bool
	InterruptMode rule.Mode
	ContextMode   string
	RepeatMode    string
	RepeatGap     int
	BuiltinRules  bool
	DisabledRules []string
	ModeOverrides map[string]rule.Mode
	Judge         string
	JudgeProvider string
	JudgeModel    string
	HoldBack      int // bytes
	MaxRetries    int
}

// DefaultConfig is the configuration of a row that sets nothing.
func DefaultConfig() Config {
	return Config{
		Enabled: true, UserRulesDir: "~/.omp/agent", AlwaysBudget: 64 << 10, AttachBudget: 64 << 10,
		TTSR: TTSR{
			Enabled: true, InterruptMode: rule.ModeAlways, ContextMode: ContextDiscard, RepeatMode: RepeatAlways, RepeatGap: 10,
			BuiltinRules: true, Judge: JudgeAuto, HoldBack: 1 << 10, MaxRetries: 5,
		},
	}
}

// ParseConfig reads a row's configuration. A bad value costs a warning and no more, because
// refusing to start would leave every rule unenforced.
func ParseConfig(raw json.RawMessage) (Config, error) {
	c := DefaultConfig()
	top := section{warnings: &c.Warnings}
	if len(bytes.TrimSpace(raw)) > 0 && json.Unmarshal(raw, &top.values) != nil {
		return c, errors.New("the config must be a mapping of keys to values")
	}
	top.flag("enabled", &c.Enabled)
	top.text("userRulesDir", &c.UserRulesDir)
	top.list("pluginRoots", &c.PluginRoots)
	top.list("copilotInstructionDirs", &c.CopilotInstructionDirs)
	// The JavaScript plugin keeps its switches under this name; ours are in a file.
	top.text("settingsNamespace", new(string))
	top.number("alwaysBudget", &c.AlwaysBudget, 0)
	top.number("attachBudget", &c.AttachBudget, 0)

	t := &c.TTSR
	ttsr := section{prefix: "ttsr.", warnings: &c.Warnings}
	top.take("ttsr", "a mapping", func(raw []byte) bool { return json.Unmarshal(raw, &ttsr.values) == nil }, "the defaults")
	ttsr.flag("enabled", &t.Enabled)
	ttsr.choice("interruptMode", (*string)(&t.InterruptMode), rule.ModeNames()...)
	ttsr.choice("contextMode", &t.ContextMode, ContextDiscard, ContextKeep)
	ttsr.choice("repeatMode", &t.RepeatMode, RepeatAlways, RepeatOnce, RepeatAfterGap)
	ttsr.number("repeatGap", &t.RepeatGap, 1)
	ttsr.flag("builtinRules", &t.BuiltinRules)
	ttsr.list("disabledRules", &t.DisabledRules)
	t.ModeOverrides = ttsr.modeOverrides("modeOverrides")
	ttsr.choice("judge", &t.Judge, JudgeAuto, JudgeOn, JudgeOff)
	ttsr.text("judgeProvider", &t.JudgeProvider)
	ttsr.text("judgeModel", &t.JudgeModel)
	ttsr.number("holdBack", &t.HoldBack, 1)
	ttsr.number("maxRetries", &t.MaxRetries, 0)

	top.reportUnknown(&ttsr)
	ttsr.reportUnknown(&top)
	return c, nil
}

// section is one mapping of the configuration.
type section struct {
	prefix   string
	values   map[string]json.RawMessage
	known    []string
	warnings *[]string
}

func (s *section) warn(format string, args ...any) {
	*s.warnings = append(*s.warnings, "config: "+s.prefix+fmt.Sprintf(format, args...))
}

// take gives the key's value, if it has one, to accept, and warns if accept refuses it.
func (s *section) take(key, want string, accept func(raw []byte) bool, fallback any) {
	s.known = append(s.known, key)
	if raw, set := s.values[key]; set && string(raw) != "null" && !accept(raw) {
		s.warn("%s must be %s, not %.80s; using %v", key, want, string(raw), fallback)
	}
}

// word returns a scalar in lower case, whether or not it was quoted.
func word(raw []byte) string { return strings.ToLower(strings.Trim(string(raw), `" `)) }

func (s *section) flag(key string, into *bool) {
	s.take(key, "true or false", func(raw []byte) bool { return json.Unmarshal([]byte(word(raw)), into) == nil }, *into)
}

func (s *section) text(key string, into *string) {
	s.take(key, "a string", func(raw []byte) bool { return json.Unmarshal(raw, into) == nil }, fmt.Sprintf("%q", *into))
}

func (s *section) number(key string, into *int, least int) {
	s.take(key, fmt.Sprintf("a whole number, %d or more", least), func(raw []byte) bool {
		var n int32
		if json.Unmarshal([]byte(word(raw)), &n) != nil || int(n) < least {
			return false
		}
		*into = int(n)
		return true
	}, *into)
}

func (s *section) choice(key string, into *string, options ...string) {
	s.take(key, "one of "+strings.Join(options, ", "), func(raw []byte) bool {
		if !slices.Contains(options, word(raw)) {
			return false
		}
		*into = word(raw)
		return true
	}, *into)
}

func (s *section) list(key string, into *[]string) {
	s.take(key, "a list of strings", func(raw []byte) bool {
		items := make([]string, 1)
		if json.Unmarshal(raw, &items[0]) != nil && json.Unmarshal(raw, &items) != nil {
			return false
		}
		*into = items
		return true
	}, "none")
}

func (s *section) modeOverrides(key string) map[string]rule.Mode {
	var written []string
	s.list(key, &written)
	var overrides map[string]rule.Mode
	for _, pair := range written {
		name, modeName, _ := strings.CutLast(pair, "=")
		mode, ok := rule.ParseMode(modeName)
		if name == "" || !ok {
			s.warn("%s entry %.80q is ignored: write NAME=MODE, with one of %s", key, pair, strings.Join(rule.ModeNames(), ", "))
			continue
		}
		if overrides == nil {
			overrides = map[string]rule.Mode{}
		}
		overrides[strings.TrimSpace(name)] = mode
	}
	return overrides
}

func (s *section) reportUnknown(other *section) {
	for _, key := range slices.Sorted(maps.Keys(s.values)) {
		switch {
		case slices.Contains(s.known, key):
		case slices.Contains(other.known, key):
			s.warn("%s is in the wrong place and is ignored: write it as %s%s", key, other.prefix, key)
		default:
			s.warn("%.80s is not a known key, and is ignored", key)
		}
	}
}
