package plugin

import (
	"context"
	"os"
	"strings"
	"testing"

	"dshgo/dsh-rules/internal/catalog/catalogtest"
	"dshgo/dsh-rules/internal/ledger"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/dsh"
)

type approvingHost struct {
	dsh.Host
	answer dsh.Approval
}

func (h approvingHost) Approve(context.Context, dsh.Call, string) (dsh.Approval, error) {
	return h.answer, nil
}

func TestTheRuleToolRefuses(t *testing.T) {
	const draft = `"action": "create", "name": "new", "frontmatter": "alwaysApply: true", "body": "Text."`
	for _, c := range []struct {
		sandbox         dsh.SandboxMode
		answer          dsh.Approval
		arguments, want string
	}{
		{dsh.ReadOnly, dsh.Approved, `{` + draft + `}`, "read-only"},
		{dsh.ReadOnly, dsh.Approved, `{"action": "migrate", "toScope": "global"}`, "read-only"},
		{dsh.WorkspaceWrite, dsh.Rejected, `{` + draft + `, "scope": "global"}`, "declined"},
		{dsh.WorkspaceWrite, dsh.Rejected, `{"action": "migrate", "toConvention": "dsh"}`, "declined"},
		{dsh.WorkspaceWrite, dsh.Unavailable, `{"action": "migrate", "toConvention": "dsh"}`, "--from-convention omp --to-scope project --to-convention dsh"},
		{dsh.WorkspaceWrite, dsh.Rejected, `{"action": "disable", "name": "go-ioutil"}`, "declined"},
		{dsh.FullAccess, dsh.Approved, `{"action": "disable", "name": "go-rand-v2"}`, "only bundled rules"},
		{dsh.FullAccess, dsh.Approved, `{"name": "nope"}`, "Available: go-rand-v2"},
		{dsh.FullAccess, dsh.Approved, `{}`, "load needs a name"},
	} {
		w := catalogtest.New(t, "", map[string]string{"project/.omp/rules/go-rand-v2.md": "---\ncondition: x\n---\nOurs."})
		w.Must(w.Store.SetMode([]string{"go-ioutil"}, rule.ModeAlways))
		before := w.Load()
		s := &services{host: approvingHost{answer: c.answer}, store: w.Store, ledger: ledger.Open(w.Path("home/.dsh"), nil)}
		_, err := s.ruleTool().Run(t.Context(), dsh.Call{Session: dsh.Session{Dir: before.Dir, Sandbox: c.sandbox}}, []byte(c.arguments))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v, want %q", c.arguments, err, c.want)
		}
		after := w.Load()
		if len(after.Entries) != len(before.Entries) || after.Entries[0].Path != before.Entries[0].Path || len(after.Stream) != len(before.Stream) {
			t.Errorf("%s changed the rules", c.arguments)
		}
	}
}

func TestASwitchThatCannotBeSavedGivesTheYAML(t *testing.T) {
	w := catalogtest.New(t, "", nil)
	w.Must(os.MkdirAll(w.Path("home/.dsh/dsh-rules/switches.json"), 0o755))
	s := &services{store: w.Store}
	_, err := s.ruleTool().Run(t.Context(), dsh.Call{Session: dsh.Session{Dir: w.Path("project")}}, []byte(`{"action": "disable", "name": "go-ioutil"}`))
	if err == nil || !strings.Contains(err.Error(), "disabledRules: [go-ioutil]") {
		t.Error(err)
	}
}
