import { guarded, type Context } from "./context.ts";

interface Match {
  event: { type: string; data?: { chunk?: { reason?: { failure?: { code?: string } } } } };
}

interface Definition {
  kind: string;
  update(context: unknown, match: Match): unknown;
}

/** The registry of the definitions by which DSH turns a conversation's events into rows. */
export interface EventRegistry {
  register(definition: object): unknown;
  entries?(): readonly Definition[];
  subscribe?(listener: () => void): () => void;
}

/**
 * Clears an answer from the chat as soon as this plugin's gate has thrown it away.
 *
 * DSH clears a failed attempt only for its own retries. After ours it keeps the old blocks, streams
 * the new answer into their place above the notice, and throws if that leaves them empty for a frame.
 * So its definition of an answer is told of our failures as if they were such a retry. Where DSH has
 * no such definition nothing changes, and the bridge's "[discarded]" still covers the text.
 */
export function clearDiscardedAnswers(ctx: Context, events: EventRegistry): void {
  const ourCodes = `${PLUGIN_NAME.replaceAll("-", "_").toUpperCase()}_`;
  const asRetry = (match: Match): Match =>
    match.event.data?.chunk?.reason?.failure?.code?.startsWith(ourCodes) ? { ...match, event: { ...match.event, type: "llm/retry" } } : match;

  ctx.effect(() => {
    const originals = new Map<Definition, Definition["update"]>();
    const wrap = (): void => {
      const answer = events.entries?.().find(({ kind }) => kind === "assistant-step");
      if (!answer || originals.has(answer)) return;
      const { update } = answer;
      answer.update = (context, match) => update.call(answer, context, asRetry(match));
      originals.set(answer, update);
    };
    // DSH's chat may load after us.
    const guardedWrap = (): void => guarded("clearing discarded answers", wrap);
    const stop = events.subscribe?.(guardedWrap);
    guardedWrap();
    return () => {
      stop?.();
      for (const [answer, update] of originals) answer.update = update;
    };
  });
}
