package jsonrpc

import (
	"encoding/json"
	"errors"
)

const (
	codeParseError     = -32700
	codeMethodNotFound = -32601
	codeInvalidParams  = -32602
	codeFailed         = -32000
)

type incoming struct {
	ID     json.RawMessage `json:"id"`
	Method string          `json:"method"`
	Params json.RawMessage `json:"params"`
	Result json.RawMessage `json:"result"`
	Error  *wireError      `json:"error"`
}

type outgoing struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  any             `json:"params,omitempty"`
	// Result is a pointer so that a null result is still written.
	Result *any       `json:"result,omitempty"`
	Error  *wireError `json:"error,omitempty"`
}

type wireError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (e *wireError) Error() string { return e.Message }

type cancelParams struct {
	ID json.RawMessage `json:"id"`
}

func (c *Conn) send(message outgoing) error {
	message.Version = "2.0"
	c.writeMu.Lock()
	defer c.writeMu.Unlock()
	return c.encoder.Encode(message)
}

func (c *Conn) reply(id json.RawMessage, result any, err error) {
	if id == nil {
		return
	}
	if err == nil {
		if err = c.send(outgoing{ID: id, Result: &result}); err == nil {
			return
		}
	}
	failure := &wireError{Code: codeFailed, Message: err.Error()}
	if coded, ok := errors.AsType[*wireError](err); ok {
		failure.Code = coded.Code
	}
	// A peer that cannot be written to has closed our input too, which ends Run.
	_ = c.send(outgoing{ID: id, Error: failure})
}
