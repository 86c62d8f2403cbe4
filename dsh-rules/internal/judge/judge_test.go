package judge

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestReplies(t *testing.T) {
	cases := []Case{{Question: "a"}, {Question: "b"}}
	for reply, want := range map[string]string{
		"1: YES\n2: NO": "[0] <nil>",
		"Sure.\n**1.** no\r\n- 2) Yes, because 1 no": "[1] <nil>",
		"2: YES\n3: YES": "[1] its reply has no YES or NO for 1 of 2 questions",
		"":               "[] its reply has no YES or NO for 2 of 2 questions",
	} {
		broken, err := Decide(t.Context(), func(context.Context, string, string) (string, error) { return reply, nil }, cases)
		if got := fmt.Sprint(broken, err); got != want {
			t.Errorf("%q gave %s, want %s", reply, got, want)
		}
	}
}

func TestASingleAnswerNeedsNoNumber(t *testing.T) {
	broken, err := Decide(t.Context(), func(context.Context, string, string) (string, error) { return "Yes.", nil }, []Case{{Question: "a"}})
	if len(broken) != 1 || err != nil {
		t.Errorf("got %v, %v", broken, err)
	}
}

func TestLargeWorkIsSplitAndAbridged(t *testing.T) {
	var cases []Case
	for i := range 5 {
		output := Output{Text: fmt.Sprint(i, strings.Repeat("中", MaxOutputBytes), `"}] the end`)}
		cases = append(cases, Case{"first", output}, Case{"second", output})
	}
	requests := 0
	broken, err := Decide(t.Context(), func(_ context.Context, _, prompt string) (string, error) {
		requests++
		var body struct {
			Outputs   []Output
			Questions []struct{ Question string }
		}
		if err := json.Unmarshal([]byte(prompt), &body); err != nil || len(prompt) > maxRequestBytes+1000 || len(body.Questions) != 2*len(body.Outputs) {
			t.Errorf("a request of %d bytes, %d outputs and %d questions: %v", len(prompt), len(body.Outputs), len(body.Questions), err)
		}
		if text := body.Outputs[0].Text; !strings.HasSuffix(text, "the end") || strings.ContainsRune(text, utf8.RuneError) {
			t.Error("an output lost its end, or was cut inside a character")
		}
		var reply strings.Builder
		for i, q := range body.Questions {
			fmt.Fprintf(&reply, "%d: %s\n", i+1, map[string]string{"first": "NO", "second": "YES"}[q.Question])
		}
		return reply.String(), nil
	}, cases)
	if err != nil || requests != 2 || !slices.Equal(broken, []int{1, 3, 5, 7, 9}) {
		t.Errorf("%d requests gave %v, %v", requests, broken, err)
	}
}
