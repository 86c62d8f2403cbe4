package e2e

import (
	"slices"
	"testing"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

func TestRulesFollowFileCommandsAndViews(t *testing.T) {
	t.Parallel()
	files := writeRules()
	files[".omp/rules/generated.md"] = ruleFile("condition: gen/**", "Run the generator.")
	files[".omp/rules/secrets.md"] = ruleFile("condition: '\\.env$'\nscope: tool:read", "Ask for the value.")
	files["gen/a.txt"], files[".env"], files["src/debugger;"] = "kept\n", "KEY=dummy\n", ""
	h := guardedHost(t, dshtest.Options{Files: files, Config: map[string]any{
		"dsh-rules": map[string]any{"ttsr": map[string]any{"maxRetries": 20}},
	}})
	h.Model.Script(
		shellCall("rm gen/a.txt"),
		shellCall("rm -r gen"),
		shellCall("sed -i 's/let a;/debugger;/' src/old.js"),
		shellCall("if [ -d src ]; then d=src; else d=lib; fi; echo 'debugger;' > t.js; mv t.js $d/bad.js"),
		shellCall("echo \"${user.name}\"\necho 'debugger;' > src/bad.js"),
		model.Call("str_replace_editor", map[string]string{"command": "view", "path": h.Project + "/.env"}),
		shellCall("rm "+debugRule),
		shellCall("cp gen/a.txt . && sed -n 1p "+debugRule+" && rm 'src/debugger;' && sed -i.bak 's/debugger;/let d;/' src/left.js"),
		model.Text("Done."),
	)

	result := h.Run("Change.").OK(t)

	want := slices.Concat(
		slices.Repeat([]string{"Interrupted by generated"}, 2),
		slices.Repeat([]string{"Interrupted by no-debug"}, 3),
		[]string{"Interrupted by secrets"},
	)
	if got := noticesIn(t, result.Sessions[0].Events); !slices.Equal(got, want) {
		t.Errorf("the chat shows %q, want %q", got, want)
	}
	wantText(t, "the refusal to remove the rule", h.Model.Last().ToolResults()[0], "no-debug", "approval")
	wantFile(t, h, debugRule, files[debugRule])
	wantFile(t, h, "gen/a.txt", "kept\n")
	wantFile(t, h, "src/old.js", "let a;\n")
	wantNoFile(t, h, "src/bad.js")
	wantFile(t, h, "a.txt", "kept\n")
	wantFile(t, h, "src/left.js", "let d;\n")
	wantNoFile(t, h, "src/debugger;")
}
