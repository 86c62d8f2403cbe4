package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"dshgo/dsh-rules/internal/catalog"
)

func init() { register("load", measureLoad) }

type loadInput struct {
	Dir, Home string
	// Source and Rule are files of the project to rewrite between steps. Without them only the
	// first load is timed.
	Source, Rule string
}

type loadOutput struct {
	Rules                        int
	CPU, Wall                    time.Duration
	Idle, AfterSource, AfterRule []time.Duration
}

func measureLoad(in loadInput) (out loadOutput, err error) {
	var (
		store *catalog.Store
		cat   *catalog.Catalog
	)
	step := func() time.Duration {
		start := time.Now()
		loaded, loadErr := store.Load(context.Background(), in.Dir, catalog.Main)
		cat, err = loaded, errors.Join(err, loadErr)
		return time.Since(start)
	}
	out.CPU = cpuTime(func() {
		store = catalog.NewStore(catalog.Options{Config: catalog.DefaultConfig(), UserHome: in.Home, DSHHome: filepath.Join(in.Home, ".dsh"), Watch: true})
		out.Wall = step()
	})
	defer store.Close()
	if err != nil {
		return out, err
	}
	for _, e := range cat.Entries {
		if e.Active && !e.BuiltIn() {
			out.Rules++
		}
	}
	if in.Source == "" {
		return out, nil
	}
	for i := range 101 {
		text := fmt.Appendf(nil, "---\nalwaysApply: true\n---\nVersion %d.\n", i)
		out.Idle = append(out.Idle, step())
		err = errors.Join(err, os.WriteFile(filepath.Join(in.Dir, in.Source), text, 0o644))
		out.AfterSource = append(out.AfterSource, step())
		before := cat
		err = errors.Join(err, os.WriteFile(filepath.Join(in.Dir, in.Rule), text, 0o644))
		if out.AfterRule = append(out.AfterRule, step()); cat == before {
			return out, errors.New("an edit was missed")
		}
	}
	return out, err
}
