package check

import (
	"go/version"
	"path/filepath"
	"strings"

	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/textfile"
)

const maxGoModBytes = 16 << 20

// moduleGoVersion returns the language version of the module that the subject's file is in, or
// "" outside any module.
func moduleGoVersion(subject rule.Subject) string {
	dir := filepath.Dir(filepath.FromSlash(subject.Path))
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(subject.Root, dir)
	}
	for ; ; dir = filepath.Dir(dir) {
		if text, err := textfile.Read(filepath.Join(dir, "go.mod"), maxGoModBytes); err == nil {
			return goDirective(text)
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// goDirective reads just one line, so that a go.mod that is half edited still counts.
func goDirective(goMod string) string {
	for line := range strings.Lines(goMod) {
		line, _, _ = strings.Cut(line, "//")
		if fields := strings.Fields(line); len(fields) == 2 && fields[0] == "go" {
			return fields[1]
		}
	}
	return "1.16" // what the go command assumes
}

// reaches treats code outside a module as the go command does: as of the newest version.
func reaches(have, need string) bool {
	return have == "" || version.Compare("go"+have, "go"+need) >= 0
}
