// Package jsonrpc speaks JSON-RPC 2.0 in both directions, one message a line.
package jsonrpc

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"runtime/debug"
	"sync"
	"time"
)

const (
	// MaxMessageBytes is above what the bridge lets itself send.
	MaxMessageBytes = 64 << 20
	// exitGrace is how long running calls get to finish, and then to honour cancellation.
	exitGrace    = time.Second
	cancelMethod = "$/cancel"
)

// ErrClosed is returned by a call whose peer has gone.
var ErrClosed = errors.New("the connection to DSH is closed")

// Handler answers one method.
type Handler func(ctx context.Context, params json.RawMessage) (any, error)

// Typed decodes the parameters for handle.
func Typed[In, Out any](handle func(context.Context, In) (Out, error)) Handler {
	return func(ctx context.Context, params json.RawMessage) (any, error) {
		var in In
		if len(params) > 0 {
			if err := json.Unmarshal(params, &in); err != nil {
				return nil, &wireError{Code: codeInvalidParams, Message: "invalid params: " + err.Error()}
			}
		}
		return handle(ctx, in)
	}
}

type route struct {
	handler Handler
	inOrder func(params json.RawMessage) bool
}

// Conn is one end of a connection.
type Conn struct {
	routes  map[string]route
	closed  chan struct{}
	running sync.WaitGroup

	writeMu sync.Mutex
	encoder *json.Encoder

	mu      sync.Mutex
	lastID  int
	waiting map[string]chan incoming
	cancels map[string]context.CancelFunc
}

// NewConn makes a connection that writes to out.
func NewConn(out io.Writer) *Conn {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return &Conn{
		routes:  map[string]route{},
		closed:  make(chan struct{}),
		encoder: encoder,
		waiting: map[string]chan incoming{},
		cancels: map[string]context.CancelFunc{},
	}
}

// Handle answers each call of method in a goroutine of its own. Routes may be added before
// Run, or from a handler that runs in order.
func (c *Conn) Handle(method string, handler Handler) {
	c.HandleInOrderIf(func(json.RawMessage) bool { return false }, method, handler)
}

// HandleInOrder answers method before reading on, so its handler cannot call the peer.
func (c *Conn) HandleInOrder(method string, handler Handler) {
	c.HandleInOrderIf(func(json.RawMessage) bool { return true }, method, handler)
}

// HandleInOrderIf chooses between HandleInOrder and Handle for each call.
func (c *Conn) HandleInOrderIf(inOrder func(params json.RawMessage) bool, method string, handler Handler) {
	c.routes[method] = route{handler: handler, inOrder: inOrder}
}

// Run serves until in ends or ctx is cancelled.
func (c *Conn) Run(ctx context.Context, in io.Reader) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	readErr := make(chan error, 1)
	go func() { readErr <- c.read(ctx, in) }()

	var err error
	select {
	case err = <-readErr:
	case <-ctx.Done():
	}
	c.mu.Lock()
	close(c.closed)
	c.mu.Unlock()

	idle := make(chan struct{})
	go func() {
		c.running.Wait()
		close(idle)
	}()
	for range 2 {
		select {
		case <-idle:
		case <-time.After(exitGrace):
			cancel()
		}
	}
	return err
}

func (c *Conn) read(ctx context.Context, in io.Reader) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(make([]byte, 64<<10), MaxMessageBytes)
	for lines.Scan() {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		var message incoming
		if err := json.Unmarshal(lines.Bytes(), &message); err != nil {
			c.reply(json.RawMessage("null"), nil, &wireError{Code: codeParseError, Message: "parse error: " + err.Error()})
			continue
		}
		switch message.Method {
		case "":
			c.deliver(message)
		case cancelMethod:
			c.cancel(message.Params)
		default:
			c.dispatch(ctx, message)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a message is larger than %d MiB", MaxMessageBytes>>20)
	}
	return lines.Err()
}

func (c *Conn) dispatch(ctx context.Context, message incoming) {
	route, known := c.routes[message.Method]
	if !known {
		c.reply(message.ID, nil, &wireError{Code: codeMethodNotFound, Message: fmt.Sprintf("unknown method %q", message.Method)})
		return
	}
	c.mu.Lock()
	select {
	case <-c.closed:
		c.mu.Unlock()
		return
	default:
	}
	ctx, cancel := context.WithCancel(ctx)
	c.cancels[string(message.ID)] = cancel
	c.running.Add(1)
	c.mu.Unlock()

	answer := func() {
		defer c.running.Done()
		result, err := survive(ctx, route.handler, message)
		c.reply(message.ID, result, err)
		cancel()
		c.mu.Lock()
		delete(c.cancels, string(message.ID))
		c.mu.Unlock()
	}
	if route.inOrder(message.Params) {
		answer()
	} else {
		go answer()
	}
}

// survive keeps one conversation's panic from ending the others'.
func survive(ctx context.Context, handler Handler, message incoming) (result any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Printf("panic in %s: %v\n%s", message.Method, cause, debug.Stack())
			err = fmt.Errorf("internal error in %s: %v", message.Method, cause)
		}
	}()
	return handler(ctx, message.Params)
}

func (c *Conn) cancel(params json.RawMessage) {
	var target cancelParams
	if json.Unmarshal(params, &target) != nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if cancel := c.cancels[string(target.ID)]; cancel != nil {
		cancel()
	}
}
