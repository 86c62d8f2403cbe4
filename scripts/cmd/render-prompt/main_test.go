package main

import (
	"os"
	"strings"
	"testing"

	"dshgo/pkg/dshtest"
)

func TestShowsTheProjectsRulesAndLeavesItAlone(t *testing.T) {
	dir := dshtest.Dir(t, map[string]string{
		"AGENTS.md":    "Bake before dawn.\n",
		".cursorrules": "Weigh the {{flour}}.\n",
	})
	var out strings.Builder
	render(&out, capture(t, dir))

	for _, want := range []string{"Bake before dawn.", "Weigh the {{flour}}.", "recowork_status", "workspace_dirs"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in:\n%s", want, &out)
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 2 {
		t.Errorf("the folder now holds %v", entries)
	}
}
