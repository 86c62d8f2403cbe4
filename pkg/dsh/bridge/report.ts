export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)) || "unknown error";
}

/** Writes one line to DSH's stderr. DSH's own logger prints nowhere in the stock profiles. */
export function report(problem: string): void {
  process.stderr.write(`${PLUGIN_NAME}: ${problem.replace(/\s*\n\s*/g, " ")}\n`);
}

/** Waits for an answer that DSH can do without. A failure is reported, unless it was a cancellation. */
export async function optional<T>(what: string, answer: Promise<T>, signal?: AbortSignal): Promise<T | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (!signal?.aborted) report(`${what} failed: ${messageOf(error)}`);
    return undefined;
  }
}

/** The plugin's name as DSH accepts it in variables, namespaces and codes. */
export const identifier = PLUGIN_NAME.replaceAll("-", "_");
