package toolcall

import "strings"

// patchReader follows the patch format of apply_patch, line by line. Each file that is named
// gives an empty part, and each run of added lines a part of its own, so that lines which end
// up apart are never read as neighbours.
type patchReader struct {
	emit    func(Piece)
	line    strings.Builder
	path    string
	inAdded bool
	isNew   bool
}

func parsePatch(patch string) []Part {
	var whole assembly
	reader := patchReader{emit: whole.add}
	reader.write(patch)
	reader.close()

	// A file's empty part stands in for its text, and would fail a rule on how a file begins.
	var parts []Part
	for _, part := range whole.parts() {
		if last := len(parts) - 1; last >= 0 && part.Text != "" && parts[last] == (Part{Effect: Writes, Path: part.Path, Fragment: part.Fragment}) {
			parts = parts[:last]
		}
		parts = append(parts, part)
	}
	return parts
}

func (r *patchReader) write(text string) {
	for line := range strings.Lines(text) {
		r.line.WriteString(line)
		if strings.HasSuffix(line, "\n") {
			r.endLine()
		}
	}
}

func (r *patchReader) close() {
	if r.line.Len() > 0 {
		r.endLine()
	}
}

func (r *patchReader) endLine() {
	line := strings.TrimRight(r.line.String(), "\r\n")
	r.line.Reset()
	if added, ok := strings.CutPrefix(line, "+"); ok {
		r.emit(Piece{Effect: Writes, Path: r.path, Text: added + "\n", Fragment: !r.isNew, Continues: r.inAdded})
		r.inAdded = true
		return
	}
	// A removed line leaves the added lines around it next to each other.
	if strings.HasPrefix(line, "-") {
		return
	}
	r.inAdded = false

	marker, path, _ := strings.Cut(strings.TrimSpace(line), ":")
	path = strings.TrimSpace(path)
	switch marker {
	case "*** Add File", "*** Update File", "*** Move to":
		r.isNew = marker == "*** Add File"
		r.emit(Piece{Effect: Writes, Path: path, Fragment: !r.isNew})
		// An indented marker may be a line of context instead. Then the file is still the old one.
		if !strings.HasPrefix(line, " ") || r.path == "" {
			r.path = path
		}
	case "*** Delete File":
		r.emit(Piece{Effect: Removes, Path: path})
	}
}
