// Package clitest runs an executable's testscript files in one shared manner.
package clitest

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"dshgo/pkg/profile"
)

var update = flag.Bool("update", false, "rewrite the files that scripts compare with")

// Run runs testdata/script/*.txtar, each with a home and a DSH home of its own, and these commands:
//
//	exits CODE PROGRAM ARG...   run a program that must end with this exit code
//	mkfifo PATH                 make a FIFO
//	expand FILE...              replace $VARIABLES in the files
//	dshprofile NAME PLUGIN...   make a profile with these plugins installed
func Run(t *testing.T, adjustments ...func(*testscript.Params)) {
	t.Helper()
	params := testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		UpdateScripts:       *update,
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, "home")
			env.Setenv("HOME", home)
			env.Setenv("USERPROFILE", home)
			env.Setenv("DSH_HOME", filepath.Join(home, ".dsh"))
			return os.MkdirAll(home, 0o755)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":      command("exits CODE PROGRAM ARG...", 2, exits),
			"mkfifo":     command("mkfifo PATH", 1, mkfifo),
			"expand":     command("expand FILE...", 1, expand),
			"dshprofile": command("dshprofile NAME PLUGIN...", 1, dshProfile),
		},
	}
	for _, adjust := range adjustments {
		adjust(&params)
	}
	testscript.Run(t, params)
}

func command(usage string, leastArgs int, run func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated || len(args) < leastArgs {
			ts.Fatalf("usage: %s", usage)
		}
		run(ts, args)
	}
}

func exits(ts *testscript.TestScript, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code is %d, want %s", code, args[0])
	}
}

func mkfifo(ts *testscript.TestScript, args []string) {
	ts.Check(ts.Exec("mkfifo", ts.MkAbs(args[0])))
}

func expand(ts *testscript.TestScript, files []string) {
	for _, file := range files {
		ts.Check(os.WriteFile(ts.MkAbs(file), []byte(os.Expand(ts.ReadFile(file), ts.Getenv)), 0o644))
	}
}

// dshProfile lays out what dsh plugin add does, and keeps the files that the script brought.
func dshProfile(ts *testscript.TestScript, args []string) {
	write := func(path, content string, perm os.FileMode) {
		path = filepath.Join(ts.Getenv("DSH_HOME"), "profiles", args[0], path)
		if _, err := os.Lstat(path); err != nil {
			ts.Check(os.MkdirAll(filepath.Dir(path), 0o755))
			ts.Check(os.WriteFile(path, []byte(content), perm))
		}
	}
	platform := profile.PlatformName(runtime.GOOS, runtime.GOARCH)
	ts.Setenv("PLATFORM", platform)
	dependencies, bundles := []string{}, []string{`"@deepseek-ai/dsh-base"`}
	for _, plugin := range args[1:] {
		name := "@example/" + plugin
		dependencies, bundles = append(dependencies, fmt.Sprintf(`%q: "1.0.0"`, name)), append(bundles, strconv.Quote(name))
		dir := "node_modules/" + name
		write(dir+"/package.json", `{"exports": {".": "./lib/index.js"}, "dsh": {"bundle": {"patch": "./cordis.patch.yml"}}}`, 0o644)
		write(dir+"/cordis.patch.yml", fmt.Sprintf("- insert:\n    - id: %s\n      name: %q\n", plugin, name), 0o644)
		write(dir+"/lib/index.js", "export function apply() {}\n", 0o644)
		write(dir+"/"+profile.ExecutablePath(plugin, runtime.GOOS, runtime.GOARCH), "#!/bin/sh\n", 0o755)
	}
	write("package.json", fmt.Sprintf("{\n  \"dependencies\": {%s},\n  \"dsh\": {\"profile\": {\"bundles\": [%s]}}\n}\n",
		strings.Join(dependencies, ", "), strings.Join(bundles, ", ")), 0o644)
	write("cordis.patch.yml", "# This profile's patch.\n[]\n", 0o644)
}
