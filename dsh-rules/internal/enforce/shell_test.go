package enforce_test

import "testing"

func TestAChangeWithNoTextMeetsOnlyRulesOnPaths(t *testing.T) {
	c := newChat(t, "", map[string]string{
		"header":    "condition: '^(?!// Copyright)'\nscope: tool:write(*.go)",
		"generated": "condition: gen/**",
	})
	for command, denied := range map[string]bool{
		"rm a.go": false, "mv a.go b.go": false, "gofmt a.go > b.go": false,
		"echo package a > a.go": true, "rm ../gen/a.txt": true,
	} {
		if got := c.call("bash", `{"command":"`+command+`"}`); (got.Deny != "") != denied {
			t.Errorf("%s: %+v", command, got)
		}
	}
}
