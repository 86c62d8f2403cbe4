import { useCallback, useEffect, useRef, useState } from "react";
import { CallError, onWrite, type Method } from "./calls.ts";
import { onTurnEnd } from "./sessions.ts";

export interface Query<Result> {
  /** The latest answer. It stays while a reload runs, and when one fails. */
  data: Result | undefined;
  error: CallError | undefined;
  /** True until the first answer for these parameters. */
  loading: boolean;
  reload: () => Promise<void>;
}

interface Answer<Result> {
  request: string;
  data?: Result | undefined;
  error?: CallError;
}

/**
 * Loads from Go when the component opens or `params` change, and again on focus, after a mutation
 * and when a turn ends: DSH has no push channel for plugins. Undefined `params` load nothing.
 * With `keepPrevious`, the answer for the former parameters shows until the next one arrives.
 */
export function useQuery<Params, Result>(
  method: Method<Params, Result>,
  params: Params | undefined,
  { keepPrevious = false } = {},
): Query<Result> {
  const request = params === undefined ? undefined : JSON.stringify(params);
  const [answer, setAnswer] = useState<Answer<Result>>();
  const running = useRef<AbortController>();

  const reload = useCallback(async () => {
    if (request === undefined) return;
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    try {
      const data = await method(JSON.parse(request) as Params, signal);
      if (!signal.aborted) setAnswer({ request, data });
    } catch (thrown) {
      if (signal.aborted) return;
      setAnswer((old) => ({ request, data: old?.request === request ? old.data : undefined, error: CallError.from(thrown) }));
    }
  }, [method, request]);

  useEffect(() => {
    const load = (): void => void reload();
    load();
    window.addEventListener("focus", load);
    const stops = [onWrite(reload), onTurnEnd(load)];
    return () => {
      window.removeEventListener("focus", load);
      stops.forEach((stop) => stop());
      running.current?.abort();
    };
  }, [reload]);

  const fresh = answer?.request === request;
  const shown = fresh || (keepPrevious && request !== undefined) ? answer : undefined;
  return { data: shown?.data, error: shown?.error, loading: request !== undefined && !fresh, reload };
}

export interface Action {
  /** Runs `work`, keeps what it throws, and resolves to whether it succeeded. */
  run: (work: () => Promise<unknown>) => Promise<boolean>;
  busy: boolean;
  error: CallError | undefined;
  /** The message for a field, by its JSON name. */
  fieldError: (field: string) => string | undefined;
  /** The message, unless it belongs to one of the fields that the form shows. */
  formError: (...shownFields: string[]) => string | undefined;
  clear: () => void;
}

/** The state of a form or button. `translate` may word an error by its code; Go's message is the fallback. */
export function useAction(translate?: (error: CallError) => string | undefined): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<CallError>();
  const run = useCallback(async (work: () => Promise<unknown>) => {
    setBusy(true);
    setError(undefined);
    try {
      await work();
      return true;
    } catch (thrown) {
      setError(CallError.from(thrown));
      return false;
    } finally {
      setBusy(false);
    }
  }, []);
  const clear = useCallback(() => setError(undefined), []);
  const message = error && (translate?.(error) ?? error.message);
  return {
    run,
    busy,
    error,
    fieldError: (field) => (error?.field === field ? message : undefined),
    formError: (...shownFields) => (shownFields.includes(error?.field ?? "") ? undefined : message),
    clear,
  };
}
