package check

import (
	"strings"

	"dshgo/dsh-rules/internal/match"
	"dshgo/dsh-rules/internal/rule"
)

// Stream checks one block of text as it arrives. Between them, Write and Close report the rules
// that First would, each once. It is not safe for concurrent use.
type Stream struct {
	selection *Selection
	plain     *match.Stream   // nil if there is no such condition
	text      strings.Builder // kept only for the triggers that need a parse
	length    int
	reported  map[*rule.Rule]bool
	closed    bool
}

// Stream begins a block. holdCap bounds how many bytes are held back before a possible match.
func (s *Selection) Stream(holdCap int) *Stream {
	st := &Stream{selection: s, reported: map[*rule.Rule]bool{}}
	if s.plain != nil {
		st.plain = s.plain.compiled().Stream(holdCap)
	}
	return st
}

// Write adds text, and returns the rules that now match however the block goes on.
func (st *Stream) Write(text string) []Finding {
	if st.closed {
		return nil
	}
	st.length += len(text)
	if st.selection.needsParse() {
		st.text.WriteString(text)
	}
	if st.plain == nil {
		return nil
	}
	return st.report(st.plain.Write(text), nil)
}

// Close ends the block, and returns the remaining findings. Those that need a parse all come here.
func (st *Stream) Close() []Finding {
	if st.closed {
		return nil
	}
	st.closed = true
	var matches []match.Match
	if st.plain != nil {
		matches = st.plain.Close()
	}
	return st.report(matches, st.selection.matchParsed(st.text.String(), true))
}

// Releasable returns how many bytes may be shown. Triggers that need a parse hold nothing back:
// they apply only to files, and a tool does not run before its arguments are closed.
func (st *Stream) Releasable() int {
	if st.plain == nil {
		return st.length
	}
	return st.plain.Releasable()
}

func (st *Stream) report(matches []match.Match, findings []Finding) []Finding {
	for _, m := range matches {
		findings = append(findings, st.selection.plain.finding(m))
	}
	if len(findings) == 0 {
		return nil
	}
	return firstUnreported(findings, st.reported)
}
