// Package structural answers questions about source code that need its syntax tree: where an
// ast-grep pattern matches, and whether an offset lies in code, a comment or a string.
package structural

import (
	"path"
	"strings"
	"unsafe"

	golang "github.com/tree-sitter/tree-sitter-go/bindings/go"
	python "github.com/tree-sitter/tree-sitter-python/bindings/go"
	rust "github.com/tree-sitter/tree-sitter-rust/bindings/go"
	typescript "github.com/tree-sitter/tree-sitter-typescript/bindings/go"
)

// Language is a programming language that can be parsed.
type Language int

// The languages. TSX also reads JavaScript.
const (
	Go Language = iota
	Rust
	TypeScript
	TSX
	Python
	languageCount
)

// LanguageOf tells a file's language from its extension.
func LanguageOf(file string) (Language, bool) {
	switch strings.ToLower(path.Ext(file)) {
	case ".go":
		return Go, true
	case ".rs":
		return Rust, true
	case ".ts", ".mts", ".cts":
		return TypeScript, true
	case ".tsx", ".js", ".jsx", ".mjs", ".cjs":
		return TSX, true
	case ".py", ".pyi":
		return Python, true
	}
	return 0, false
}

// A frame is code put around a snippet that cannot stand at the top of a file.
type frame struct{ before, after string }

// rustFunction is where a Rust expression stands as plainly as others do at the top of a file.
var rustFunction = frame{"fn f() {\n", "\n}"}

// dialect holds what differs between languages. Lists of node kinds are space-separated.
type dialect struct {
	load   func() unsafe.Pointer
	frames []frame
	// sigil stands for the $ of a metavariable, and must be legal in an identifier.
	sigil          string
	lineComment    string
	blockComments  bool
	nestedComments bool
	strings        string
	// embedded are the kinds that switch back to code inside a string.
	embedded string
	// misreadings are kinds that a lone pattern parses as, although its author hardly meant them.
	misreadings string
}

func (l Language) dialect() dialect {
	switch l {
	case Go:
		return dialect{
			load: golang.Language,
			frames: []frame{
				{"func _() {\n", "\n}"},
				{"func _() { switch {\n", "\n}}"},
				{"var _ = _{", "}"},
				{"type _ struct {\n", "\n}"},
				{"var _ ", ""},
			},
			sigil:         "µ",
			lineComment:   "//",
			blockComments: true,
			strings:       "interpreted_string_literal raw_string_literal rune_literal",
			misreadings:   "labeled_statement",
		}
	case Rust:
		return dialect{
			load: rust.Language,
			frames: []frame{
				rustFunction,
				{"fn f() { match x {\n", "\n}}"},
				{"struct S {\n", "\n}"},
				{"type T = ", ";"},
			},
			sigil:          "µ",
			lineComment:    "//",
			blockComments:  true,
			nestedComments: true,
			strings:        "string_literal raw_string_literal char_literal",
		}
	case Python:
		return dialect{
			load: python.Language,
			frames: []frame{
				{"try:\n pass\n", ""},
				{"if _:\n pass\n", ""},
				{"", "\ndef _(): pass"},
				{"_ = {", "}"},
			},
			sigil:       "µ",
			lineComment: "#",
			strings:     "string",
			embedded:    "interpolation",
		}
	}
	load := typescript.LanguageTypescript
	if l == TSX {
		load = typescript.LanguageTSX
	}
	return dialect{
		load: load,
		frames: []frame{
			{"class _ {\n", "\n}"},
			{"_ = {\n", "\n}"},
			{"switch (_) {\n", "\n}"},
			{"try {} ", ""},
			{"function _(", "\n) {}"},
			{"_ = ", ""},
			{"type _ = ", ""},
		},
		sigil:         "$",
		lineComment:   "//",
		blockComments: true,
		strings:       "string template_string template_literal_type regex jsx_text",
		embedded:      "template_substitution template_type",
		misreadings:   "labeled_statement instantiation_expression",
	}
}
