package dsh

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
)

// Method is a function that the plugin's browser half can call. Any local process can call
// it too, so it trusts no path that it is given. Make one with [NewMethod].
type Method struct {
	Name string
	Run  func(ctx context.Context, params json.RawMessage) (any, error)
}

// NewMethod makes a [Method] that refuses parameters which do not fit In.
func NewMethod[In, Out any](name string, handle func(context.Context, In) (Out, error)) Method {
	return Method{Name: name, Run: func(ctx context.Context, params json.RawMessage) (any, error) {
		var in In
		if len(params) > 0 {
			decoder := json.NewDecoder(bytes.NewReader(params))
			decoder.DisallowUnknownFields()
			if err := decoder.Decode(&in); err != nil {
				return nil, &Error{Code: "invalid-params", Message: fmt.Sprintf("invalid parameters for %s: %v", name, err)}
			}
		}
		return handle(ctx, in)
	}}
}

// Error is a failure that a page can translate and place. A [Method] may return or wrap
// one; of any other error the page gets the message alone.
type Error struct {
	Message string `json:"message"`
	// Code is the key under which the page finds its own wording.
	Code string `json:"code,omitempty"`
	// Field is the form field at fault.
	Field string `json:"field,omitempty"`
	// Params fills the placeholders of the page's wording.
	Params map[string]string `json:"params,omitempty"`
}

func (e *Error) Error() string { return e.Message }
