package plugin

import (
	"context"
	"strings"

	"dshgo/dsh-rules/internal/report"
	"dshgo/pkg/dsh"
)

func (s *services) rulesCommand() dsh.Command {
	return dsh.Command{
		Name:        "rules",
		Description: "List this workspace's rules, or explain one",
		Hint:        "[check | NAME | PATH]",
		Run: func(ctx context.Context, session dsh.Session, input string) (string, error) {
			cat, err := s.store.Load(ctx, session.Dir, agentOf(session))
			if err != nil {
				return "", err
			}
			query := strings.TrimSpace(input)
			switch query {
			case "", "list":
				return report.Table(cat), nil
			case "check":
				return report.Check(cat).String(), nil
			}
			delivered, _ := s.ledger.Counts(cat.Dir) // damage is reported when the counts are next saved
			explanation, err := report.Explain(cat, strings.TrimSpace(strings.TrimPrefix(query, "explain ")), delivered)
			return explanation.String(), err
		},
	}
}
