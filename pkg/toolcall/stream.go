package toolcall

import (
	"slices"
	"strings"
)

// Piece is the next stretch of a part's text.
type Piece struct {
	Part
	// Continues is false where a new part begins.
	Continues bool
}

// Stream gives a call's text while the model is still writing it, so that a bad call can be
// cut short. It is a preview: nested values, shell writes and an edit whose new text comes
// before its old one are left to [Parse].
type Stream struct {
	shape  shape
	fields fieldDecoder
	patch  patchReader
	pieces []Piece
	path   string
	// finished holds the fields that have ended, and value collects the present one.
	finished map[string]string
	value    strings.Builder
	inValue  bool
	// early holds the texts that came before the path.
	early assembly
}

// NewStream starts to follow the JSON arguments of a call of tool.
func NewStream(tool string) *Stream {
	s := &Stream{shape: shapeOf(tool), finished: map[string]string{}}
	s.fields.emit = s.take
	s.patch.emit = s.add
	return s
}

// Write takes more of the arguments. A text that came before its path is given again, whole,
// once the path is known. The result is valid until the next call.
func (s *Stream) Write(json string) []Piece {
	s.pieces = s.pieces[:0]
	s.fields.write(json)
	return s.pieces
}

func (s *Stream) add(piece Piece) { s.pieces = append(s.pieces, piece) }

func (s *Stream) take(key, text string, ended bool) {
	continues := s.inValue
	s.inValue = !ended
	if s.shape.syntax == patchSyntax {
		if s.shape.holdsText(key) {
			s.patch.write(text)
		}
		return
	}
	if s.shape.holdsText(key) {
		s.takeText(key, text, continues)
	}

	s.value.WriteString(text)
	if !ended {
		return
	}
	s.finished[key] = s.value.String()
	s.value.Reset()
	if s.path == "" && slices.Contains(pathKeys, key) {
		s.path = s.finished[key]
		s.announce()
	} else if key == "command" && s.shape.viewCommand != "" {
		s.announce()
	}
}

func (s *Stream) takeText(key, text string, continues bool) {
	piece := Piece{Effect: s.effect(), Path: s.path, Text: text, Continues: continues}
	if oldKey := s.shape.replacedKey(key); oldKey != "" {
		var known bool
		if piece.Replaces, known = s.finished[oldKey]; !known {
			return
		}
	}
	s.add(piece)
	if s.path == "" {
		s.early.add(piece)
	}
}

func (s *Stream) effect() Effect { return s.shape.forCommand(s.finished["command"]).effect }

// announce names the file as soon as it is certain what the call does to it.
func (s *Stream) announce() {
	if s.path == "" || (s.shape.viewCommand != "" && s.finished["command"] == "") {
		return
	}
	named := Part{Effect: s.effect(), Path: s.path}
	if named.Effect == Reads && s.shape.viewCommand != "" {
		named.Text = s.path
	}
	s.add(Piece{Part: named})
	for _, part := range s.early.parts() {
		part.Effect, part.Path = s.effect(), s.path
		s.add(Piece{Part: part})
	}
	s.early = assembly{}
}

// assembly joins pieces into parts.
type assembly struct {
	done []Part
	text strings.Builder
}

func (a *assembly) add(piece Piece) {
	if !piece.Continues || len(a.done) == 0 {
		a.text = strings.Builder{}
		a.done = append(a.done, piece.Part)
	}
	a.text.WriteString(piece.Text)
	a.done[len(a.done)-1].Text = a.text.String()
}

func (a *assembly) parts() []Part { return a.done }
