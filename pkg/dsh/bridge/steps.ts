import type { Child } from "./child";
import type { Agent, Context } from "./dsh";
import { append, toMessage } from "./notices";
import type { Notice } from "./protocol";
import { optional } from "./report";
import { describeSession } from "./session";

type NoticeSource = (agent: Agent, step: number, signal: AbortSignal) => Promise<Notice[] | null | undefined>;

/** Adds notices to each model request that is going to be made anyway. */
export function beforeEachStep(ctx: Context, noticesFor: NoticeSource): void {
  ctx.on("agent/pre-step", async ({ agent, step, signal }, next) => {
    const decision = await next();
    const messages = decision.messages ?? [];
    // DSH skips a first step that has no input; a notice would make it call the model.
    if (decision.kind !== "enter" || (step === 1 && messages.length === 0)) return decision;
    const notices = await noticesFor(agent, step, signal);
    return notices?.length ? { ...decision, messages: [...messages, ...notices.map(toMessage)] } : decision;
  });
}

export function registerBeforeStep(ctx: Context, child: Child): void {
  beforeEachStep(ctx, (agent, _step, signal) =>
    optional("preparing the step", child.ask("step/before", describeSession(ctx, agent), signal), signal),
  );
}

export function registerTurnEnd(ctx: Context, child: Child): void {
  ctx.on("agent/turn-stopping", async ({ agent, signal }) => {
    const notices = await optional("ending the turn", child.ask("turn/end", describeSession(ctx, agent), signal), signal);
    for (const notice of notices ?? []) append(agent, notice);
  });
}
