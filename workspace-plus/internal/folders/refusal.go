package folders

import (
	"errors"
	"fmt"
	"strings"

	"dshgo/workspace-plus/internal/label"
)

// The inputs that a Refusal can be about.
const (
	fieldWorkspace = "workspace"
	fieldLabel     = "label"
	fieldPath      = "path"
	fieldWritable  = "writable"
	fieldFile      = "file"
)

// Refusal says why an edit was not made. A page shows it beside Field, translated by Code.
type Refusal struct{ Field, Code, Message string }

func (r *Refusal) Error() string { return r.Message }

func refuse(field, code, format string, args ...any) error {
	return &Refusal{Field: field, Code: code, Message: fmt.Sprintf(format, args...)}
}

func checkLabel(name string) error {
	err := label.Check(name)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, label.ErrEmpty):
		return refuse(fieldLabel, "label-empty", "%v", err)
	case errors.Is(err, label.ErrTooLong):
		return refuse(fieldLabel, "label-long", "%v", err)
	case errors.Is(err, label.ErrReserved):
		return refuse(fieldLabel, "label-reserved", "%q cannot be a label: %v", name, err)
	}
	return refuse(fieldLabel, "label-shape", "%q cannot be a label: %v", name, err)
}

func unknownLabel(name, workspace string, records []*record) error {
	const mostNamed = 20
	var known []string
	for _, r := range records[:min(len(records), mostNamed)] {
		known = append(known, fmt.Sprintf("%.40q", r.label()))
	}
	if len(records) > mostNamed {
		known = append(known, "…")
	}
	hint := "it has no labels"
	if len(known) > 0 {
		hint = "it has " + strings.Join(known, ", ")
	}
	return refuse(fieldLabel, "label-unknown", "there is no label %.40q in %s: %s", name, workspace, hint)
}
