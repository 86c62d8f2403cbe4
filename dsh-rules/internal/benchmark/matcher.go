package main

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"time"

	"dshgo/dsh-rules/internal/convention"
	"dshgo/dsh-rules/internal/match"
	"dshgo/dsh-rules/internal/rule"
)

func init() {
	register("without-matches", withoutMatches)
	register("matcher", measureMatcher)
}

const defaultHoldCap = 1024

// matcherInput is rule files, and a block that is a write to Path or, without one, prose.
type matcherInput struct {
	Rules  map[string]string
	Path   string
	Deltas []string
	// Earlier is text that the automaton has seen before the measurement begins.
	Earlier string
}

type matcherOutput struct {
	CPU    time.Duration
	Delays []time.Duration // of each delta
	Held   []int           // bytes, after each delta
}

func (in matcherInput) newSet() (*match.Set, error) {
	subject := rule.Subject{Source: rule.Text}
	if in.Path != "" {
		subject = rule.Subject{Source: rule.Tool, Tools: []string{"write"}, Path: in.Path}
	}
	var patterns []*match.Pattern
	for _, name := range slices.Sorted(maps.Keys(in.Rules)) {
		r := convention.Native.Read(strings.TrimSuffix(name, ".md"), in.Rules[name])
		if r.Activation != rule.Stream {
			return nil, fmt.Errorf("%s is not a stream rule: %v", name, r.Warnings)
		}
		for _, condition := range r.Conditions {
			pattern, err := match.Compile(condition)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			if r.Covers(subject) {
				patterns = append(patterns, pattern)
			}
		}
	}
	return match.NewSet(patterns), nil
}

func (in matcherInput) newStream() (*match.Stream, error) {
	set, err := in.newSet()
	if err != nil {
		return nil, err
	}
	if in.Earlier != "" {
		set.First(in.Earlier)
	}
	runtime.GC()
	return set.Stream(defaultHoldCap), nil
}

// withoutMatches returns the text less the lines on which a rule matches, since the peer stops
// checking a rule that has fired.
func withoutMatches(in matcherInput) (string, error) {
	set, err := in.newSet()
	if err != nil {
		return "", err
	}
	text := strings.Join(in.Deltas, "")
	for matches := set.All(text, 0); len(matches) > 0; matches = set.All(text, 0) {
		var kept strings.Builder
		next := 0
		for _, m := range matches {
			if m.Start >= next {
				kept.WriteString(text[next : strings.LastIndexByte(text[:m.Start], '\n')+1])
				restOfLine, _, _ := strings.Cut(text[m.Start:], "\n")
				next = min(m.Start+len(restOfLine)+1, len(text))
			}
		}
		if kept.Len()+len(text[next:]) == len(text) {
			return "", fmt.Errorf("pattern %d matches whatever is removed", matches[0].Pattern)
		}
		text = kept.String() + text[next:]
	}
	return text, nil
}

// measureMatcher streams the block twice, each time on a new automaton, so that reading the
// clock at every delta adds nothing to the CPU time.
func measureMatcher(in matcherInput) (out matcherOutput, err error) {
	stream, err := in.newStream()
	if err != nil {
		return out, err
	}
	fired := 0
	out.CPU = cpuTime(func() {
		for _, delta := range in.Deltas {
			fired += len(stream.Write(delta))
		}
		fired += len(stream.Close())
	})
	if fired > 0 {
		return out, fmt.Errorf("%d patterns fired on a clean text", fired)
	}

	// Only now, since all automata share one allowance of memory.
	if stream, err = in.newStream(); err != nil {
		return out, err
	}
	written := 0
	for _, delta := range in.Deltas {
		start := time.Now()
		stream.Write(delta)
		out.Delays = append(out.Delays, time.Since(start))
		written += len(delta)
		out.Held = append(out.Held, written-stream.Releasable())
	}
	return out, nil
}
