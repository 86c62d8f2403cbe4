package plugin

import (
	"context"

	"dshgo/dsh-rules/internal/enforce"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/dsh"
)

var sources = map[dsh.BlockKind]rule.Source{
	dsh.TextBlock:      rule.Text,
	dsh.ReasoningBlock: rule.Thinking,
	dsh.ToolCallBlock:  rule.Tool,
}

func (s *services) gate(ctx context.Context, session dsh.Session) (dsh.Response, error) {
	checked, err := s.conversation(session).Respond(ctx, session.WorkDir)
	return response{checked}, err
}

type response struct{ checked *enforce.Response }

func (r response) Plan() dsh.Plan {
	var plan dsh.Plan
	for _, kind := range []dsh.BlockKind{dsh.TextBlock, dsh.ReasoningBlock, dsh.ToolCallBlock} {
		if r.checked.Watches(sources[kind]) {
			plan.Watch = append(plan.Watch, kind)
		}
		if kind != dsh.ToolCallBlock && r.checked.Reviews(sources[kind]) {
			plan.Review = append(plan.Review, kind)
		}
	}
	return plan
}

func (r response) Open(kind dsh.BlockKind, tool string) dsh.Block {
	if kind == dsh.ToolCallBlock {
		return toolBlock{r.checked.ToolCall(tool)}
	}
	return proseBlock{r.checked.Prose(sources[kind])}
}

func (r response) Finish(_ context.Context, blocks []dsh.FinishedBlock) {
	for _, block := range blocks {
		r.checked.Review(sources[block.Kind], block.Text)
	}
	r.checked.Finish()
}

type proseBlock struct{ checked *enforce.ProseBlock }

func (b proseBlock) Write(_ context.Context, text string, last bool) dsh.Verdict {
	cleared, stop := b.checked.Write(text, last)
	return dsh.Verdict{Clear: cleared, Stop: toStop(stop)}
}

type toolBlock struct{ checked *enforce.ToolBlock }

func (b toolBlock) Write(_ context.Context, json string, last bool) dsh.Verdict {
	if b.checked == nil {
		return dsh.Verdict{Done: true}
	}
	return dsh.Verdict{Stop: toStop(b.checked.Write(json, last))}
}

func toStop(stop *enforce.Stop) *dsh.Stop {
	switch {
	case stop == nil:
		return nil
	case stop.Retry == nil:
		return &dsh.Stop{Fail: stop.Fail}
	default:
		return &dsh.Stop{Retry: new(toNotice(*stop.Retry)), Keep: stop.Keep}
	}
}
