package discover

import (
	"errors"
	"path/filepath"
	"slices"

	"dshgo/pkg/textfile"
)

// DSH gives its instruction files 65,536 bytes, framing included, and drops the most general
// ones first. Text counts as loaded only if it is safely within that.
const (
	instructionBudget = 64<<10 - 1<<10
	framingPerFile    = 128
)

// Instructions is an AGENTS.md or a CLAUDE.md.
type Instructions struct{ Path, Text string }

func (s *scan) readInstructions() {
	var paths []string // the most specific first
	for _, dir := range s.upToGitRoot() {
		for _, name := range []string{"CLAUDE.local.md", "AGENTS.local.md", "CLAUDE.md", "AGENTS.md"} {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	if s.places.DSHHome != "" {
		paths = append(paths, filepath.Join(s.places.DSHHome, "AGENTS.md"))
	}
	room := instructionBudget
	for _, path := range paths {
		if !s.exists(path) {
			continue
		}
		s.arm(path)
		raw, err := textfile.ReadBytes(path, instructionBudget)
		if room -= len(raw) + len(path) + framingPerFile; room < 0 || errors.Is(err, textfile.ErrTooLarge) {
			break
		}
		// DSH reads them as UTF-8, so the model learns nothing from a UTF-16 one.
		if err == nil && !slices.Contains(raw, 0) {
			s.found.Instructions = append(s.found.Instructions, Instructions{Path: path, Text: textfile.Decode(raw)})
		}
	}
	slices.Reverse(s.found.Instructions)
}
