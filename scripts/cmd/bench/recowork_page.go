package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"time"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/browser"
	"dshgo/scripts/internal/bench"
)

func init() { register("recowork-page", benchRecoworkPage) }

// benchRecoworkPage times the cockpit on the real DSH: its listings over HTTP, and its views in Chromium.
func benchRecoworkPage(b *bench.B) {
	const plugin, projects, rounds = "recowork-dsh", 1000, 9
	files := map[string]string{}
	for i := range projects {
		files[fmt.Sprintf("workspaces/project-%04d/rw-manifest.json", i)] = `{"template": "idea-to-project", "locale": "zh"}`
		files[fmt.Sprintf("plain/project-%04d/main.go", i)] = "package main\n"
	}
	top := b.Dir(files)
	workspaces, plain := filepath.Join(top, "workspaces"), filepath.Join(top, "plain")
	open := filepath.Join(workspaces, "tenfold")
	create := exec.Command(b.Executable(plugin), "init", open, "--template", "idea-to-project", "--locale", "zh")
	create.Env = bench.Environ(b.Dir(nil))
	b.Time(create, 0)
	recoworkFill(b, open, recoworkSizes()[1])

	b.Check(dshtest.Do(func(t dshtest.T) {
		config := map[string]any{plugin: map[string]any{"allowedRoots": []string{workspaces, plain}}}
		web := dshtest.New(t, dshtest.Options{Plugins: []string{plugin}, Config: config, Stock: true}).Web()

		var overview struct {
			Roots []struct{ Workspaces struct{ Names []string } }
		}
		var importable struct{ Names []string }
		timeCall := func(method string, params, result any) time.Duration {
			return bench.Median(bench.Times(21, func() { dshtest.Check(t, web.CallPlugin(plugin, method, params, result)) }))
		}
		b.Under("listing two roots of 1,000 projects", timeCall("overview", struct{}{}, &overview), 50*time.Millisecond)
		b.Under("listing 1,000 projects to import", timeCall("importable", map[string]string{"root": plain}, &importable), 50*time.Millisecond)
		missing := projects + 1 - len(overview.Roots[0].Workspaces.Names) + projects - len(importable.Names)
		b.Target("projects missing from the listings", fmt.Sprint(missing), "0", missing == 0)

		web.Workspace(open)
		page := browser.Open(t, web)
		page.Composer().Wait()
		var opening, status, importing []time.Duration
		click := func(target browser.Locator, shown string) time.Duration {
			target.Focus()
			return timeInPage(page, "document.activeElement.click()", fmt.Sprintf("document.querySelector(%q)", shown))
		}
		for range rounds {
			opening = append(opening, click(page.Button("RecoWork"), ".recowork-continue"))
			status = append(status, click(page.Role("tab", "Status & settings"), ".recowork-files"))
			page.Role("tab", "Add project").Click()
			page.Label("Root").Choose(plain)
			importing = append(importing, click(page.Role("tab", "Import existing project"), "option[value=project-0999]"))
			page.Button("Collapse RecoWork").Click()
		}
		b.Under("opening on a tenfold workspace among 1,000", bench.Median(opening), 300*time.Millisecond)
		b.Under("Status & settings", bench.Median(status), 100*time.Millisecond)
		b.Under("import form, 1,000 projects", bench.Median(importing), 300*time.Millisecond)
	}))
}
