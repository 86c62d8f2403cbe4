package cliapp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/terminal"
)

// JSONFlag returns the --json flag that Report honours.
func JSONFlag() cli.Flag {
	return &cli.BoolFlag{Name: "json", Usage: "print JSON", DisableDefaultText: true}
}

// PrintJSON prints value as indented JSON.
func PrintJSON(c *cli.Context, value any) error {
	encoder := json.NewEncoder(c.App.Writer)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// Report prints value as JSON under --json, and otherwise calls printText.
func Report(c *cli.Context, value any, printText func(w io.Writer)) error {
	if c.Bool("json") {
		return PrintJSON(c, value)
	}
	printText(c.App.Writer)
	return nil
}

// Printf prints to one of the app's writers. Run reports a failed write, so there is no error to check.
func Printf(w io.Writer, format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) }

// safeWriter keeps the control characters in users' text from reaching a terminal.
type safeWriter struct {
	out io.Writer
	// first is flushed before each write, so that two streams keep their order.
	first *bufio.Writer
	// partial is the start of a character, or of a CRLF, whose end has not come yet.
	partial string
}

func (w *safeWriter) Write(data []byte) (int, error) {
	if w.first != nil {
		_ = w.first.Flush() // The error stays in the buffer, for Run to report.
	}
	text := w.partial + string(data)
	end := len(text)
	for i := max(0, end-utf8.UTFMax+1); i < len(text); i++ {
		if text[i:] == "\r" || !utf8.FullRuneInString(text[i:]) {
			end = i
			break
		}
	}
	w.partial = text[end:]
	if _, err := io.WriteString(w.out, terminal.Text(strings.ReplaceAll(text[:end], "\r\n", "\n"))); err != nil {
		return 0, err
	}
	return len(data), nil
}

func (w *safeWriter) finish() error {
	_, err := io.WriteString(w.out, terminal.Text(w.partial))
	return err
}
