package browser

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"dshgo/pkg/dshtest"
)

// Keys for [Page.Press].
const (
	Enter     = kb.Enter
	Escape    = kb.Escape
	Tab       = kb.Tab
	Space     = " "
	Backspace = kb.Backspace
	ArrowDown = kb.ArrowDown
	ArrowUp   = kb.ArrowUp
)

// Press presses one key for each character of keys, wherever the focus is.
func (p *Page) Press(keys string) {
	p.t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		// Sent as an event of its own, the character would be typed even if the page prevents it.
		down.Text, down.UnmodifiedText = events[1].Text, events[1].UnmodifiedText
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, *event)
			dshtest.Check(p.t, err)
		}
	}
}

// firstPoint waits for an element that is enabled and not covered, and returns its middle.
// The page keeps the element as window.aimedAt.
func (l Locator) firstPoint() (x, y float64) {
	l.page.t.Helper()
	var point []float64
	l.page.await(l.description+" can be clicked", func() bool {
		point = Eval[[]float64](l.page, `(() => {
			for (const e of `+l.elements+`) {
				if (e.matches(':disabled, [aria-disabled=true]')) continue;
				e.scrollIntoView({block: 'nearest', behavior: 'instant'});
				const box = e.getBoundingClientRect(), point = [box.x + box.width / 2, box.y + box.height / 2];
				if (!e.contains(document.elementFromPoint(...point))) continue;
				window.aimedAt = e;
				return point;
			}
			return [];
		})()`)
		return len(point) > 0
	})
	return point[0], point[1]
}

// guardClick hides from the page a click that misses window.aimedAt. A menu that picks at the
// press prevents its default, and is gone before the click.
const guardClick = `{
	const guard = new AbortController();
	let missed = false, clicked = false, press;
	const landed = () => !missed && (clicked || Boolean(press?.defaultPrevented));
	for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
		addEventListener(type, event => {
			if (landed()) return;
			missed ||= !window.aimedAt.contains(event.target);
			if (type === 'mousedown') press = event;
			if (type === 'click') clicked = true;
			if (!missed) return;
			event.stopImmediatePropagation();
			if (!type.startsWith('pointer')) event.preventDefault();
		}, {capture: true, signal: guard.signal});
	}
	window.endClick = () => (guard.abort(), landed());
}`

// Click clicks the first element that a user could click. It aims again if the element moves
// from under the pointer, as a menu's rows do when another of its groups has loaded.
func (l Locator) Click() {
	l.page.t.Helper()
	l.page.await("a click lands on "+l.description, func() bool {
		x, y := l.firstPoint()
		Eval[chromedp.Void](l.page, guardClick)
		run(l.page, chromedp.MouseClickXY(x, y))
		return Eval[bool](l.page, "window.endClick()")
	})
}

// Hover moves the pointer over the element.
func (l Locator) Hover() {
	l.page.t.Helper()
	x, y := l.firstPoint()
	run(l.page, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

// Focus gives the keyboard to the first element that takes it.
func (l Locator) Focus() {
	l.page.t.Helper()
	l.WaitFor("(e.focus(), e === document.activeElement)")
}

// Fill replaces a field's text, as pasting would.
func (l Locator) Fill(text string) {
	l.page.t.Helper()
	l.Focus()
	Eval[chromedp.Void](l.page, "document.activeElement.select()")
	if text == "" {
		l.page.Press(Backspace)
		return
	}
	_, err := chromedp.Call(l.page.ctx, input.InsertText, input.InsertTextParams{Text: text})
	dshtest.Check(l.page.t, err)
}

// Type adds text to a field, key by key.
func (l Locator) Type(text string) {
	l.page.t.Helper()
	l.Focus()
	l.page.Press(text)
}

// Choose picks the option of a dropdown that has this label or value.
func (l Locator) Choose(option string) {
	l.page.t.Helper()
	l.page.Until(l.description+" offers "+option, l.elements+`.some(e => {
		const option = [...e.options].find(o => !o.disabled && [o.label, o.value].includes(`+quote(option)+`));
		if (!option || e.disabled) return false;
		option.selected = true;
		e.dispatchEvent(new Event('change', {bubbles: true}));
		return true;
	})`)
}
