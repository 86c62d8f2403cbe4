// Package agentsmd finds and adds RecoWork's marker-bounded block in a project's own AGENTS.md.
package agentsmd

import (
	"errors"
	"fmt"
	"strings"

	"dshgo/pkg/textfile"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/template"
)

const (
	// FileName is the file that agents read first.
	FileName = "AGENTS.md"
	// MaxSize is far more than any agent would read.
	MaxSize = 4 << 20

	startPrefix = "<!-- recowork:start"
	endMarker   = "<!-- recowork:end -->"
)

// Markers returns the lines around the block of this template and language.
func Markers(choice template.Choice) manifest.Markers {
	return manifest.Markers{
		Start: fmt.Sprintf("%s template=%s target=%s locale=%s -->", startPrefix, choice.ID, template.Target, choice.Locale),
		End:   endMarker,
	}
}

// Block turns a template's whole AGENTS.md into a section of somebody else's.
func Block(choice template.Choice, whole string) string {
	title, body, _ := strings.Cut(whole, "\n")
	precedence := choice.Locale.Pick(
		"This section comes from RecoWork. Where it conflicts with instructions outside its markers, those win.",
		"本节由 RecoWork 添加。如与标记之外的说明冲突，以标记之外的为准。")
	markers := Markers(choice)
	return markers.Start + "\n#" + title + "\n\n" + precedence + "\n" + strings.ReplaceAll(body, "\n#", "\n##") + markers.End
}

// Find returns the block in text, from its start marker through its end marker, or "".
func Find(text string) (string, error) {
	starts, ends := strings.Count(text, startPrefix), strings.Count(text, endMarker)
	start, end := strings.Index(text, startPrefix), strings.Index(text, endMarker)
	switch {
	case starts == 0 && ends == 0:
		return "", nil
	case starts > 1 || ends > 1:
		return "", errors.New("it has more than one RecoWork block; remove the extra markers")
	case ends == 0:
		return "", fmt.Errorf("the RecoWork start marker on line %d has no end marker; complete the block or remove it", lineAt(text, start))
	case starts == 0 || end < start:
		return "", fmt.Errorf("the RecoWork end marker on line %d follows no start marker; complete the block or remove it", lineAt(text, end))
	default:
		return text[start : end+len(endMarker)], nil
	}
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

// Add returns the file raw with block at its end, in the file's own encoding and line
// ends. A file that already has the block of this choice, edited or not, stays as it is.
func Add(raw []byte, choice template.Choice, block string) ([]byte, error) {
	text := textfile.Decode(raw)
	if strings.Contains(text, "\x00") {
		return nil, errors.New("its encoding is unknown (it holds NUL bytes); save it as UTF-8")
	}
	existing, err := Find(text)
	switch {
	case err != nil:
		return nil, err
	case strings.HasPrefix(existing, Markers(choice).Start):
		return raw, nil
	case existing != "":
		marker, _, _ := strings.Cut(existing, "\n")
		return nil, fmt.Errorf("it already has the block %.120q; import with that template and locale, or remove the block", marker)
	}
	gap := "\n\n"
	if text == "" {
		gap = ""
	} else if strings.HasSuffix(text, "\n") {
		gap = "\n"
	}
	return textfile.Splice(raw, len(text), len(text), gap+block+"\n")
}

// Hashed returns the block in the file raw as RecoWork hashes it: the bytes on disk, line
// ends included. It is empty if the markers are missing or broken.
func Hashed(raw []byte) []byte {
	block, _ := Find(string(raw))
	if block == "" {
		block, _ = Find(textfile.Decode(raw)) // UTF-16 hides the markers.
	}
	return []byte(block)
}

// Record describes the block in the file raw for the manifest. source is the block as generated.
func Record(raw []byte, choice template.Choice, source string) *manifest.AgentBlock {
	return &manifest.AgentBlock{
		Path:         FileName,
		Markers:      Markers(choice),
		SourceHash:   manifest.Hash([]byte(source)),
		BaselineHash: manifest.Hash(Hashed(raw)),
		Template:     choice.ID,
		Target:       template.Target,
		Locale:       choice.Locale,
	}
}
