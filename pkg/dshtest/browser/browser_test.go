package browser_test

import (
	"strings"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/browser"
	"dshgo/pkg/dshtest/model"
)

// The plugins' suites rest on these two checks being able to fail.
func TestSeesPassingTextAndPageErrors(t *testing.T) {
	host := dshtest.New(t, dshtest.Options{})
	web := host.Web()
	web.Workspace(host.Project)
	page := browser.Open(t, web)

	said, unsaid := page.WatchFor("pelican"), page.WatchFor("walrus")
	host.Model.Script(model.Text("A peli", "can."))
	page.Send("Name a bird")
	page.Chat().Text("A pelican.").Wait()
	page.WaitIdle()
	if !said() || unsaid() {
		t.Errorf("seen: pelican %t, walrus %t", said(), unsaid())
	}

	settings := page.OpenSettings("Plugins")
	page.SetLanguage("zh")
	page.SetTheme(browser.Dark)
	settings.Role("heading", "插件").Wait()
	page.Screenshot("settings")
	page.CloseSettings()

	browser.Eval[int](page, `setTimeout(() => { throw new Error("on purpose") })`)
	dshtest.Eventually(t, "the exception is reported", func() bool {
		return strings.Contains(strings.Join(page.TakeErrors(), "\n"), "on purpose")
	})
}

func TestAClickFollowsAnElementThatMoves(t *testing.T) {
	host := dshtest.New(t, dshtest.Options{})
	page := browser.Open(t, host.Web())
	page.Goto("about:blank")
	for _, moment := range []string{"measured", "pressed"} {
		browser.Eval[bool](page, `{
			document.body.innerHTML = '<button style="display: block">Wanted</button><button style="display: block">Other</button>';
			const [wanted, other] = document.body.children, move = () => other.after(wanted);
			window.clicks = [];
			document.body.onclick = event => clicks.push(event.target.textContent);
			if ("`+moment+`" === "pressed") wanted.addEventListener("mousedown", () => wanted.before(other), {once: true});
			else wanted.scrollIntoView = () => { delete wanted.scrollIntoView; queueMicrotask(move) };
			true
		}`)
		page.Button("Wanted").Click()
		if got := browser.Eval[string](page, "clicks.join()"); got != "Wanted" {
			t.Errorf("moved once %s: the clicks were on %q", moment, got)
		}
	}
}
