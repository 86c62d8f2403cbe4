import { service } from "./context.ts";

interface Fault {
  message: string;
  code?: string;
  field?: string;
  params?: Record<string, string>;
}

type Reply = { ok: true; value: { result?: unknown; error?: Fault } } | { ok: false; error: Fault };

interface Connection {
  rpc: { call(channel: string, endpoint: string, payload: unknown, signal?: AbortSignal): Promise<Reply> };
}

/** A call that Go refused, or that never reached it. */
export class CallError extends Error {
  readonly code: string | undefined;
  /** The parameter at fault, by its JSON name. */
  readonly field: string | undefined;
  /** The values that a translation of the message needs. */
  readonly params: Record<string, string>;

  constructor({ message, code, field, params = {} }: Fault) {
    super(message);
    this.code = code;
    this.field = field;
    this.params = params;
  }

  static from(thrown: unknown): CallError {
    if (thrown instanceof CallError) return thrown;
    return new CallError({ message: thrown instanceof Error ? thrown.message : String(thrown) });
  }
}

export type Method<Params, Result> = (params: Params, signal?: AbortSignal) => Promise<Result>;

/** Declares a Go method that changes nothing. */
export function query<Params, Result>(method: string): Method<Params, Result> {
  return async (params, signal) => {
    const endpoint = `${PLUGIN_NAME.replaceAll("-", "_")}/call`;
    const reply = await service<Connection>("connection").rpc.call("/api", endpoint, { args: { method, params } }, signal);
    if (!reply.ok) throw new CallError(reply.error);
    if (reply.value.error) throw new CallError(reply.value.error);
    return reply.value.result as Result;
  };
}

const writeListeners = new Set<() => unknown>();

/** Calls `listener` after each of this plugin's mutations, which waits for what it returns. */
export function onWrite(listener: () => unknown): () => void {
  writeListeners.add(listener);
  return () => writeListeners.delete(listener);
}

/**
 * Declares a Go method that writes. It settles once every open query has been reloaded, so a
 * control never shows its old value in between. A refusal reloads too: the page may be stale.
 */
export function mutation<Params, Result = void>(method: string): Method<Params, Result> {
  const call = query<Params, Result>(method);
  return async (params, signal) => {
    try {
      return await call(params, signal);
    } finally {
      await Promise.allSettled([...writeListeners].map((listener) => listener()));
    }
  };
}
