// Package e2e installs the plugins as users do, from a copy of the checkout.
package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dshgo/pkg/bundle"
	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
	"dshgo/pkg/gitwalk"
	"dshgo/pkg/toolchain"
	"dshgo/scripts/internal/demo"
)

func run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	out, err := toolchain.Output(cmd)
	dshtest.Check(t, err)
	return out
}

// clone returns a new repository that holds the work tree, edits included.
func clone(t *testing.T) string {
	listing, err := gitwalk.Walk(t.Context(), toolchain.Root(), gitwalk.Options{})
	dshtest.Check(t, err)
	files := bundle.Files{}
	for _, name := range listing.Files {
		files[name], err = os.ReadFile(toolchain.Root(name))
		dshtest.Check(t, err)
	}
	dir := dshtest.Dir(t, nil)
	dshtest.Check(t, files.WriteDir(dir))
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	run(t, dir, "git", "init")
	run(t, dir, "git", "add", ".")
	run(t, dir, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--message", "Snapshot")
	return dir
}

// goSettings lets a build in DSH's scratch home use our toolchain and caches.
func goSettings(t *testing.T) []string {
	env := []string{"npm_config_offline=true", "pnpm_config_offline=true"}
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOPATH", "GOPROXY", "GOENV"} {
		env = append(env, name+"="+run(t, "", "go", "env", name))
	}
	return env
}

func TestInstall(t *testing.T) {
	checkout := clone(t)
	run(t, checkout, "go", "run", "-trimpath=false", "./scripts/cmd/pack")
	if changed := run(t, checkout, "git", append([]string{"status", "--porcelain"}, bundle.Names()...)...); changed != "" {
		t.Errorf("packing changes these files; run scripts/pack and commit them:\n%s", changed)
	}
	env := goSettings(t)

	for name, install := range map[string]func(*testing.T, *demo.Stage, string){
		"tarball": func(t *testing.T, s *demo.Stage, plugin string) {
			s.Plugin(dshtest.Headless, "add", filepath.Join(checkout, "dist", plugin+".tgz")).OK(t)
		},
		"linked folder": func(t *testing.T, s *demo.Stage, plugin string) {
			s.Plugin(dshtest.Headless, "add", filepath.Join(checkout, plugin)).OK(t)
		},
		"git URL": func(t *testing.T, s *demo.Stage, plugin string) {
			addFromGit(t, s, "git+"+dshtest.FileURL(checkout)+"#path:/"+plugin)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := demo.NewStage(t, dshtest.Options{Env: env}, t.Output())
			aloneThenTogether(t, s, func(plugin string) { install(t, s, plugin) })
		})
	}

	t.Run("go install", func(t *testing.T) {
		bin := t.TempDir()
		t.Setenv("GOBIN", bin)
		for _, plugin := range bundle.Names() {
			// -trimpath only lets the build reuse the packages that were compiled for the bundle.
			run(t, checkout, "go", "install", "-trimpath", "./"+plugin)
			if got := run(t, bin, filepath.Join(bin, plugin), "--version"); !strings.HasSuffix(got, bundle.Version) {
				t.Errorf("%s --version printed %q", plugin, got)
			}
		}
	})
}

func aloneThenTogether(t *testing.T, s *demo.Stage, install func(plugin string)) {
	remove := func(plugin string) { s.Plugin(dshtest.Headless, "remove", bundle.PackageName(plugin)).OK(t) }
	for _, plugin := range bundle.Names() {
		install(plugin)
		s.Play(plugin)
		remove(plugin)
	}

	s.Reset()
	for _, plugin := range bundle.Names() {
		install(plugin)
	}
	s.Play(bundle.Names()...)
	for _, plugin := range bundle.Names() {
		remove(plugin)
	}

	// The patch still holds the row that `recowork-dsh setup` wrote.
	s.Model.Script(model.Text(demo.BadAdvice))
	if result := s.Run(demo.Question).OK(t); result.Stdout != demo.BadAdvice+"\n" || result.Stderr != "" {
		t.Errorf("after the removal: %v", result)
	}
	for _, tool := range []string{"rule", "recowork_init", "workspace_dirs"} {
		if s.Model.Last().Tool(tool) != nil {
			t.Errorf("the tool %s outlived its plugin", tool)
		}
	}
}

// addFromGit follows docs/releasing.md: pnpm builds a git dependency only
// once the key that it prints is listed under allowBuilds.
func addFromGit(t *testing.T, s *demo.Stage, url string) {
	first := s.Plugin(dshtest.Headless, "add", url)
	if first.ExitCode == 0 {
		return
	}
	key := regexp.MustCompile(`[^\s"]+@git\+file:[^"\n]+`).FindString(first.Stderr)
	if key == "" {
		t.Fatalf("pnpm printed no key: %v", first)
	}
	path := filepath.Join(s.ProfileDir(dshtest.Headless), "pnpm-workspace.yaml")
	settings, err := os.ReadFile(path)
	dshtest.Check(t, err)
	if !strings.Contains(string(settings), "allowBuilds:") {
		settings = append(settings, "allowBuilds:\n"...)
	}
	dshtest.Check(t, os.WriteFile(path, append(settings, "  \""+key+"\": true\n"...), 0o644))
	s.Plugin(dshtest.Headless, "add", url).OK(t)
}
