// Package web_test runs the browser kit on the real DSH, through a plugin made for the purpose.
package web_test

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"dshgo/pkg/bundle"
	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/browser"
	"dshgo/pkg/dshtest/model"
)

func newHost(t *testing.T, env ...string) *dshtest.Host {
	return dshtest.New(t, dshtest.Options{
		Fixtures:  []bundle.Plugin{{Name: "kit-fixture", Dir: "testdata/fixture"}},
		HomeFiles: map[string]string{"code/后端/main.go": "", ".hidden/x": "", "project/x": ""},
		Env:       env,
	})
}

// open shows DSH, which must be whole although the fixture has broken features.
func open(t *testing.T, web *dshtest.Web) *browser.Page {
	page := browser.Open(t, web)
	page.Role("alert", "").Having("kit-fixture could not draw this view").Wait()
	t.Cleanup(func() {
		errors := page.TakeErrors()
		for _, message := range errors {
			if !strings.Contains(message, "a fault on purpose") {
				t.Errorf("error on the page: %s", message)
			}
		}
		if all := strings.Join(errors, "\n"); !strings.Contains(all, "[kit-fixture] broken setup failed") || strings.Contains(all, "absent service") {
			t.Errorf("want the broken feature named and the idle one silent:\n%s", all)
		}
	})
	return page
}

func TestKit(t *testing.T) {
	host := newHost(t)
	web := host.Web()
	namesake := filepath.Join(host.Home, "project")
	web.Workspace(host.Project)
	web.Workspace(namesake)
	page := open(t, web)
	// DSH takes the focus once, when its first conversation is ready.
	page.Composer().WaitFocused()

	// Two rows of one title get a button each, for their own workspace.
	var listed struct{ Items []struct{ Path string } }
	dshtest.Check(t, web.Call("workspace.list", nil, &listed))
	for i, workspace := range listed.Items {
		row := page.CSS("[role=treeitem][aria-expanded]").Nth(i)
		row.Hover()
		row.Button(workspace.Path).Wait()
	}

	settings := page.OpenSettings("Kit")
	settings.Text("Saved: nothing").Wait()

	// Escape closes our dialog alone, and gives the focus back.
	settings.Button("Change").Click()
	path := page.Role("dialog", "Folder").Label("Path")
	path.WaitFocused()
	page.Press(browser.Escape)
	settings.Button("Change").WaitFocused()

	page.Press(browser.Enter)
	path.Type("relative\n")
	page.Role("alert", "").Having("must be absolute").Wait()
	if got := path.Description(); got != "the path must be absolute" {
		t.Errorf("the field's error is %q", got)
	}

	page.Button("Browse…").Click()
	picker := page.Role("dialog", "Choose a folder")
	picker.Label("Show hidden folders").Click()
	picker.Button(".hidden").Wait()
	page.Screenshot("kit-picker")
	picker.Button("code").Click()
	picker.Button("后端").Click()
	picker.Role("navigation", "").Button("后端").WaitFocused()
	picker.Button("Use this folder").Click()
	path.Type("\n")
	settings.Text("Saved: " + filepath.Join(host.Home, "code", "后端")).Wait()

	// What changes during a turn shows when the turn ends.
	host.Model.Script(model.Do(func(context.Context) {
		if err := web.CallPlugin("kit-fixture", "save", map[string]string{"path": host.Root}, nil); err != nil {
			t.Error(err)
		}
	}).Then(model.Text("Done")))
	settings.Button("Queue").Click()
	settings.CSS("p").WaitFor("!e.textContent.includes('code')")
	if !strings.Contains(host.Model.Last().Text(), "Queued words") {
		t.Error("the queued prompt did not reach the model")
	}

	page.SetLanguage("zh")
	settings.Text("已保存： " + host.Root).Wait()
}

func TestSystemChooser(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the stand-in is for Linux's folder chooser")
	}
	bin := dshtest.Dir(t, nil)
	dshtest.Check(t, os.WriteFile(filepath.Join(bin, "zenity"), []byte("#!/bin/sh\necho /chosen/folder\n"), 0o755))
	host := newHost(t, "SSH_CONNECTION=", "DISPLAY=:stand-in")
	for _, setting := range host.Environ() {
		if path, ok := strings.CutPrefix(setting, "PATH="); ok {
			host.Env = append(host.Env, "PATH="+bin+":"+path)
		}
	}
	page := open(t, host.Web())
	page.OpenSettings("Kit").Button("Change").Click()
	page.Button("Browse…").Click()
	page.Label("Path").WaitFor("e.value === '/chosen/folder'")
}
