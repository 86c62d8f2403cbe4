// Package match finds JavaScript regular expressions in text that is still arriving.
//
// All patterns of a Set share one lazily built automaton, which reads each character once and
// decides everything but backreferences. A backtracker with a budget confirms those, and finds
// the start and end that JavaScript would report.
package match

import "dshgo/dsh-rules/internal/bilingual"

const (
	maxSourceBytes = 100_000
	maxNesting     = 200
	maxProgramSize = 100_000
)

// Pattern is a valid regular expression. It is immutable.
type Pattern struct {
	root *node
	// groups holds the capturing groups that a backreference names, by number.
	groups map[int]*node
	doubt  error
}

// Compile reads a JavaScript regular expression as it is read without the u flag.
// One leading group such as (?im) sets the flags i, m and s.
func Compile(source string) (*Pattern, error) {
	if len(source) > maxSourceBytes {
		return nil, bilingual.New("the pattern is longer than %d bytes", maxSourceBytes)
	}
	pattern, err := parse(source)
	if err != nil {
		return nil, err
	}
	if pattern.root.size() > maxProgramSize {
		return nil, bilingual.New("the pattern has more than %d parts once its counts are written out: lower a {count}, or use * or +", maxProgramSize)
	}
	return pattern, nil
}

func (p *Pattern) hasBackreference() bool { return len(p.groups) > 0 }

// Match is one place where a pattern matches.
type Match struct {
	Pattern    int // index into the patterns given to NewSet
	Start, End int // byte offsets in the whole text, on character boundaries
	// Undecided says that the pattern used up its budget near Start. The text may match.
	Undecided bool
}
