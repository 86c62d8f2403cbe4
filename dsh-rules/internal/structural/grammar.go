package structural

import (
	"slices"
	"strings"
	"sync"

	sitter "github.com/tree-sitter/go-tree-sitter"
)

// kind describes one sort of node. Knowing this beforehand saves calls into C.
type kind struct {
	id         uint16
	name       string
	named      bool
	region     Region // zero if the node is in whatever region its parent is in
	misreading bool
}

func (k *kind) isComment() bool { return k.region == Comments }
func (k *kind) isError() bool   { return k.id == errorKindID }

// isLineEnd reports whether the node is the end of a line, which Go's grammar keeps as a token.
func (k *kind) isLineEnd() bool { return k.name == "\n" || k.name == "" }

const errorKindID = 1<<16 - 1

// grammar is a language that has been loaded.
type grammar struct {
	dialect
	language  *sitter.Language
	kinds     []kind
	errorKind kind
	// keywords are the words among the unnamed tokens.
	keywords map[string]bool
}

var grammars [languageCount]struct {
	once sync.Once
	*grammar
}

func (l Language) grammar() *grammar {
	slot := &grammars[l]
	slot.once.Do(func() { slot.grammar = loadGrammar(l.dialect()) })
	return slot.grammar
}

func loadGrammar(d dialect) *grammar {
	useSystemAllocator()
	g := &grammar{
		dialect:   d,
		language:  sitter.NewLanguage(d.load()),
		errorKind: kind{id: errorKindID, name: "ERROR", named: true},
		keywords:  map[string]bool{},
	}
	stringKinds, embedded, misreadings := strings.Fields(d.strings), strings.Fields(d.embedded), strings.Fields(d.misreadings)
	g.kinds = make([]kind, g.language.NodeKindCount())
	for i := range g.kinds {
		id := uint16(i)
		k := kind{id: id, name: g.language.NodeKindForId(id), named: g.language.NodeKindIsNamed(id)}
		switch {
		case !k.named:
			if g.language.NodeKindIsVisible(id) {
				for word := range strings.FieldsFuncSeq(k.name, func(r rune) bool { return !isWordByte(byte(r)) }) {
					g.keywords[word] = true
				}
			}
		case strings.HasSuffix(k.name, "comment"):
			k.region = Comments
		case slices.Contains(stringKinds, k.name):
			k.region = Strings
		case slices.Contains(embedded, k.name):
			k.region = Code
		default:
			k.misreading = slices.Contains(misreadings, k.name)
		}
		g.kinds[i] = k
	}
	return g
}

func (g *grammar) kind(id uint16) *kind {
	if int(id) >= len(g.kinds) {
		return &g.errorKind
	}
	return &g.kinds[id]
}
