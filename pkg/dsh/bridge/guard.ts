import type { Child } from "./child";
import type { Agent, Context, Execution } from "./dsh";
import { toMessage } from "./notices";
import type { Decision, Notice } from "./protocol";
import { messageOf, report } from "./report";
import { describeCall } from "./session";

/** Tells whether a call of this conversation must be refused when it cannot be checked. */
export type IsGuarded = (agent: Agent | undefined) => boolean;

// Outside the listeners, because a call may end after a config edit has replaced them.
const waiting = new WeakMap<Execution, Notice[]>();

export function registerBeforeTool(ctx: Context, child: Child, names: string[] | undefined, isGuarded: IsGuarded): void {
  async function decide(exec: Execution): Promise<Decision> {
    const release = child.hold();
    try {
      return await child.ask("tool/before", { call: describeCall(ctx, exec), arguments: exec.arguments }, exec.signal);
    } catch (error) {
      // DSH does not run a cancelled call, and has its own words for that.
      if (exec.signal.aborted) return {};
      if (isGuarded(exec.agent)) return { deny: `${PLUGIN_NAME} could not check this call, so it was not run: ${messageOf(error)}` };
      report(`a call of ${exec.name} ran unchecked: ${messageOf(error)}`);
      return {};
    } finally {
      release();
    }
  }

  // First in line, because a listener that decides on a call hides it from those after it.
  ctx.on(
    "tools/pre-execute",
    async (exec, next) => {
      if (names && !names.includes(exec.name)) return next();
      const { deny, notices } = await decide(exec);
      if (notices) waiting.set(exec, notices);
      return deny ? { kind: "deny", reason: deny } : next();
    },
    { prepend: true },
  );

  // Contexts reach the model from inside run_code too, which text added to a result does not.
  ctx.on("tools/post-execute", async (exec, _result, next) => {
    const decision = await next();
    const notices = waiting.get(exec);
    if (!notices) return decision;
    return { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), ...notices.map(toMessage)] };
  });
}
