package jsonrpc

import (
	"context"
	"encoding/json"
	"strconv"
)

// Call asks the peer and waits for its answer. Cancelling ctx cancels the peer's work too.
func Call[Out any](ctx context.Context, c *Conn, method string, params any) (Out, error) {
	answers := make(chan incoming, 1)
	c.mu.Lock()
	c.lastID++
	id := strconv.Itoa(c.lastID)
	c.waiting[id] = answers
	c.mu.Unlock()
	defer func() {
		c.mu.Lock()
		delete(c.waiting, id)
		c.mu.Unlock()
	}()

	var out Out
	if err := c.send(outgoing{ID: json.RawMessage(id), Method: method, Params: params}); err != nil {
		return out, err
	}
	select {
	case answer := <-answers:
		if answer.Error != nil {
			return out, answer.Error
		}
		err := json.Unmarshal(answer.Result, &out)
		return out, err
	case <-ctx.Done():
		// If this cannot be sent the peer has gone, and its work with it.
		_ = c.send(outgoing{Method: cancelMethod, Params: cancelParams{ID: json.RawMessage(id)}})
		return out, ctx.Err()
	case <-c.closed:
		return out, ErrClosed
	}
}

func (c *Conn) deliver(answer incoming) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if answers := c.waiting[string(answer.ID)]; answers != nil {
		delete(c.waiting, string(answer.ID))
		answers <- answer
	}
}
