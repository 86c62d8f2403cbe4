package browser

import (
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"dshgo/pkg/dshtest"
)

// A Theme is one of DSH's two palettes.
type Theme string

// DSH's themes.
const (
	Light Theme = "light"
	Dark  Theme = "dark"
)

// SetTheme changes the system's theme, which DSH follows by default.
func (p *Page) SetTheme(theme Theme) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: string(theme)}},
	})
	dshtest.Check(p.t, err)
	p.Until("the theme is "+string(theme), "['', "+quote(string(theme))+"].includes(document.documentElement.style.colorScheme)")
}

// SetLanguage switches DSH to "en" or "zh" from outside the page, so that open dialogs stay open.
func (p *Page) SetLanguage(language string) {
	p.t.Helper()
	dshtest.Check(p.t, p.web.Call("settings.update", map[string]any{"ns": "locale", "patch": map[string]string{"preference": language}}, nil))
	p.Until("the language is "+language, "document.documentElement.lang.startsWith("+quote(language)+")")
}

// Slot finds what DSH has drawn in a slot.
func (p *Page) Slot(name string) Locator { return p.CSS("[data-slot=" + quote(name) + "]") }

func (p *Page) settingsButton() Locator { return p.CSS(`button:has([data-slot="settings.trigger"])`) }

// OpenSettings opens a section of DSH's Settings, by its label, and returns the dialog.
func (p *Page) OpenSettings(section string) Locator {
	p.t.Helper()
	p.settingsButton().Click()
	dialog := p.CSS(`[role=dialog]:has([data-slot="settings.header"])`)
	dialog.CSS("nav").Button(section).Click()
	return dialog
}

// CloseSettings closes DSH's Settings.
func (p *Page) CloseSettings() {
	p.t.Helper()
	button := p.CSS(`button:has([data-slot="settings.close"])`)
	button.Click()
	button.WaitGone()
}

// Composer finds the box in which the user writes a message.
func (p *Page) Composer() Locator {
	return p.CSS("[data-composer-seat] textarea:enabled:not([readonly])")
}

// Chat finds the conversation's messages.
func (p *Page) Chat() Locator { return p.CSS("[data-chat-flow]") }

// Send sends a message in the open conversation. DSH opens one by itself in a
// workspace that was added before [Open].
func (p *Page) Send(text string) {
	p.t.Helper()
	p.Composer().Fill(text)
	p.Press(Enter)
	p.Composer().WaitFor("e.value === ''")
}

// WaitIdle waits until the open conversation is not running. Wait for a part of the answer first.
func (p *Page) WaitIdle() {
	p.t.Helper()
	p.CSS(`button[aria-label="Stop generating"], button[aria-label="停止生成"]`).WaitGone()
}
