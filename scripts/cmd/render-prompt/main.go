// Command render-prompt prints the prompt that the real DSH assembles for a folder.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"dshgo/pkg/bundle"
	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
	"dshgo/scripts/internal/script"
)

const usage = `Usage: scripts/render-prompt [--json] DIR

Prints the first request that the real DSH, with all plugins, makes in DIR.
The request is caught on loopback: no model is called. DSH runs in a scratch
home, so your personal rules and settings are not in it.
`

func main() {
	asJSON := flag.Bool("json", false, "print the request's body as it was sent, with the tools' definitions")
	script.Main(usage, func(args []string) error {
		if len(args) != 1 {
			script.Misuse("name one folder")
		}
		dir, err := filepath.Abs(args[0])
		if err != nil {
			return err
		}
		if _, err := os.ReadDir(dir); err != nil {
			return err
		}
		return dshtest.Do(func(t dshtest.T) {
			if request := capture(t, dir); *asJSON {
				fmt.Printf("%s\n", request.Body)
			} else {
				render(os.Stdout, request)
			}
		})
	})
}

func capture(t dshtest.T, dir string) *model.Request {
	h := dshtest.New(t, dshtest.Options{Plugins: bundle.Names()})
	h.Project = dir
	h.Model.Handle(model.Main, func(*model.Request) model.Reply { return model.Text(".") })
	h.Model.Handle(model.Judge, func(*model.Request) model.Reply { return model.Text(".") })
	// The project's rules may refuse any answer, so only the request counts.
	result := h.Run("(your message)")
	requests := h.Model.Requests(model.Main)
	if len(requests) == 0 {
		t.Fatalf("DSH made no request: %v", result)
	}
	return requests[0]
}

func render(out io.Writer, request *model.Request) {
	fmt.Fprintf(out, "===== system =====\n%s\n", request.System)
	for _, message := range request.Messages {
		fmt.Fprintf(out, "\n===== %s =====\n%s\n", message.Role, message.Content)
	}
	var tools []string
	for _, tool := range request.Tools {
		tools = append(tools, tool.Name)
	}
	fmt.Fprintf(out, "\n===== tools =====\n%s\n", strings.Join(tools, " "))
}
