// Package browser drives DSH Web in headless Chromium, as a user would. Every
// step waits for the page, and an error on the page fails the test.
package browser

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/chromedp"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/toolchain"
)

// patience bounds every wait. It is long because only a failure uses it up.
const patience = 90 * time.Second

// A Page is a tab in a browser of its own. Its Locator is the whole document.
type Page struct {
	Locator
	t   dshtest.T
	ctx context.Context
	web *dshtest.Web

	mu     sync.Mutex
	errors []string
}

// Open shows a running DSH in English and the light theme, until t ends.
func Open(t dshtest.T, web *dshtest.Web) *Page {
	t.Helper()
	p := &Page{t: t, ctx: launch(t), web: web}
	p.Locator = Locator{page: p, elements: "[document.documentElement]", description: "page"}
	go p.collectErrors(chromedp.Console(p.ctx))
	t.Cleanup(func() {
		if errors := p.TakeErrors(); len(errors) > 0 {
			t.Fatalf("errors on the page:\n%s", strings.Join(errors, "\n"))
		}
	})
	p.Resize(1280, 900)
	p.SetTheme(Light)
	p.Goto(web.URL)
	p.settingsButton().Wait()
	return p
}

func launch(t dshtest.T) context.Context {
	t.Helper()
	chromium, err := toolchain.Chromium()
	dshtest.Check(t, err)
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium),
		chromedp.StartTimeout(patience),
		chromedp.DisableGPU,
		// Chromium does not start as root with its sandbox.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		chromedp.Flag("accept-lang", "en-US"),
		// Elements then tell their role and name, as a screen reader would get them.
		chromedp.Flag("enable-blink-features", "ComputedAccessibilityInfo"),
	)...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(allocator)
	t.Cleanup(closeTab)
	dshtest.Check(t, chromedp.Do(ctx))
	return ctx
}

func (p *Page) collectErrors(messages func(func(chromedp.ConsoleMessage, error) bool)) {
	for message, err := range messages {
		if err != nil {
			return
		}
		// A message with a Source is the browser's own, such as a refused request.
		if message.IsException() || (message.Type == chromedp.ConsoleError && message.Source == "") {
			p.mu.Lock()
			p.errors = append(p.errors, message.String())
			p.mu.Unlock()
		}
	}
}

// TakeErrors returns the exceptions and console errors so far. Those taken do not fail the test.
func (p *Page) TakeErrors() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	taken := p.errors
	p.errors = nil
	return taken
}

func run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	dshtest.Check(p.t, err)
	return result
}

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Until waits for a JavaScript expression to be truthy; what describes that state.
func (p *Page) Until(what, expression string) {
	p.t.Helper()
	p.await(what, func() bool { return Eval[bool](p, "Boolean("+expression+")") })
}

func (p *Page) await(what string, done func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Screenshot("failure")
			p.t.Fatalf("timed out waiting until %s; the focus is on %s, and the page reads:\n%s", what,
				Eval[string](p, "document.activeElement.cloneNode().outerHTML"), Eval[string](p, "document.body.innerText"))
		}
	}
}

// Goto opens another address in the tab.
func (p *Page) Goto(url string) {
	p.t.Helper()
	run(p, chromedp.Navigate(url))
}

// Reload reloads DSH.
func (p *Page) Reload() {
	p.t.Helper()
	run(p, chromedp.Reload())
	p.settingsButton().Wait()
}

// Resize sets the size of the viewport.
func (p *Page) Resize(width, height int64) {
	p.t.Helper()
	run(p, chromedp.EmulateViewport(width, height))
}

// Screenshot saves the viewport as NAME.png in the folder $SCREENSHOTS, if that is set.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	dir := os.Getenv("SCREENSHOTS")
	if dir == "" {
		return
	}
	Eval[chromedp.Void](p, `Promise.allSettled(document.getAnimations().filter(a => a.playState === "running" && isFinite(a.effect.getComputedTiming().endTime)).map(a => a.finished))`)
	dshtest.Check(p.t, os.MkdirAll(dir, 0o755))
	dshtest.Check(p.t, os.WriteFile(filepath.Join(dir, name+".png"), run(p, chromedp.CaptureScreenshot()), 0o644))
}

// WatchFor looks for text at every change of the page, visible or not, until a reload.
// The function that it returns reports whether the text was ever there.
func (p *Page) WatchFor(text string) (seen func() bool) {
	p.t.Helper()
	flag := "window[" + quote("seen: "+text) + "]"
	Eval[chromedp.Void](p, `{
		const look = () => { `+flag+` ||= document.body.textContent.includes(`+quote(text)+`) };
		new MutationObserver(look).observe(document.body, {subtree: true, childList: true, characterData: true});
		`+flag+` = false;
		look();
	}`)
	return func() bool { return Eval[bool](p, flag) }
}

func quote(text string) string {
	literal, _ := json.Marshal(text)
	return string(literal)
}
