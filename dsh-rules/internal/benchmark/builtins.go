package main

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"time"

	"dshgo/dsh-rules/internal/builtin"
	"dshgo/dsh-rules/internal/check"
	"dshgo/dsh-rules/internal/convention"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/dsh-rules/internal/structural"
)

func init() {
	register("builtins-text", builtinsText)
	register("builtins-write", builtinsWrite)
}

func builtinChecker() (*check.Checker, error) {
	names, err := fs.Glob(builtin.Files, "*.md")
	var rules []*rule.Rule
	for _, name := range names {
		text, readErr := fs.ReadFile(builtin.Files, name)
		err = errors.Join(err, readErr)
		rules = append(rules, convention.Native.Read(strings.TrimSuffix(name, ".md"), string(text)).Sealed())
	}
	return check.New(rules), err
}

type writeTarget struct{ Root, Path string }

func (w writeTarget) subject() rule.Subject {
	return rule.Subject{Source: rule.Tool, Tools: []string{"write"}, Root: w.Root, Path: w.Path}
}

// builtinsText joins real files into Size bytes that the built-ins must, or need not, parse.
// If there are too few such files, they are repeated.
func builtinsText(in struct {
	writeTarget
	Files []string
	Size  int
	Parse bool
},
) (string, error) {
	checker, err := builtinChecker()
	if err != nil {
		return "", err
	}
	selection := checker.For(in.subject(), nil)
	// In a text too large to parse, any need for a parse shows as an undecided finding.
	padding := strings.Repeat("\x00", structural.MaxBytes)
	var text string
	seen := map[string]bool{}
	for _, file := range in.Files {
		data, err := os.ReadFile(file)
		if err != nil {
			return "", err
		}
		if len(data) == 0 || seen[string(data)] || len(text) >= in.Size {
			continue
		}
		seen[string(data)] = true
		if needsParse := len(selection.First(fill(text+string(data), in.Size)+padding)) > 0; needsParse == in.Parse {
			text += string(data)
		}
	}
	if text == "" {
		return "", errors.New("there is no such file")
	}
	return fill(text, in.Size), nil
}

// fill cuts or repeats text to the given size.
func fill(text string, size int) string {
	return strings.ToValidUTF8(strings.Repeat(text, 1+size/len(text))[:size], " ")
}

// builtinsWrite times one write at each of Runs, after a different one has compiled the rules.
func builtinsWrite(in struct {
	writeTarget
	WarmUp string
	Deltas []string
	Runs   int
},
) ([]time.Duration, error) {
	var times []time.Duration
	for range in.Runs {
		checker, err := builtinChecker()
		if err != nil {
			return nil, err
		}
		checker.For(in.subject(), nil).First(in.WarmUp)
		times = append(times, cpuTime(func() {
			stream := checker.For(in.subject(), nil).Stream(1024)
			for _, delta := range in.Deltas {
				stream.Write(delta)
			}
			stream.Close()
		}))
	}
	return times, nil
}
