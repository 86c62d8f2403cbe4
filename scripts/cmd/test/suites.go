package main

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"dshgo/pkg/bundle"
	"dshgo/pkg/toolchain"
)

// show runs cmd at the top of the checkout, with its output on ours.
func show(cmd *exec.Cmd) error {
	cmd.Dir, cmd.Stdout, cmd.Stderr = toolchain.Root(), os.Stdout, os.Stderr
	return cmd.Run()
}

func node(args ...string) error {
	if err := toolchain.DevPackages(); err != nil {
		return err
	}
	cmd, err := toolchain.NodeCommand(args...)
	if err != nil {
		return err
	}
	return show(cmd)
}

func lintGo() error {
	linter, err := toolchain.GolangciLint()
	if err != nil {
		return err
	}
	// The linter does not know go's pattern "work", for all modules.
	args := []string{"run", "--allow-serial-runners", "./pkg/...", "./scripts/..."}
	for _, name := range bundle.Names() {
		args = append(args, "./"+name+"/...")
	}
	return show(exec.Command(linter, args...))
}

func lintTypeScript() error { return node("node_modules/oxlint/bin/oxlint", "--deny-warnings") }

func checkTypes() error { return node("node_modules/typescript/bin/tsc", "--project", ".") }

func lintWorkflows() error {
	linter, err := toolchain.Actionlint()
	if err != nil {
		return err
	}
	// Named outright, since actionlint finds them only in a git repository.
	workflows, _ := filepath.Glob(toolchain.Root(".github", "workflows", "*.yml"))
	return show(exec.Command(linter, workflows...))
}

func testTypeScript() error {
	scripts := bundle.Files{}
	args := []string{"--enable-source-maps", "--test", "--test-reporter=spec", "--test-timeout=120000"}
	err := fs.WalkDir(os.DirFS(toolchain.Root()), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		name := entry.Name()
		if entry.IsDir() && path != "." && (name[0] == '.' || name == "node_modules" || name == "testdata") {
			return fs.SkipDir
		}
		if strings.HasSuffix(name, ".test.ts") || strings.HasSuffix(name, ".test.tsx") {
			args = append(args, toolchain.Cache("ts-tests", path+".mjs"))
			scripts[path+".mjs"], err = bundle.TestScript(toolchain.Root(path))
		}
		return err
	})
	if err != nil {
		return err
	}
	if len(scripts) == 0 {
		return errors.New("found no *.test.ts file")
	}
	if err := scripts.WriteDir(toolchain.Cache("ts-tests")); err != nil {
		return err
	}
	return node(args...)
}

func testGo() error {
	// Fetched first, so that no download counts against a test's time.
	for _, find := range []func() (string, error){toolchain.DSH, toolchain.Chromium, toolchain.AstGrep} {
		if _, err := find(); err != nil {
			return err
		}
	}
	// go's test cache cannot see the sources that a test packs, hence -count.
	// -p and -parallel bound the number of DSH processes and browsers at once.
	return show(exec.Command("go", "test", "-count=1", "-p=2", "-parallel=2", "-timeout=30m", "work"))
}
