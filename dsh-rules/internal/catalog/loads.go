package catalog

import (
	"slices"
	"strings"

	"dshgo/dsh-rules/internal/rule"
)

// attachmentLoads tells which rules the attachment budget could crowd out. The rulebook has to
// list those before any file is touched, or the prompt would change mid-conversation.
//
// It bounds the text that one file can attract by sorting rules into bins, each of which holds
// the files with one extension below one folder.
type attachmentLoads struct {
	budget int
	// roomy is set when all the rules fit together, which spares compiling their globs.
	roomy bool
	// own is the size of the rules in exactly that bin, and below of those in its subfolders.
	// Both are by folder, then extension; "" stands for any.
	own, below map[string]map[string]int
}

func (b *resolver) newAttachmentLoads() *attachmentLoads {
	total := 0
	for _, e := range b.Entries {
		if e.Active && e.Activation != rule.Stream && len(e.Globs) > 0 {
			total += len(e.Body)
		}
	}
	budget := b.Config.AttachBudget
	return &attachmentLoads{budget: budget, roomy: total <= budget, own: map[string]map[string]int{}, below: map[string]map[string]int{}}
}

// add counts r, and reports whether it fits for every file after the rules added before it.
func (l *attachmentLoads) add(r *rule.Rule) bool {
	if l.roomy {
		return true
	}
	folder, extensions := r.Reach()
	above := []string{""}
	for i, c := range folder {
		if c == '/' {
			above = append(above, folder[:i+1])
		}
	}
	rivals := heaviest(l.below[folder], extensions)
	for _, dir := range above {
		rivals += heaviest(l.own[dir], extensions)
		bins := l.below
		if dir == folder {
			bins = l.own
		}
		if bins[dir] == nil {
			bins[dir] = map[string]int{}
		}
		for _, extension := range extensions {
			bins[dir][extension] += len(r.Body)
		}
	}
	return rivals+len(r.Body) <= l.budget
}

// heaviest is the most that one file with one of the extensions can attract from bins.
func heaviest(bins map[string]int, extensions []string) int {
	most := 0
	for extension, size := range bins {
		if strings.HasPrefix(extension, ".") && (extensions[0] == "" || slices.Contains(extensions, extension)) {
			most = max(most, size)
		}
	}
	return bins[""] + most
}
