package status

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"strings"
	"unicode/utf8"

	"dshgo/pkg/confine"
	"dshgo/pkg/textfile"
	"dshgo/recowork-dsh/internal/markdown"
)

// maxRead is how much of a document is searched for questions, units and the stage.
const maxRead = 2 << 20

type blocks = iter.Seq[markdown.Block]

// reader reads each of a workspace's documents at most once, and keeps what went wrong.
type reader struct {
	dir      *confine.Root
	read     map[string]*string
	problems []Problem
}

func (r *reader) complain(path, code, message string) {
	r.problems = append(r.problems, Problem{Path: line(path), Code: code, Message: line(message)})
}

func (r *reader) complainOf(path string, err error) {
	switch {
	case errors.Is(err, confine.ErrOutside):
		r.complain(path, "outside", "not read: it leads outside the workspace")
	case errors.Is(err, textfile.ErrNotRegular):
		r.complain(path, "not-a-file", "not read: it is not a regular file")
	default:
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathError.Err
		}
		r.complain(path, "unreadable", "not read: "+err.Error())
	}
}

// document returns nil for one that is missing or cannot be read.
func (r *reader) document(path string) *string {
	found, done := r.read[path]
	if done || path == "" {
		return found
	}
	if text, err := r.text(path); err == nil {
		found = &text
	} else if !errors.Is(err, fs.ErrNotExist) {
		r.complainOf(path, err)
	}
	r.read[path] = found
	return found
}

func (r *reader) blocks(path string) blocks {
	if text := r.document(path); text != nil {
		return markdown.Blocks(*text)
	}
	return markdown.Blocks("")
}

func (r *reader) text(path string) (string, error) {
	file, _, err := textfile.OpenIn(r.dir, path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	raw, err := io.ReadAll(io.LimitReader(file, maxRead+1))
	if err != nil {
		return "", err
	}
	text := textfile.Decode(raw)
	if len(raw) > maxRead {
		r.complain(path, "too-large", fmt.Sprintf("only its first %d MiB were read, so counts may be too low", maxRead>>20))
		text = withoutLastLine(text)
	}
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		r.complain(path, "not-utf8", "it is not UTF-8, so it may be misread; save it again as UTF-8")
		text = strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "\ufffd")
	}
	return text, nil
}

// withoutLastLine drops what a cut has left of a line, or at least of a character.
func withoutLastLine(text string) string {
	if end := strings.LastIndexByte(text, '\n'); end > len(text)/2 {
		return text[:end]
	}
	return strings.ToValidUTF8(text, "")
}
