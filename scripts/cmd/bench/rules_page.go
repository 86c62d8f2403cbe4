package main

import (
	"fmt"
	"time"

	"dshgo/pkg/bundle"
	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/browser"
	"dshgo/scripts/internal/bench"
)

func init() { register("rules-page", benchRulesPage) }

// benchRulesPage times the page in Chromium, from an action to the frame that shows its result.
func benchRulesPage(b *bench.B) {
	const rules, rounds = 1000, 9
	var opening, searching, trying []time.Duration
	b.Check(dshtest.Do(func(t dshtest.T) {
		host := dshtest.New(t, dshtest.Options{Plugins: bundle.Names(), Files: rulesPageFiles(rules), Stock: true})
		web := host.Web()
		web.Workspace(host.Project)
		page := browser.Open(t, web)
		// Until then DSH itself is still loading.
		page.Composer().WaitFocused()
		for round := range rounds {
			page.OpenSettings("Plugins").Role("tab", "Rules").Focus()
			opening = append(opening, timeInPage(page, "document.activeElement.click()", "document.querySelector('.rules-row')"))

			name := fmt.Sprintf("rule-%04d", 4*(100+round))
			page.Label("Search rules").Focus()
			searching = append(searching, timeInPage(page, typeInPage(name), "document.querySelectorAll('.rules-row').length === 1"))

			page.CSS(".rules-row").Button(name).Click()
			page.Label("Sample text").Focus()
			trying = append(trying, timeInPage(page, typeInPage("call legacy("), "document.querySelector('.rules-sample mark')"))
			page.Press(browser.Escape)
			page.CloseSettings()
		}
	}))
	b.Under("first opening, 1,000 rules not yet read", opening[0], 300*time.Millisecond)
	b.Under("opening, 1,000 rules", bench.Median(opening[1:]), 300*time.Millisecond)
	b.Under("search, 1,000 rules", bench.Median(searching), 100*time.Millisecond)
	b.Under("tester, from a key to its highlight", bench.Median(trying), 100*time.Millisecond)
}

func rulesPageFiles(count int) map[string]string {
	kinds := [][2]string{
		{".dsh/rules/%s.md", `condition: '\b(legacy|old%d)\('`},
		{".cursor/rules/%s.mdc", "globs: src/part%d/**/*.ts,*.tsx"},
		{".windsurf/rules/%s.md", "trigger: model_decision\ntitle: Part %d"},
		{".github/instructions/%s.instructions.md", "applyTo: 'services/%d/**'"},
	}
	files := map[string]string{}
	for i := range count {
		kind := kinds[i%len(kinds)]
		files[fmt.Sprintf(kind[0], fmt.Sprintf("rule-%04d", i))] = fmt.Sprintf(
			"---\ndescription: How part %d of the system is written and tested\n%s\n---\nKeep the functions of part %[1]d short, and test each one.\n",
			i, fmt.Sprintf(kind[1], i))
	}
	return files
}
