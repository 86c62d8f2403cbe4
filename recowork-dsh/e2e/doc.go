// Package e2e tests recowork-dsh on the real DSH, and its cockpit in a real browser.
package e2e
