// Package builtin holds the rules that ship inside the executable.
package builtin

import (
	"embed"
	"io/fs"
)

//go:embed *.md
var files embed.FS

// Files holds one NAME.md for each built-in rule, in the format of a user's rule file.
var Files fs.FS = files
