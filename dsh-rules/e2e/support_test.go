// Package e2e tests the packed plugin on the real DSH. Only the model is scripted.
package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgo/pkg/dshtest"
)

func ruleFile(frontmatter, body string) string {
	return "---\n" + frontmatter + "\n---\n" + body + "\n"
}

// guardedHost adds the plugin, and a rule that forbids the word "zebra" everywhere, to options.
func guardedHost(t *testing.T, options dshtest.Options) *dshtest.Host {
	t.Helper()
	options.Plugins = []string{"dsh-rules"}
	if options.Files == nil {
		options.Files = map[string]string{}
	}
	options.Files[".omp/rules/no-stripes.md"] = ruleFile("condition: '(?i)\\bzebra\\b'\nscope: text, thinking, tool", "Say {{x}} horse instead.")
	return dshtest.New(t, options)
}

// replacePatch edits the config of a running DSH Web in one step. DSH may read a file that is
// written in place while it is still empty, and then misses the rest.
func replacePatch(t *testing.T, h *dshtest.Host, rows string) {
	t.Helper()
	dshtest.Write(t, h.Root, map[string]string{"next.yml": rows})
	dshtest.Check(t, os.Rename(filepath.Join(h.Root, "next.yml"), filepath.Join(h.ProfileDir(dshtest.WebProfile), "cordis.patch.yml")))
}

func wantText(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q:\n%s", what, part, tail(text))
		}
	}
}

func wantNoText(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if at := strings.Index(text, part); at >= 0 {
			t.Errorf("%s holds %q:\n%s", what, part, tail(text[:at+len(part)]))
		}
	}
}

func tail(text string) string { return text[max(0, len(text)-1500):] }

func wantFile(t *testing.T, h *dshtest.Host, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(filepath.Join(h.Project, name)); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func wantNoFile(t *testing.T, h *dshtest.Host, name string) {
	t.Helper()
	if _, err := os.Lstat(filepath.Join(h.Project, name)); err == nil {
		t.Errorf("%s was written", name)
	}
}

// noticesIn returns the summary of each of the plugin's chat rows.
func noticesIn(t *testing.T, events dshtest.Events) []string {
	t.Helper()
	var summaries []string
	for _, event := range events.OfType("user/message") {
		var message struct {
			Source struct{ Kind, Summary string }
		}
		dshtest.Check(t, json.Unmarshal(event.Data, &message))
		if message.Source.Kind == "plugin:dsh-rules" {
			summaries = append(summaries, message.Source.Summary)
		}
	}
	return summaries
}

// inOrder makes a JSON object of keys and values in the given order, which a map would lose.
func inOrder(keysAndValues ...string) string {
	var fields []string
	for i := 0; i < len(keysAndValues); i += 2 {
		value, _ := json.Marshal(keysAndValues[i+1])
		fields = append(fields, fmt.Sprintf("%q:%s", keysAndValues[i], value))
	}
	return "{" + strings.Join(fields, ",") + "}"
}
