package rule

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"sync"

	"dshgo/dsh-rules/internal/glob"
)

// derived holds what is computed from a rule on first use. Most rules never need most of it.
type derived struct {
	globs      func() glob.Set
	scopeGlobs func() []glob.Set
	hash       func() string
	bodyHash   func() string
}

// Sealed returns a copy that remembers its compiled globs and hashes, and must not be changed.
func (r *Rule) Sealed() *Rule {
	sealed := *r
	sealed.cache = sealed.derive()
	return &sealed
}

func (r *Rule) derived() *derived {
	if r.cache == nil {
		return r.derive()
	}
	return r.cache
}

func (r *Rule) derive() *derived {
	return &derived{
		globs: sync.OnceValue(func() glob.Set { return glob.Compile(r.Globs, r.GlobsAtAnyDepth) }),
		scopeGlobs: sync.OnceValue(func() []glob.Set {
			sets := make([]glob.Set, len(r.Scope))
			for i, token := range r.Scope {
				if token.Glob != "" {
					sets[i] = glob.Compile([]string{token.Glob}, false)
				}
			}
			return sets
		}),
		hash: sync.OnceValue(func() string {
			return digest(fmt.Sprintf("%q", []any{
				r.Name, r.BodyHash(), r.Activation, r.Globs, r.Agents, r.Conditions, r.ASTConditions,
				r.ASTUnless, r.Question, r.Scope, r.Mode, r.MatchIn, r.MinGo,
			}))
		}),
		bodyHash: sync.OnceValue(func() string { return digest(r.Body) }),
	}
}

// Hash changes whenever something that decides what the rule does changes.
func (r *Rule) Hash() string { return r.derived().hash() }

// BodyHash identifies the rule's text, which two rules may share.
func (r *Rule) BodyHash() string { return r.derived().bodyHash() }

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:12])
}
