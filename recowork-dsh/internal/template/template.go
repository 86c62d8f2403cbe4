// Package template describes RecoWork's three kinds of workspace, and holds this project's texts for them.
package template

import "dshgo/recowork-dsh/internal/refusal"

// ID names a template.
type ID string

// The templates that a workspace can be made from.
const (
	IdeaToProject ID = "idea-to-project"
	Learning      ID = "learning-engineering"
	WebDesign     ID = "web-design-standard"
)

// Locale is the language of a workspace's file names and texts.
type Locale string

// The languages of a workspace.
const (
	English Locale = "en"
	Chinese Locale = "zh"
)

// Pick returns the text for this language.
func (l Locale) Pick(english, chinese string) string {
	if l == Chinese {
		return chinese
	}
	return english
}

// The RecoWork release whose paths and manifest these templates follow.
const (
	RecoWorkVersion = "4.1.0"
	Target          = "local-agent-project"
	TargetVersion   = "1.2.0"
)

// Version is the version that RecoWork gives the template, or "" for an unknown one.
func (id ID) Version() string {
	switch id {
	case IdeaToProject:
		return "1.4.0"
	case Learning:
		return "2.2.0"
	case WebDesign:
		return "1.0.0"
	default:
		return ""
	}
}

// Choice is a template in a language.
type Choice struct {
	ID     ID
	Locale Locale
}

// Choose refuses any template or language that a workspace cannot be made from.
func Choose(id, locale string) (Choice, error) {
	choice := Choice{ID: ID(id), Locale: Locale(locale)}
	if choice.ID.Version() == "" {
		return Choice{}, refusal.New("unknown-template", id, "unknown template %q: choose %s, %s or %s", IdeaToProject, Learning, WebDesign)
	}
	if choice.Locale != English && choice.Locale != Chinese {
		return Choice{}, refusal.New("unknown-locale", locale, "unknown locale %q: choose %s or %s", Chinese, English)
	}
	return choice, nil
}
