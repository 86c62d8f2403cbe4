package manifest

import (
	"bytes"
	"encoding/json"
	"strings"
	"time"

	"dshgo/recowork-dsh/internal/template"
)

const schemaVersion = 2

// Encode returns the manifest of a workspace that holds exactly these files.
func Encode(choice template.Choice, files []template.File, generator Generator, now time.Time) ([]byte, error) {
	entries := make(map[string]Entry, len(files))
	for _, file := range files {
		hash, owner := Hash(file.Data), ownerOf(file.Path)
		entries[file.Path] = Entry{Ownership: owner, SourceHash: hash, BaselineHash: hash, UserModified: owner == OwnedByUser}
	}
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(Manifest{
		Tool:            "RecoWork",
		SchemaVersion:   schemaVersion,
		RecoWorkVersion: template.RecoWorkVersion,
		Template:        choice.ID,
		TemplateVersion: choice.ID.Version(),
		Target:          template.Target,
		TargetVersion:   template.TargetVersion,
		Locale:          choice.Locale,
		GeneratedAt:     now.UTC().Format("2006-01-02T15:04:05.000Z"),
		Files:           entries,
		Generator:       &generator,
	})
	return encoded.Bytes(), err
}

func ownerOf(path string) Ownership {
	switch top, _, _ := strings.Cut(path, "/"); top {
	case "AGENTS.md":
		return OwnedByTarget
	case "methods", "工作方法":
		return OwnedByMethods
	case "workspace", "工作空间", "learning-workspace", "学习空间":
		return OwnedByUser
	default:
		return OwnedByTemplate
	}
}
