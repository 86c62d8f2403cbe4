package model

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

// A Reply is what the model does in answer to one request, step by step.
// It ends with the finish reason tool_calls if it made a call, else with stop.
type Reply []func(*stream)

// Then returns r followed by more.
func (r Reply) Then(more ...Reply) Reply {
	return slices.Concat(append([]Reply{r}, more...)...)
}

// Text sends answer text, one delta for each argument.
func Text(deltas ...string) Reply { return field("content", deltas) }

// Reasoning sends reasoning text, one delta for each argument.
func Reasoning(deltas ...string) Reply { return field("reasoning_content", deltas) }

func field(name string, deltas []string) Reply {
	return Reply{func(s *stream) {
		for _, delta := range deltas {
			s.delta(object{name: delta})
		}
	}}
}

// Call calls a tool. args is sent as JSON, in one delta.
func Call(tool string, args any) Reply { return CallDeltas(tool, JSON(args)) }

// CallDeltas starts a tool call, whose arguments are the deltas as they stand.
func CallDeltas(tool string, deltas ...string) Reply {
	start := func(s *stream) {
		s.calls++
		id := fmt.Sprintf("call_%d_%d", s.request.Number, s.calls)
		s.choice(object{"delta": s.callDelta(object{"id": id, "type": "function", "function": object{"name": tool, "arguments": ""}})})
	}
	return Reply{start}.Then(Arguments(deltas...))
}

// Arguments continues the arguments of the latest tool call.
func Arguments(deltas ...string) Reply {
	return Reply{func(s *stream) {
		for _, delta := range deltas {
			s.delta(s.callDelta(object{"function": object{"arguments": delta}}))
		}
	}}
}

// Do runs f between two deltas, on the server's goroutine. ctx ends when the
// client closes the request.
func Do(f func(ctx context.Context)) Reply {
	return Reply{func(s *stream) { f(s.ctx) }}
}

// Wait pauses for d, or until the client closes the request.
func Wait(d time.Duration) Reply {
	return Do(func(ctx context.Context) {
		select {
		case <-ctx.Done():
		case <-time.After(d):
		}
	})
}

// AwaitClose stalls until the client closes the request. It gives up after
// 20 seconds, so that a test of a client that never does fails and does not hang.
func AwaitClose() Reply { return Wait(20 * time.Second) }

// Fail answers with an HTTP error. It must be the whole reply.
func Fail(status int, message string) Reply {
	return Reply{func(s *stream) { s.fail(status, message) }}
}

// Split cuts text into deltas of size characters.
func Split(text string, size int) []string {
	var deltas []string
	for chunk := range slices.Chunk([]rune(text), size) {
		deltas = append(deltas, string(chunk))
	}
	return deltas
}

// JSON returns value as a model writes it, with <, > and & unescaped. A map's
// keys are sorted: use a struct where their order matters.
func JSON(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return strings.TrimSuffix(text.String(), "\n")
}
