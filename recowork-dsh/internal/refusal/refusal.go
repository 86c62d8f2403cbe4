// Package refusal is the error for a request that is understood and declined.
package refusal

import "fmt"

// Error carries an English message for the model and the terminal, and a code
// and subject from which the cockpit words its own.
type Error struct {
	Code string
	// Subject is the path or value that the refusal is about.
	Subject string
	Message string
}

func (e *Error) Error() string { return e.Message }

// New returns a refusal whose message is format, with subject as its first operand.
func New(code, subject, format string, more ...any) error {
	return &Error{Code: code, Subject: subject, Message: fmt.Sprintf(format, append([]any{subject}, more...)...)}
}
