package enforce

import (
	"slices"

	"dshgo/dsh-rules/internal/check"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/toolcall"
)

// ToolBlock checks a tool call's arguments as they stream, to cut a bad call short. The verdict
// on a call that runs to its end comes from the whole of it, read as the tool will read it.
type ToolBlock struct {
	response  *Response
	places    *places
	preview   *toolcall.Stream
	arguments []byte
	// streams checks the part that is being written, once for each name of its file.
	streams []pathStream
}

type pathStream struct {
	*check.Stream
	path string
	// inherited holds the matches in the text that an edit replaces.
	inherited []check.Finding
	// ofAbsence holds the rules that match an empty text, which no fragment can be judged by.
	ofAbsence []check.Finding
	pathless  bool
}

// premature reports whether only the whole call can tell if a finding counts.
func (s pathStream) premature(f check.Finding) bool {
	needsPath := len(f.Rule.MatchIn) > 0 || f.Rule.MinGo != ""
	needsFile := concerns(s.ofAbsence, f.Rule) && !f.Rule.GuardsOnlyPaths()
	return s.pathless && needsPath || needsFile || concerns(s.inherited, f.Rule)
}

// ToolCall begins a call of tool. It returns nil if nothing could stop that call.
func (r *Response) ToolCall(tool string) *ToolBlock {
	subject := rule.Subject{Source: rule.Tool, Tools: []string{tool, "read"}}
	writes := slices.Contains(toolcall.WritingTools(), tool)
	if writes {
		subject.Tools = rule.Writing(subject.Tools...)
	}
	guarded := slices.ContainsFunc(r.rules.toolGuards, func(guard *rule.Rule) bool { return guard.MayCover(subject) })
	if attaches := writes && r.rules.HasAttachments(); !guarded && !attaches {
		return nil
	}
	return &ToolBlock{response: r, places: newPlaces(tool, r.rules.Dir, r.workDir), preview: toolcall.NewStream(tool)}
}

// Write takes more of the JSON arguments.
func (b *ToolBlock) Write(json string, last bool) *Stop {
	if len(b.arguments)+len(json) > toolcall.MaxBytes {
		return tooLarge("a tool call")
	}
	b.arguments = append(b.arguments, json...)
	if last {
		return b.decide()
	}
	for _, piece := range b.preview.Write(json) {
		if stop := b.take(piece); stop != nil {
			return stop
		}
	}
	return nil
}

func (b *ToolBlock) take(piece toolcall.Piece) *Stop {
	if !piece.Continues {
		if stop := b.attach([]toolcall.Part{piece.Part}); stop != nil {
			return stop
		}
		b.streams = b.streams[:0]
		for _, subject := range b.places.subjects(piece.Part) {
			armed := b.response.armed(subject)
			stream := pathStream{Stream: armed.Stream(b.response.rules.Config.TTSR.HoldBack), path: reportedPath(piece.Part, subject), pathless: subject.Path == ""}
			if piece.ChangesFile() && b.places.tool != "write" {
				stream.ofAbsence = armed.First("")
			}
			if piece.Replaces != "" {
				stream.inherited = armed.First(piece.Replaces)
			}
			b.streams = append(b.streams, stream)
		}
	}
	var hits []hit
	for _, stream := range b.streams {
		hits = addHits(hits, slices.DeleteFunc(stream.Write(piece.Text), stream.premature), stream.path)
	}
	if len(hits) == 0 {
		return nil
	}
	return b.response.interrupt(hits)
}

func (b *ToolBlock) decide() *Stop {
	parts, err := toolcall.Parse(b.places.tool, b.arguments)
	if err != nil {
		// CheckCall meets the same error, and its denial lets the model try a simpler call.
		return nil //nolint:nilerr // See above.
	}
	if hits := b.response.rules.match(b.places, parts, b.response.isArmed(rule.Tool)); len(hits) > 0 {
		return b.response.interrupt(hits)
	}
	return b.attach(parts)
}

func (b *ToolBlock) attach(parts []toolcall.Part) *Stop {
	c := b.response.conversation
	c.mu.Lock()
	defer c.mu.Unlock()
	if unseen := b.response.rules.attachments(b.places, parts, toolcall.Writes, c.memory.seen); len(unseen) > 0 {
		return b.response.attach(unseen)
	}
	return nil
}
