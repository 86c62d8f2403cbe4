import type { Child } from "./child";
import type { Context, Session } from "./dsh";
import { messageOf, optional, report } from "./report";
import { canGrantRoots, describeSession } from "./session";
import { beforeEachStep } from "./steps";

/** A grant lasts for one live session and breaks when its folder moves, so it is renewed at each step. */
export function registerWritableRoots(ctx: Context, child: Child): void {
  const grants = new Map<Session, Map<string, () => void>>();

  function grantOnly(session: Session, roots: string[]): void {
    const granted = grants.get(session) ?? new Map<string, () => void>();
    for (const [root, revoke] of granted) {
      if (roots.includes(root)) continue;
      revoke();
      granted.delete(root);
    }
    for (const root of roots) {
      try {
        const revoke = granted.get(root) ?? ctx.get("sandboxPolicy")?.registerWritableRoot?.(session, root);
        if (revoke) granted.set(root, revoke);
      } catch (error) {
        report(`${root} could not be made writable: ${messageOf(error)}`);
      }
    }
    if (granted.size > 0) grants.set(session, granted);
    else grants.delete(session);
  }

  beforeEachStep(ctx, async (agent, _step, signal) => {
    if (!canGrantRoots(ctx)) return [];
    const roots = await optional("listing writable folders", child.ask("sandbox/roots", describeSession(ctx, agent), signal), signal);
    grantOnly(agent.session, roots ?? []);
    return [];
  });
  ctx.on("agent/disposed", ({ agent }) => grantOnly(agent.session, []));
  ctx.effect(() => () => {
    for (const session of grants.keys()) grantOnly(session, []);
  });
}
