package main

import (
	"archive/tar"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"dshgo/pkg/bundle"
	"dshgo/pkg/dshtest"
)

// newRelease returns a release of one plugin, with stand-in executables for some platforms.
func newRelease(t *testing.T, built []bundle.Platform) (release, bundle.Plugin) {
	plugin := bundle.Plugin{Name: "sample", Dir: t.TempDir()}
	r := release{plugins: []bundle.Plugin{plugin}, dist: t.TempDir()}
	for _, platform := range built {
		dshtest.Write(t, r.part(plugin, platform), map[string]string{
			bundle.ExecutablePath(plugin.Name, platform): "for " + platform.String(),
			"licenses/" + platform.OS + "/LICENSE":       "terms",
		})
	}
	return r, plugin
}

func unpack(t *testing.T, path string) (texts map[string]string, modes map[string]int64) {
	file, err := os.Open(path)
	dshtest.Check(t, err)
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	dshtest.Check(t, err)
	texts, modes = map[string]string{}, map[string]int64{}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return texts, modes
		}
		dshtest.Check(t, err)
		data, err := io.ReadAll(archive)
		dshtest.Check(t, err)
		name := strings.TrimPrefix(header.Name, "package/")
		texts[name], modes[name] = string(data), header.Mode
	}
}

func TestAssemble(t *testing.T) {
	r, plugin := newRelease(t, platforms)
	dshtest.Check(t, r.assemble("https://example.com/owner/name", false))

	texts, modes := unpack(t, r.tarball(plugin))
	for _, name := range []string{"darwin-arm64/sample", "darwin-x64/sample", "linux-arm64/sample", "linux-x64/sample", "win32-x64/sample.exe"} {
		want := "for " + filepath.Dir(name)
		if name = "bin/" + name; texts[name] != want || modes[name] != 0o755 {
			t.Errorf("%s holds %q with mode %o", name, texts[name], modes[name])
		}
		if line := fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(want)), name); !strings.Contains(texts["SHA256SUMS"], line) {
			t.Errorf("SHA256SUMS lacks %q", line)
		}
	}
	for _, name := range []string{"LICENSE", "licenses/darwin/LICENSE", "licenses/windows/LICENSE", "lib/index.js", "lib/client.js", "cordis.patch.yml"} {
		if texts[name] == "" {
			t.Errorf("the tarball lacks %s", name)
		}
	}
	manifest := texts["package.json"]
	if !strings.Contains(manifest, `"git+https://example.com/owner/name.git"`) || strings.Contains(manifest, `"scripts"`) || strings.Contains(manifest, "ependencies") {
		t.Errorf("want a repository, no script and no dependency:\n%s", manifest)
	}

	first, err := os.ReadFile(r.tarball(plugin))
	dshtest.Check(t, err)
	dshtest.Check(t, r.assemble("https://example.com/owner/name", false))
	list, err := os.ReadFile(r.tarball(plugin) + ".sha256")
	dshtest.Check(t, err)
	if want := fmt.Sprintf("%x  sample.tgz\n", sha256.Sum256(first)); string(list) != want {
		t.Errorf("the second run lists %q, want the first run's %q", list, want)
	}
}

func TestAssembleNamesMissingPlatforms(t *testing.T) {
	r, _ := newRelease(t, platforms[2:])
	if err := r.assemble("", false); err == nil || !strings.HasSuffix(err.Error(), "build darwin-arm64 darwin-x64") {
		t.Errorf("got %v", err)
	}
}

func TestLicenses(t *testing.T) {
	plugin, err := bundle.Named("dsh-rules")
	dshtest.Check(t, err)
	files, err := goLicenses(plugin, bundle.Host())
	dshtest.Check(t, err)
	for _, name := range []string{"go/LICENSE", "github.com/urfave/cli/v2/LICENSE", "github.com/tree-sitter/go-tree-sitter/src/unicode/LICENSE"} {
		if len(files["licenses/"+name]) == 0 {
			t.Errorf("no licenses/%s", name)
		}
	}
	if err := addLicenses(files, "example.com/bare", fstest.MapFS{"license.go": {}}); err == nil {
		t.Error("a module without a licence was accepted")
	}
}

// TestPublish runs the real npm against a registry on loopback.
func TestPublish(t *testing.T) {
	var uploads atomic.Int32
	registry := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Method == http.MethodPut:
			uploads.Add(1)
			fmt.Fprint(w, "{}")
		case uploads.Load() == 0:
			http.Error(w, "{}", http.StatusNotFound)
		default:
			fmt.Fprintf(w, `{"name":%[1]q,"dist-tags":{"latest":%[2]q},"versions":{%[2]q:{"name":%[1]q,"version":%[2]q}}}`, bundle.PackageName("sample"), bundle.Version)
		}
	}))
	defer registry.Close()
	home := dshtest.Dir(t, map[string]string{"npmrc": strings.TrimPrefix(registry.URL, "http:") + "/:_authToken=test\n"})
	t.Setenv("npm_config_userconfig", filepath.Join(home, "npmrc"))
	t.Setenv("npm_config_cache", filepath.Join(home, "cache"))
	t.Setenv("npm_config_registry", registry.URL)

	partial, _ := newRelease(t, platforms[2:])
	dshtest.Check(t, partial.assemble("", true))
	if err := partial.publish(); err == nil || !strings.Contains(err.Error(), "private") || uploads.Load() != 0 {
		t.Fatalf("publishing a partial tarball: %d uploads, error %v", uploads.Load(), err)
	}

	complete, _ := newRelease(t, platforms)
	dshtest.Check(t, complete.assemble("", false))
	for range 2 {
		dshtest.Check(t, complete.publish())
		if uploads.Load() != 1 {
			t.Fatalf("%d uploads, want 1", uploads.Load())
		}
	}
}
