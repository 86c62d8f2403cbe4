package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"dshgo/dsh-rules/internal/author"
	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/report"
	"dshgo/pkg/confine"
	"dshgo/pkg/dsh"
	"dshgo/pkg/terminal"
)

type ruleArguments struct {
	Action string `json:"action,omitempty" jsonschema:"enum=load,enum=list,enum=enable,enum=disable,enum=create,enum=migrate" jsonschema_description:"Default: load."`
	Name   string `json:"name,omitempty" jsonschema_description:"The rule, for load, enable, disable and create."`

	Frontmatter string `json:"frontmatter,omitempty" jsonschema_description:"For create: YAML that says when the rule applies. 'alwaysApply: true' puts it in every request. 'description' lists it for loading, and with 'globs' attaches it to those files. 'condition' is a JavaScript regex in single quotes that output must not match; narrow it with 'scope' (text, thinking, tool:NAME(GLOB)), and set 'interruptMode: never' to only remind."`
	Body        string `json:"body,omitempty" jsonschema_description:"For create: the rule's text, in Markdown."`
	Scope       string `json:"scope,omitempty" jsonschema:"enum=project,enum=global" jsonschema_description:"Where create writes, or where migrate takes from. Default: project."`

	FromConvention string `json:"fromConvention,omitempty" jsonschema:"enum=omp,enum=dsh" jsonschema_description:"For migrate: the folder that the rules are in."`
	ToScope        string `json:"toScope,omitempty" jsonschema:"enum=project,enum=global" jsonschema_description:"For migrate. Default: unchanged."`
	ToConvention   string `json:"toConvention,omitempty" jsonschema:"enum=omp,enum=dsh" jsonschema_description:"For migrate. Default: unchanged."`
}

var errReadOnly = errors.New("this conversation is read-only, so the project's rules cannot be changed")

func (s *services) ruleTool() dsh.Tool {
	return dsh.NewTool("rule",
		"Read and manage the rules of this workspace. load returns a rule's text, and list shows them all. "+
			"enable and disable switch a bundled rule. create saves a new rule, and migrate moves all rules to another folder. "+
			"Change rules only when the user wants it.",
		func(ctx context.Context, call dsh.Call, args ruleArguments) (string, error) {
			cat, err := s.store.Load(ctx, call.Session.Dir, agentOf(call.Session))
			if err != nil {
				return "", err
			}
			use := ruleToolUse{services: s, call: call, args: args, cat: cat}
			text, err := use.run(ctx)
			return strings.TrimSuffix(text, "\n"), err
		})
}

// ruleToolUse is one call of the rule tool.
type ruleToolUse struct {
	*services
	call dsh.Call
	args ruleArguments
	cat  *catalog.Catalog
}

func (u ruleToolUse) run(ctx context.Context) (string, error) {
	switch u.args.Action {
	case "list":
		return report.Brief(u.cat), nil
	case "enable", "disable":
		return u.flip(ctx)
	case "create":
		return u.create(ctx)
	case "migrate":
		return u.migrate(ctx)
	default:
		return u.load()
	}
}

func (u ruleToolUse) named() (*catalog.Entry, error) {
	if u.args.Name == "" {
		return nil, fmt.Errorf(`%s needs a name; the action "list" shows them`, cmp.Or(u.args.Action, "load"))
	}
	if e := u.cat.Find(u.args.Name); e != nil {
		return e, nil
	}
	return nil, report.UnknownRule(u.cat, u.args.Name)
}

func (u ruleToolUse) load() (string, error) {
	e, err := u.named()
	if err != nil {
		return "", err
	}
	if !e.Loadable() {
		return fmt.Sprintf("%s is not in force (%s). %s", e.Name, e.Reason, e.Explain()), nil
	}
	u.ledger.Record(u.cat.Dir, e.Name)
	return cmp.Or(e.Body, e.Description, e.Name+" has no text."), nil
}

func (u ruleToolUse) flip(ctx context.Context) (string, error) {
	e, err := u.named()
	if err != nil {
		return "", err
	}
	if !e.BuiltIn() {
		return "", fmt.Errorf("only bundled rules can be switched, and %s is the user's own, in %s", e.Name, e.Path)
	}
	on := u.args.Action == "enable"
	if !on && e.Active && e.CanInterrupt() {
		reason := fmt.Sprintf("Turn off the rule %s, which stops output that breaks it, in every workspace.", e.Name)
		if err := u.approve(ctx, reason, "disable", e.Name); err != nil {
			return "", err
		}
	}
	err = u.store.SetEnabled([]string{e.Name}, on)
	if errors.Is(err, catalog.ErrNotSaved) {
		change := map[bool]string{true: "take it out of", false: "add it to"}[on]
		return "", fmt.Errorf("%w\nThe user can instead %s this list in the config of the dsh-rules row:\nttsr:\n  disabledRules: [%s]", err, change, e.Name)
	}
	if err != nil {
		return "", err
	}
	return u.outcome(ctx, e.Name)
}

func (u ruleToolUse) create(ctx context.Context) (string, error) {
	args := u.args
	planned, err := author.Plan(u.cat, author.Draft{Name: args.Name, Scope: args.Scope, Frontmatter: args.Frontmatter, Body: args.Body})
	if err != nil {
		return "", err
	}
	if args.Scope == author.Global {
		reason := fmt.Sprintf("Create the rule %s for every workspace, in %s:\n\n%s", planned.Rule.Name, planned.Rule.Path, planned.Text)
		err = u.approve(ctx, reason, "create", "--dir", u.cat.Dir, "--scope", author.Global,
			"--frontmatter", args.Frontmatter, "--body", args.Body, "--", planned.Rule.Name)
	} else if u.call.Session.Sandbox == dsh.ReadOnly {
		err = errReadOnly
	}
	if err != nil {
		return "", err
	}
	if err := planned.Write(); err != nil {
		return "", err
	}
	return u.outcome(ctx, planned.Rule.Name)
}

func (u ruleToolUse) migrate(ctx context.Context) (string, error) {
	args := u.args
	migration, err := author.PlanMigration(u.cat, author.Route{
		Scope: args.Scope, FromConvention: args.FromConvention, ToScope: args.ToScope, ToConvention: args.ToConvention,
	})
	if err != nil {
		return "", err
	}
	if route := migration.Route; migration.Movable() > 0 {
		if u.call.Session.Sandbox == dsh.ReadOnly && (route.Scope == author.Project || route.ToScope == author.Project) {
			return "", errReadOnly
		}
		err := u.approve(ctx, strings.TrimSpace(report.Migration(migration, "Move")), "migrate", "--dir", u.cat.Dir,
			"--scope", route.Scope, "--from-convention", route.FromConvention, "--to-scope", route.ToScope, "--to-convention", route.ToConvention)
		if err != nil {
			return "", err
		}
	}
	if err := migration.Run(); err != nil {
		return "", err
	}
	return report.Migration(migration, "Moved"), nil
}

func (u ruleToolUse) outcome(ctx context.Context, name string) (string, error) {
	cat, err := u.store.Load(ctx, u.cat.Dir, agentOf(u.call.Session))
	if err != nil {
		return "", err
	}
	return report.After(cat, name).String(), nil
}

// approve asks the user. Where nobody can be asked, its error holds the command that does the same.
func (u ruleToolUse) approve(ctx context.Context, reason, command string, arguments ...string) error {
	switch approval, err := u.host.Approve(ctx, u.call, reason); {
	case err != nil:
		return err
	case approval == dsh.Approved:
		return nil
	case approval == dsh.Rejected:
		return errors.New("the user declined, so nothing was changed")
	default:
		return fmt.Errorf("nothing was changed: this needs the user's approval, and nobody can be asked here. "+
			"Do not run this command yourself; show it to the user:\n%s", terminal.Command(append(u.commandLine(command), arguments...)...))
	}
}

// commandLine names this very executable and its profile, because it may not be on the PATH.
func (u ruleToolUse) commandLine(command string) []string {
	home := u.store.DSHHome()
	executable, _ := os.Executable()
	words := []string{cmp.Or(executable, "dsh-rules"), command, "--dsh-home", home}
	profiles, _ := confine.Real(filepath.Join(home, "profiles"))
	if below, inside := confine.Rel(profiles, executable); inside {
		name, _, _ := strings.Cut(filepath.ToSlash(below), "/")
		words = append(words, "--profile", name)
	}
	return words
}
