package profile

import (
	"encoding/json"
	"slices"
)

// Level says how much a finding matters.
type Level string

// Only a Problem makes doctor fail.
const (
	OK      Level = "ok"
	Warning Level = "warning"
	Problem Level = "problem"
	Fixed   Level = "fixed"
)

// Finding is the result of one check.
type Finding struct {
	Level   Level
	Message string
	// Advice says what the user can do.
	Advice string
	// Fix, if set, mends the fault and says what it did.
	Fix func() (done string, err error)
}

// MarshalJSON writes the finding for doctor --json.
func (f Finding) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Level   Level  `json:"level"`
		Message string `json:"message"`
		Advice  string `json:"advice,omitempty"`
		Fixable bool   `json:"fixable"`
	}{f.Level, f.Message, f.Advice, f.Fix != nil})
}

// Mend applies every fix that examine offers, and returns what was fixed and
// what remains. It examines again after each, since one fault can hide another.
func Mend(examine func() []Finding) []Finding {
	var fixed []Finding
	tried := map[string]error{}
	for {
		findings := examine()
		next := slices.IndexFunc(findings, func(found Finding) bool {
			_, done := tried[found.Message]
			return found.Fix != nil && !done
		})
		if next < 0 {
			for i, remaining := range findings {
				if err := tried[remaining.Message]; err != nil {
					findings[i].Advice = "The fix failed: " + err.Error()
				}
				findings[i].Fix = nil
			}
			return append(fixed, findings...)
		}
		done, err := findings[next].Fix()
		if tried[findings[next].Message] = err; err == nil {
			fixed = append(fixed, Finding{Level: Fixed, Message: findings[next].Message, Advice: done})
		}
	}
}
