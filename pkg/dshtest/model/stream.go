package model

import (
	"context"
	"fmt"
	"net/http"
)

type object = map[string]any

// A stream writes one reply as server-sent events.
type stream struct {
	ctx     context.Context
	out     http.ResponseWriter
	request *Request
	calls   int
	failed  bool
}

func (s *stream) play(reply Reply) {
	s.out.Header().Set("Content-Type", "text/event-stream")
	for _, step := range reply {
		if s.ctx.Err() == nil {
			step(s)
		}
	}
	if s.failed {
		return
	}
	finish := "stop"
	if s.calls > 0 {
		finish = "tool_calls"
	}
	s.choice(object{"delta": object{}, "finish_reason": finish})
	// Four bytes a token is near enough for DSH to decide when to compact.
	s.event(JSON(object{"choices": []object{}, "usage": object{"prompt_tokens": len(s.request.Body) / 4, "completion_tokens": s.request.sent}}))
	s.request.cut = !s.event("[DONE]")
}

func (s *stream) delta(delta object) {
	if s.choice(object{"delta": delta}) {
		s.request.sent++
	}
}

func (s *stream) callDelta(call object) object {
	call["index"] = s.calls - 1
	return object{"tool_calls": []object{call}}
}

func (s *stream) choice(choice object) bool {
	choice["index"] = 0
	return s.event(JSON(object{"choices": []object{choice}}))
}

// event reports whether the client was still there to receive data.
func (s *stream) event(data string) bool {
	if s.ctx.Err() != nil {
		return false
	}
	_, err := fmt.Fprintf(s.out, "data: %s\n\n", data)
	return err == nil && http.NewResponseController(s.out).Flush() == nil
}

func (s *stream) fail(status int, message string) {
	s.failed = true
	http.Error(s.out, JSON(object{"error": object{"message": message}}), status)
}
