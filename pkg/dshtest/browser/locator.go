package browser

import (
	"fmt"
	"strconv"
)

// A Locator describes elements. It finds them afresh at each use, and only those on screen.
type Locator struct {
	page *Page
	// elements is a JavaScript expression for an array of elements.
	elements    string
	description string
}

func (l Locator) narrow(description, method string) Locator {
	return Locator{page: l.page, elements: l.elements + method, description: l.description + " > " + description}
}

func descendants(selector string) string {
	return ".flatMap(e => [...e.querySelectorAll(" + quote(selector) + ")]).filter(e => e.checkVisibility({visibilityProperty: true}) || getComputedStyle(e).display === 'contents')"
}

// CSS finds the descendants that match a selector.
func (l Locator) CSS(selector string) Locator { return l.narrow(selector, descendants(selector)) }

// Chromium builds the page's accessibility tree anew for each role or name that it is asked for,
// so tagsWithRole and named first narrow the candidates by cheap means.
var tagsWithRole = map[string]string{
	"button": "button, input, summary", "checkbox": "input", "radio": "input", "searchbox": "input", "textbox": "input, textarea",
	"combobox": "select", "link": "a", "heading": "h1, h2, h3, h4, h5, h6", "list": "ul, ol", "listitem": "li",
	"dialog": "dialog", "region": "section", "navigation": "nav", "complementary": "aside", "form": "form",
	"group": "fieldset, details", "status": "output", "table": "table", "row": "tr", "progressbar": "progress",
}

func named(name string) string {
	return `.filter(e => {
		const sources = [e, ...e.labels ?? [], ...e.ariaLabelledByElements ?? [], ...e.querySelectorAll('[aria-label]')];
		const words = sources.map(source => [source.textContent, source.ariaLabel, source.title, source.placeholder]).join();
		return ` + quote(name) + `.split(' ').every(word => words.includes(word));
	}).filter(e => e.computedName.trim() === ` + quote(name) + `)`
}

// Role finds descendants by their accessible role and whole name. An empty name matches any.
func (l Locator) Role(role, name string) Locator {
	selector := "[role=" + role + "]"
	if tags, ok := tagsWithRole[role]; ok {
		selector += ", " + tags
	}
	method := descendants(selector)
	if name != "" {
		method += named(name)
	}
	return l.narrow(fmt.Sprintf("%s %q", role, name), method+".filter(e => e.computedRole === "+quote(role)+")")
}

// Button is Role("button", name).
func (l Locator) Button(name string) Locator { return l.Role("button", name) }

// Label finds the form controls that have this accessible name.
func (l Locator) Label(name string) Locator {
	return l.narrow(fmt.Sprintf("field %q", name), descendants("input, select, textarea")+named(name))
}

// Text finds the innermost descendants whose text contains text.
func (l Locator) Text(text string) Locator {
	has := "(e => e.textContent.includes(" + quote(text) + "))"
	return l.narrow(fmt.Sprintf("text %q", text), ".flatMap(e => [...e.querySelectorAll('*')]).filter("+has+").filter(e => ![...e.children].some("+has+") && e.checkVisibility())")
}

// Having keeps the elements whose text contains text.
func (l Locator) Having(text string) Locator {
	return l.narrow(fmt.Sprintf("having %q", text), ".filter(e => e.textContent.includes("+quote(text)+"))")
}

// Nth keeps one element, counted from 0, or from the end if negative.
func (l Locator) Nth(index int) Locator {
	n := strconv.Itoa(index)
	return l.narrow("number "+n, ".filter((e, _, all) => e === all.at("+n+"))")
}

// Count returns how many elements there are now, without waiting.
func (l Locator) Count() int {
	l.page.t.Helper()
	return Eval[int](l.page, l.elements+".length")
}

// Wait waits for at least one element.
func (l Locator) Wait() Locator {
	l.page.t.Helper()
	l.page.Until(l.description+" appears", l.elements+".length")
	return l
}

// WaitCount waits for exactly n elements.
func (l Locator) WaitCount(n int) {
	l.page.t.Helper()
	l.page.await(fmt.Sprintf("there are %d of %s", n, l.description), func() bool { return l.Count() == n })
}

// WaitGone waits until there is no element.
func (l Locator) WaitGone() {
	l.page.t.Helper()
	l.WaitCount(0)
}

// WaitFor waits until a JavaScript test of an element e holds, such as "e.checked".
func (l Locator) WaitFor(test string) {
	l.page.t.Helper()
	l.page.Until(l.description+" satisfies "+test, l.elements+".some(e => "+test+")")
}

// WaitFocused waits until an element has the keyboard's focus.
func (l Locator) WaitFocused() {
	l.page.t.Helper()
	l.WaitFor("e === document.activeElement")
}

// Content returns the first element's text, or its value if it is a form control.
func (l Locator) Content() string {
	l.page.t.Helper()
	return l.read("e.matches('input, select, textarea') ? e.value : e.innerText")
}

// Description returns the hint or error that is tied to the first element.
func (l Locator) Description() string {
	l.page.t.Helper()
	return l.read("document.getElementById(e.getAttribute('aria-describedby'))?.textContent ?? ''")
}

func (l Locator) read(expression string) string {
	l.page.t.Helper()
	var values []string
	l.page.await(l.description+" appears", func() bool {
		values = Eval[[]string](l.page, l.elements+".slice(0, 1).map(e => "+expression+")")
		return len(values) > 0
	})
	return values[0]
}
