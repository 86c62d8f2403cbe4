package dsh_test

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgo/pkg/dsh"
)

var update = flag.Bool("update", false, "rewrite the answers in the transcripts")

type greeting struct {
	Name string `json:"name" jsonschema_description:"Whom to greet, by first name"`
	Tone string `json:"tone,omitempty" jsonschema:"enum=warm,enum=curt"`
}

// holdLast clears all but the last byte, and stops at a "!".
type holdLast struct{ text string }

func (b *holdLast) Write(_ context.Context, text string, last bool) dsh.Verdict {
	b.text += text
	switch {
	case strings.Contains(text, "!"):
		return dsh.Verdict{Stop: &dsh.Stop{Retry: &dsh.Notice{Summary: "loud", Text: "Quietly."}}}
	case last:
		return dsh.Verdict{Clear: len(b.text)}
	}
	return dsh.Verdict{Clear: len(b.text) - 1}
}

type response struct{}

func (response) Plan() dsh.Plan                              { return dsh.Plan{Watch: []dsh.BlockKind{dsh.TextBlock}} }
func (response) Open(dsh.BlockKind, string) dsh.Block        { return &holdLast{} }
func (response) Finish(context.Context, []dsh.FinishedBlock) {}

func start(_ context.Context, host dsh.Host, config json.RawMessage) (dsh.Features, error) {
	switch string(config) {
	case `"bad"`:
		return dsh.Features{}, errors.New("bad config")
	case `"gate"`:
		return dsh.Features{Gate: func(context.Context, dsh.Session) (dsh.Response, error) { return response{}, nil }}, nil
	}
	return dsh.Features{
		Tools: []dsh.Tool{dsh.NewTool("greet", "Greets.", func(ctx context.Context, call dsh.Call, in greeting) (string, error) {
			switch in.Name {
			case "panic":
				panic("boom")
			case "boss":
				approval, err := host.Approve(ctx, call, "May I?")
				return string(approval), err
			}
			return "Hello, " + in.Name, nil
		})},
		Methods: []dsh.Method{dsh.NewMethod("check", func(_ context.Context, in greeting) (greeting, error) {
			if in.Name == "" {
				return in, fmt.Errorf("checking: %w", &dsh.Error{Message: "no name", Code: "empty", Field: "name"})
			}
			return in, nil
		})},
	}, nil
}

// In a transcript, ">" lines are sent, each "<" line is the next that must come back, and other
// lines are comments.
func TestTranscripts(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.jsonrpc")
	if len(files) == 0 {
		t.Fatal("no transcripts")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			transcript, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			if got := replay(t, string(transcript)); *update {
				if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if got != string(transcript) {
				t.Errorf("the conversation went:\n%s", got)
			}
		})
	}
}

func replay(t *testing.T, transcript string) string {
	t.Helper()
	in, toPlugin := io.Pipe()
	fromPlugin, out := io.Pipe()
	served := make(chan error)
	go func() {
		served <- dsh.Serve(t.Context(), dsh.Plugin{Name: "demo", Version: "1", Start: start}, in, out)
	}()

	var got strings.Builder
	answers := bufio.NewReader(fromPlugin)
	for line := range strings.Lines(transcript) {
		var err error
		switch line[0] {
		case '>':
			_, err = io.WriteString(toPlugin, line[1:])
		case '<':
			line, err = answers.ReadString('\n')
			line = "< " + line
		}
		if err != nil {
			t.Fatal(err)
		}
		got.WriteString(line)
	}
	if err := errors.Join(toPlugin.Close(), <-served); err != nil {
		t.Fatal(err)
	}
	return got.String()
}

func TestARunningCallCannotKeepThePluginAlive(t *testing.T) {
	stopped := false
	plugin := dsh.Plugin{Start: func(context.Context, dsh.Host, json.RawMessage) (dsh.Features, error) {
		return dsh.Features{
			TurnEnd: func(context.Context, dsh.Session) ([]dsh.Notice, error) { select {} },
			Stop:    func() { stopped = true },
		}, nil
	}}
	in := strings.NewReader(`{"id":1,"method":"initialize"}` + "\n" + `{"id":2,"method":"turn/end"}`)
	if err := dsh.Serve(t.Context(), plugin, in, io.Discard); err != nil || !stopped {
		t.Errorf("error %v, stopped %v", err, stopped)
	}
}
