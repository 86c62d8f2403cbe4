// Package author creates, edits, moves and deletes rule files.
package author

import (
	"errors"

	"dshgo/dsh-rules/internal/bilingual"
)

var (
	// ErrNotFound marks a name that no rule has, or a deleted rule that is no longer kept.
	ErrNotFound = errors.New("no such rule")
	// ErrConflict marks a file that changed on disk since it was read.
	ErrConflict = errors.New("the file changed on disk")
)

// FieldError is a refusal that one input caused.
type FieldError struct {
	Field   string // "name", "body", "frontmatter" or a frontmatter key
	Message bilingual.Text
}

func (e *FieldError) Error() string { return e.Message.EN }

func refuse(field, format string, args ...any) error {
	return &FieldError{Field: field, Message: bilingual.New(format, args...)}
}
