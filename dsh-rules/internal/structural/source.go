package structural

import (
	"errors"
	"time"
)

// The limits on one Source.
const (
	// MaxBytes is the size of the largest text that is parsed.
	MaxBytes = 5 << 20
	// maxDuration bounds the parse, and then each search of the tree.
	maxDuration = 5 * time.Second
)

// ErrLimit means that a text was too large, or took too long, for its question to be answered.
var ErrLimit = errors.New("the text is too large or too slow to parse")

// Region is a set of the parts that source code is made of.
type Region uint8

// The parts of source code. Strings include regex literals and the text of JSX.
const (
	Code Region = 1 << iota
	Comments
	Strings
)

// Source is a file or a fragment of one. It is parsed when a question first needs the tree.
// It is not safe for concurrent use.
type Source struct {
	language Language
	text     string
	timeout  time.Duration
	tree     *tree
	err      error
}

// NewSource does no work yet. The caller must Close the result.
func NewSource(language Language, text string) *Source {
	return &Source{language: language, text: text, timeout: maxDuration}
}

// Close frees the tree.
func (s *Source) Close() {
	if s.tree != nil {
		s.tree.close()
		s.tree = nil
	}
}

func (s *Source) parsed() (*tree, error) {
	if len(s.text) > MaxBytes {
		return nil, ErrLimit
	}
	if s.tree == nil && s.err == nil {
		s.tree, s.err = s.language.grammar().parseFragment(s.text, time.Now().Add(s.timeout))
	}
	return s.tree, s.err
}

// RegionAt tells what the byte at offset belongs to. The opening quote of a string belongs to
// the code around it as well: a match from there is about the literal, not a mention inside it.
func (s *Source) RegionAt(offset int) (Region, error) {
	t, err := s.parsed()
	if err != nil {
		return 0, err
	}
	region := Code
	for n := &t.root; n != nil; n = t.childAt(n, offset) {
		switch {
		case n.region == Strings && n.start == offset && n.name != "jsx_text":
			return Strings | Code, nil
		case n.region != 0:
			region = n.region
		}
	}
	return region, nil
}
