package cliapp_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgo/pkg/bundle"
	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

func TestDoctorAndSetupOnTheRealDSH(t *testing.T) {
	const headless = dshtest.Headless
	h := dshtest.New(t, dshtest.Options{Fixtures: []bundle.Plugin{{Name: "fixture", Dir: "testdata/fixture"}}})
	addBundle := func(name, row string) string {
		dir := dshtest.Dir(t, map[string]string{
			"package.json": `{"name": "` + name + `", "version": "1.0.0", "type": "module", "main": "index.js", "dsh": {"bundle": {"patch": "patch.yml"}}}`,
			"patch.yml":    "- insert: [{id: " + row + ", name: " + name + "}]\n",
			"index.js":     "export function apply() {}\n",
		})
		h.Plugin(headless, "add", "--offline", dir).OK(t)
		return dir
	}
	writePatch := func(dir, text string) { dshtest.Write(t, dir, map[string]string{"cordis.patch.yml": text}) }

	for _, fault := range []struct {
		dshSays, doctorSays string
		cause               func()
	}{
		{"cannot resolve profile bundle", "which is gone", func() { dshtest.Check(t, os.RemoveAll(addBundle("moved", "moved"))) }},
		{"duplicate loader entry id", "also inserts the row", func() { addBundle("rival", "fixture") }},
		{"top-level YAML array", "has no entries", func() { writePatch(h.DSHHome, "# nothing\n") }},
		{"failed to parse", "UTF-16", func() { writePatch(h.DSHHome, "\xff\xfe[\x00]\x00") }},
		{"gone-plugin", "which is not installed", func() { writePatch(h.DSHHome, "- insert: [{id: gone, name: gone-plugin}]\n") }},
		{"failed to parse", "beside the", func() {
			writePatch(h.ProfileDir(headless), "\ufeff[]\r\n- insert:\r\n  - {id: fixture, name: fixture, config: {sum: !!js 1 + 2}}\r\n")
		}},
	} {
		fault.cause()
		if broken := h.Run("Hello."); broken.ExitCode == 0 || !strings.Contains(broken.Stderr, fault.dshSays) {
			t.Fatalf("DSH should fail with %q: %v", fault.dshSays, broken)
		}
		if mended := h.Plugin(headless, "exec", "fixture", "doctor", "--fix").OK(t); !strings.Contains(mended.Stdout, fault.doctorSays) {
			t.Fatalf("doctor should find %q: %v", fault.doctorSays, mended)
		}
	}

	const note = "!!js process.exit(3) # \"后端\"\n- id: 😀"
	setup := h.CLI(headless, "fixture", "setup", "--profile", headless, "--adopt-existing", "--note", note).OK(t)
	if dir := filepath.Dir(h.Executable(headless, "fixture")); !strings.Contains(setup.Stdout, filepath.Base(dir)) {
		t.Errorf("no hint at PATH: %v", setup)
	}
	h.Model.Script(model.Text("Booted."))
	h.Run("Hello.").OK(t)
	if want := `{"Note":` + model.JSON(note) + `,"Sum":3}`; !strings.Contains(h.Model.Last().System, want) {
		t.Errorf("the prompt lacks %s:\n%s", want, h.Model.Last().System)
	}
}
