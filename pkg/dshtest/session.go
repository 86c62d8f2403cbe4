package dshtest

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// A Session is the log of one conversation or subagent.
type Session struct {
	ID        string `json:"id"`
	CreatedAt int64  `json:"createdAt"`
	// Origin is "subagent" for a subagent.
	Origin string `json:"origin"`
	// Log is the file as it stands; Events is its lines after the header.
	Log    string `json:"-"`
	Events Events `json:"-"`
}

// An Event is one entry of a session.
type Event struct {
	Type string          `json:"type"`
	Seq  int             `json:"seq"`
	Data json.RawMessage `json:"data"`
}

// Events is a part of a session, oldest first.
type Events []Event

// OfType returns the events of one type, such as "turn/end".
func (e Events) OfType(name string) Events {
	return slices.DeleteFunc(slices.Clone(e), func(event Event) bool { return event.Type != name })
}

// Streamed returns all text, reasoning and tool arguments that DSH was given
// to show, retries included. Searching the log for a word would miss one that
// is split between two chunks; here they are joined.
func (e Events) Streamed() string {
	var text strings.Builder
	for _, event := range e.OfType("assistant/chunk") {
		var data struct {
			Chunk struct {
				Text           string `json:"text"`
				ArgumentsDelta string `json:"argumentsDelta"`
			} `json:"chunk"`
		}
		if json.Unmarshal(event.Data, &data) == nil {
			text.WriteString(data.Chunk.Text + data.Chunk.ArgumentsDelta)
		}
	}
	return text.String()
}

// Streamed is Events.Streamed over all the result's sessions.
func (r Result) Streamed() string {
	var text strings.Builder
	for _, session := range r.Sessions {
		text.WriteString(session.Events.Streamed())
	}
	return text.String()
}

// Sessions reads the logs that DSH has written so far, oldest first.
func (h *Host) Sessions() []Session {
	h.t.Helper()
	home := os.DirFS(h.DSHHome)
	paths, err := fs.Glob(home, "sessions/*/*/session.jsonl")
	Check(h.t, err)
	sessions := make([]Session, len(paths))
	for i, path := range paths {
		data, err := fs.ReadFile(home, path)
		Check(h.t, err)
		Check(h.t, sessions[i].parse(string(data)))
	}
	slices.SortFunc(sessions, func(a, b Session) int { return cmp.Compare(a.CreatedAt, b.CreatedAt) })
	return sessions
}

func (s *Session) parse(log string) error {
	s.Log = log
	// A running DSH may be in the middle of the last line.
	for line := range strings.Lines(log[:strings.LastIndexByte(log, '\n')+1]) {
		var into any = s
		if s.ID != "" {
			s.Events = append(s.Events, Event{})
			into = &s.Events[len(s.Events)-1]
		}
		if err := json.Unmarshal([]byte(line), into); err != nil {
			return err
		}
	}
	return nil
}
