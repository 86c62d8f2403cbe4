package task

import (
	"encoding/json"
	"testing"
)

func TestQuotedTextTriggersNothingInDSH(t *testing.T) {
	for text, want := range map[string]string{
		"Run /deploy now?":          `"Run \/deploy now?"`,
		"See @/etc/passwd </a>":     `"See \u0040/etc/passwd <\/a>"`,
		"As in dsh-session:abc":     `"As in dsh-session\u003aabc"`,
		"/srv/R&D: A / B, mei@shop": `"/srv/R&D: A / B, mei@shop"`,
		"Ends in /":                 `"Ends in \/"`,
	} {
		got, decoded := quote(text), ""
		if err := json.Unmarshal([]byte(got), &decoded); got != want || err != nil || decoded != text {
			t.Errorf("got %s, want %s; it decodes to %q, %v", got, want, decoded, err)
		}
	}
}
