// Package model is a scripted stand-in for the DeepSeek API, on loopback.
package model

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
)

// A Server answers each kind of request from its script, and records them all.
type Server struct {
	http *httptest.Server

	mu       sync.Mutex
	scripts  map[Kind][]Reply
	handlers map[Kind]func(*Request) Reply
	requests []*Request
	faults   []error
}

// Start starts a server. Title and compaction requests have default answers.
func Start() *Server {
	s := &Server{
		scripts: map[Kind][]Reply{},
		handlers: map[Kind]func(*Request) Reply{
			Title:      func(*Request) Reply { return Text("Scripted conversation") },
			Compaction: func(*Request) Reply { return Text("Scripted summary.") },
		},
	}
	s.http = httptest.NewServer(http.HandlerFunc(s.serve))
	return s
}

// URL returns the base URL of the API.
func (s *Server) URL() string { return s.http.URL }

// Close stops the server. Its error lists the requests that had no answer.
func (s *Server) Close() error {
	s.http.CloseClientConnections()
	s.http.Close()
	s.mu.Lock()
	defer s.mu.Unlock()
	return errors.Join(s.faults...)
}

// Script queues replies for the main conversation, one for each request.
func (s *Server) Script(replies ...Reply) { s.ScriptFor(Main, replies...) }

// ScriptFor queues replies for one kind of request.
func (s *Server) ScriptFor(kind Kind, replies ...Reply) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.scripts[kind] = append(s.scripts[kind], replies...)
}

// Handle answers a kind of request whenever its queue is empty. answer may
// run on several goroutines at once.
func (s *Server) Handle(kind Kind, answer func(*Request) Reply) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handlers[kind] = answer
}

// Requests returns the requests of one kind so far, oldest first.
func (s *Server) Requests(kind Kind) []*Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.requests), func(r *Request) bool { return r.Kind != kind })
}

// Last returns the latest request of the main conversation, or an empty one.
func (s *Server) Last() *Request {
	if requests := s.Requests(Main); len(requests) > 0 {
		return requests[len(requests)-1]
	}
	return &Request{}
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	request, err := readRequest(r)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	defer close(request.answered)
	answer := s.record(request)
	(&stream{ctx: r.Context(), out: w, request: request}).play(answer(request))
}

// record logs a request and returns the function that answers it.
func (s *Server) record(request *Request) func(*Request) Reply {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, request)
	request.Number = len(s.requests)
	if script := s.scripts[request.Kind]; len(script) > 0 {
		s.scripts[request.Kind] = script[1:]
		return func(*Request) Reply { return script[0] }
	}
	if handler := s.handlers[request.Kind]; handler != nil {
		return handler
	}
	text := request.Text()
	s.faults = append(s.faults, fmt.Errorf("the script has no reply to %s request %d, which ends: %q", request.Kind, request.Number, text[max(0, len(text)-400):]))
	// DSH does not retry this status.
	return func(*Request) Reply { return Fail(http.StatusBadRequest, "the script has no further reply") }
}
