package catalog

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"dshgo/dsh-rules/internal/rule"
)

const switchesName = "switches.json"

func switchesPath(dshHome string) string { return filepath.Join(dshHome, "dsh-rules", switchesName) }

// switches are the user's choices for built-in rules. They are kept apart from the profile,
// because DSH reads that only when it boots.
type switches struct {
	Rules map[string]*ruleSwitch `json:"rules,omitempty"`
}

type ruleSwitch struct {
	Enabled *bool  `json:"enabled,omitempty"`
	Mode    string `json:"mode,omitempty"`
}

// of is empty for a rule that replaces a built-in, which the model must not be able to turn off.
func (s *switches) of(r *rule.Rule) ruleSwitch {
	if set := s.Rules[r.Name]; set != nil && r.BuiltIn() {
		return *set
	}
	return ruleSwitch{}
}

// SetEnabled turns built-in rules on or off in every workspace, from the next step.
func (s *Store) SetEnabled(names []string, on bool) error {
	if on && !s.config.TTSR.BuiltinRules {
		return errors.New("the config turns all built-in rules off: set ttsr.builtinRules to true first")
	}
	return s.updateSwitches(names, func(name string, set *ruleSwitch) {
		// An "on" is kept only to overrule the config, so that a later edit of the config counts.
		if set.Enabled = &on; on && !slices.Contains(s.config.TTSR.DisabledRules, name) {
			set.Enabled = nil
		}
	})
}

// SetMode overrides the interrupt mode of built-in rules. "" removes the override.
func (s *Store) SetMode(names []string, mode rule.Mode) error {
	if _, ok := rule.ParseMode(string(mode)); !ok && mode != "" {
		return fmt.Errorf("%q is not an interrupt mode", mode)
	}
	return s.updateSwitches(names, func(_ string, set *ruleSwitch) { set.Mode = string(mode) })
}

func (s *Store) updateSwitches(names []string, change func(name string, set *ruleSwitch)) error {
	for _, name := range names {
		if !slices.ContainsFunc(s.builtIns(), func(r *rule.Rule) bool { return r.Name == name }) {
			return fmt.Errorf("%q is not a built-in rule; a rule of your own is turned off in its file, or by ttsr.disabledRules in the config", name)
		}
	}
	_, err := s.switches.Update(func(state *switches) error {
		if state.Rules == nil {
			state.Rules = map[string]*ruleSwitch{}
		}
		for _, name := range names {
			if state.Rules[name] == nil {
				state.Rules[name] = &ruleSwitch{}
			}
			if change(name, state.Rules[name]); *state.Rules[name] == (ruleSwitch{}) {
				delete(state.Rules, name)
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	return nil
}

// ErrNotSaved marks a switch that was valid but could not be written.
var ErrNotSaved = errors.New("the switch was not saved")
