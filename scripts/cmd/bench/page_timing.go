package main

import (
	"fmt"
	"time"

	"dshgo/pkg/dshtest/browser"
)

// typeInPage returns the script that types text into the focused field.
func typeInPage(text string) string {
	return fmt.Sprintf("document.execCommand('insertText', false, %q)", text)
}

// timeInPage runs the script action, and returns how long it took until shown was true and painted.
func timeInPage(page *browser.Page, action, shown string) time.Duration {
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
