import { setImmediate as nextTurn } from "node:timers/promises";
import type { Context, Events } from "./dsh";

/** Returns a context that also puts each of its listeners in late. */
export function recording(ctx: Context, late: Partial<Events>): Context {
  return {
    get: (name, ready) => ctx.get(name, ready),
    inject: (names, use) => ctx.inject(names, use),
    effect: (setup) => ctx.effect(setup),
    provide: (key, service) => ctx.provide(key, service),
    on: (name, listener, options) => ctx.on(name, (late[name] = listener), options),
  };
}

/**
 * A config edit mounts the plugin anew under running conversations, and an event never reaches a
 * listener that is added after it began. So what begins during the start waits here, and is then
 * given to the late listener.
 */
export function catchUp(ctx: Context, start: Promise<unknown>, late: Partial<Events>): void {
  let starting = true;
  const started = start.catch(() => undefined).finally(() => (starting = false));

  for (const name of ["tools/pre-execute", "tools/post-execute", "agent/request-error"] as const) {
    const wait = async (...args: unknown[]): Promise<unknown> => {
      const next = args.at(-1) as () => unknown;
      if (!starting) return next();
      await started;
      return (late[name] as typeof wait | undefined)?.(...args) ?? next();
    };
    ctx.on(name, wait as never, { prepend: true });
  }

  const stream: Events["llm/stream"] = async function* (options, next) {
    await started;
    yield* late["llm/stream"]?.(options, next) ?? next();
  };
  ctx.on("llm/stream", (options, next) => (starting ? stream(options, next) : next()));

  ctx.on("system-prompt/assemble", async (_assembly, context, next) => {
    if (!starting) return next();
    await started;
    // Sections and tools are registered a moment later, and this assembly has its list already.
    await nextTurn();
    return ctx.get("systemPrompt")?.assemble?.(context) ?? next();
  });
}
