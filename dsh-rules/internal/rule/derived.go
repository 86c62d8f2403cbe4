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
	compiling  sync.Once
	globs      glob.Set
	scopeGlobs []glob.Set // one for each token of the scope

	hashing        sync.Once
	hash, bodyHash string
}

// Sealed returns the rule, which from now on remembers its compiled globs and hashes. It must not be
// changed afterwards; a changed copy must be sealed again.
func (r *Rule) Sealed() *Rule {
	r.cache = &derived{}
	return r
}

func (r *Rule) derived() *derived {
	if r.cache == nil {
		return &derived{}
	}
	return r.cache
}

func (r *Rule) compiled() *derived {
	d := r.derived()
	d.compiling.Do(func() {
		d.globs = glob.Compile(r.Globs, r.GlobsAtAnyDepth)
		d.scopeGlobs = make([]glob.Set, len(r.Scope))
		for i, token := range r.Scope {
			if token.Glob != "" {
				d.scopeGlobs[i] = glob.Compile(token.Globs(), false)
			}
		}
	})
	return d
}

func (r *Rule) hashed() *derived {
	d := r.derived()
	d.hashing.Do(func() {
		d.bodyHash = digest(r.Body)
		d.hash = digest(fmt.Sprintf("%q", []any{
			r.Name, d.bodyHash, r.Activation, r.Globs, r.Agents, r.Conditions, r.ASTConditions,
			r.ASTUnless, r.Question, r.Scope, r.Mode, r.MatchIn, r.MinGo,
		}))
	})
	return d
}

// Hash changes whenever something that decides what the rule does changes.
func (r *Rule) Hash() string { return r.hashed().hash }

// BodyHash identifies the rule's text, which two rules may share.
func (r *Rule) BodyHash() string { return r.hashed().bodyHash }

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:12])
}
