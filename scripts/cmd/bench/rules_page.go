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
			opening = append(opening, rulesPageTime(page, "document.activeElement.click()", "document.querySelector('.rules-row')"))

			name := fmt.Sprintf("rule-%04d", 4*(100+round))
			page.Label("Search rules").Focus()
			searching = append(searching, rulesPageTime(page, rulesPageTyping(name), "document.querySelectorAll('.rules-row').length === 1"))

			page.CSS(".rules-row").Button(name).Click()
			page.Label("Sample text").Focus()
			trying = append(trying, rulesPageTime(page, rulesPageTyping("call legacy("), "document.querySelector('.rules-sample mark')"))
			page.Press(browser.Escape)
			page.CloseSettings()
		}
	}))
	b.Under("first opening, 1,000 rules not yet read", opening[0], 300*time.Millisecond)
	b.Under("opening, 1,000 rules", bench.Median(opening[1:]), 300*time.Millisecond)
	b.Under("search, 1,000 rules", bench.Median(searching), 100*time.Millisecond)
	b.Under("tester, from a key to its highlight", bench.Median(trying), 100*time.Millisecond)
}

func rulesPageTyping(text string) string {
	return fmt.Sprintf("document.execCommand('insertText', false, %q)", text)
}

func rulesPageTime(page *browser.Page, action, shown string) time.Duration {
	// What the step before left to draw is no part of this one.
	browser.Eval[bool](page, `new Promise(resolve => requestAnimationFrame(() => requestIdleCallback(() => resolve(true))))`)
	milliseconds := browser.Eval[float64](page, `new Promise(resolve => {
		const start = performance.now();
		// A task that is queued during a frame runs once that frame has been laid out and painted.
		const look = () => `+shown+` ? setTimeout(() => resolve(performance.now() - start)) : requestAnimationFrame(look);
		`+action+`;
		requestAnimationFrame(look);
	})`)
	return time.Duration(milliseconds * float64(time.Millisecond))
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
