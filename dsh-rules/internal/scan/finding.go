package scan

import (
	"strings"
	"unicode/utf8"

	"dshgo/dsh-rules/internal/check"
)

// Finding is a match, placed as people and editors count: from 1, and columns in characters.
type Finding struct {
	File        string `json:"file"`
	Line        int    `json:"line"`
	Column      int    `json:"column"`
	Rule        string `json:"rule"`
	Description string `json:"description"`
	// Text is the start of what matched.
	Text      string `json:"text"`
	Undecided bool   `json:"undecided,omitempty"`
}

const maxExcerptBytes = 120

// Locate places findings, which are ordered by offset, in the text of a file.
func Locate(file, text string, findings []check.Finding) []Finding {
	located := make([]Finding, len(findings))
	line, column, offset := 1, 1, 0
	for i, f := range findings {
		passed := text[offset:f.Start]
		if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
			line, column, passed = line+strings.Count(passed, "\n"), 1, passed[last+1:]
		}
		column, offset = column+utf8.RuneCountInString(passed), f.Start
		located[i] = Finding{file, line, column, f.Rule.Name, f.Rule.Description, excerpt(text[f.Start:f.End]), f.Undecided}
	}
	return located
}

// excerpt returns a copy, so that a finding does not keep its whole file in memory.
func excerpt(matched string) string {
	line, _, _ := strings.Cut(strings.ToValidUTF8(matched[:min(len(matched), maxExcerptBytes)], ""), "\n")
	return strings.Clone(line)
}
