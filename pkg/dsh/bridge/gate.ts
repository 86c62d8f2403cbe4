import type { Child } from "./child";
import type { Agent, Chunk, Context } from "./dsh";
import type { IsGuarded } from "./guard";
import { Holder } from "./holder";
import { append, toMessage } from "./notices";
import type { Notice, Plan, Stop } from "./protocol";
import { identifier, messageOf, optional, report } from "./report";
import { describeSession } from "./session";
import { Verdicts } from "./verdicts";

const RETRY_CODE = `${identifier.toUpperCase()}_INTERRUPT`;
const FAIL_CODE = `${identifier.toUpperCase()}_STOPPED`;

// Outside the gate, because a response may end after a config edit has replaced its gate.
const retries = new WeakMap<Agent, Notice>();

/** Puts Go between the model and the session log, which feeds the page and stdout. */
export function registerGate(ctx: Context, child: Child): IsGuarded {
  const gate = new Gate(ctx, child);

  ctx.on("llm/stream", (options, next) => {
    // Titles, compactions and the like have a purpose; a plugin's own calls have no session.
    const agent = options.sessionId !== undefined && options.purpose === undefined && ctx.get("agents")?.get(options.sessionId);
    return agent ? gate.pass(agent, options.signal, next) : next();
  });
  ctx.on(
    "agent/request-error",
    async ({ agent, failure }, next) => {
      // Other listeners must not retry what the gate has ended for good.
      if (failure.code === FAIL_CODE) return undefined;
      const notice = failure.code === RETRY_CODE && retries.get(agent);
      if (!notice) return next();
      retries.delete(agent);
      append(agent, notice);
      return { kind: "retry" };
    },
    { prepend: true },
  );
  return (agent) => !agent || !gate.unwatched.has(agent);
}

class Gate {
  /** Conversations in which, when Go last answered, nothing could be stopped. */
  readonly unwatched = new WeakSet<Agent>();

  constructor(
    private readonly ctx: Context,
    private readonly child: Child,
  ) {}

  async *pass(agent: Agent, signal: AbortSignal | undefined, request: () => AsyncIterable<Chunk>): AsyncGenerator<Chunk> {
    const verdicts = new Verdicts(this.child, describeSession(this.ctx, agent), signal);
    const release = this.child.hold();
    try {
      const plan = await this.plan(agent, verdicts);
      if ("fail" in plan) {
        yield errorFinish(FAIL_CODE, plan.fail);
        return;
      }
      const reviewed: { kind: string; text: string }[] = [];
      for await (const chunk of plan.watch ? this.hold(agent, new Holder(plan, verdicts), signal, request()) : request()) {
        if (chunk.type === "block-end" && plan.review?.includes(chunk.block.type)) {
          reviewed.push({ kind: chunk.block.type, text: chunk.block.text ?? "" });
        }
        if (chunk.type === "finish" && !chunk.reason.failure && chunk !== KEPT) await optional("reviewing the answer", verdicts.finish(reviewed));
        yield chunk;
      }
    } finally {
      verdicts.abandon();
      release();
    }
  }

  private async plan(agent: Agent, verdicts: Verdicts): Promise<Plan | { fail: string }> {
    try {
      const plan = await verdicts.open();
      if (plan.watch) this.unwatched.delete(agent);
      else this.unwatched.add(agent);
      return plan;
    } catch (error) {
      if (!this.unwatched.has(agent)) return unchecked(error);
      report(`an answer passed unchecked: ${messageOf(error)}`);
      return {};
    }
  }

  private async *hold(agent: Agent, holder: Holder, signal: AbortSignal | undefined, chunks: AsyncIterable<Chunk>): AsyncGenerator<Chunk> {
    let stop: Stop | undefined;
    let stoppedBlock: number | undefined;
    for await (const chunk of chunks) {
      try {
        stop = await holder.take(chunk);
      } catch (error) {
        signal?.throwIfAborted();
        stop = unchecked(error);
      }
      if (stop) {
        stoppedBlock = "index" in chunk ? chunk.index : undefined;
        // Leaving the loop closes the request, so the rest is neither generated nor paid for.
        break;
      }
      for (const cleared of holder.ready.splice(0)) yield cleared;
    }
    if (!stop) return;

    if (stop.retry && stop.keep && (await holder.keep(stoppedBlock).catch(() => false))) {
      agent.steer(toMessage(stop.retry));
      yield* [...holder.ready, KEPT];
      return;
    }
    holder.discard();
    if (stop.retry) retries.set(agent, stop.retry);
    yield* [...holder.ready, stop.retry ? errorFinish(RETRY_CODE, stop.retry.summary) : errorFinish(FAIL_CODE, stop.fail ?? "")];
  }
}

/** Ends a response that was cut short but stays in the history. */
const KEPT: Chunk = { type: "finish", reason: { kind: "stop" } };

function errorFinish(code: string, message: string): Chunk {
  return { type: "finish", reason: { kind: "error", failure: { code, message } } };
}

function unchecked(error: unknown): { fail: string } {
  return { fail: `${PLUGIN_NAME} could not check this answer, so it was stopped: ${messageOf(error)}. Send the message again, or run \`${PLUGIN_NAME} doctor\`.` };
}
