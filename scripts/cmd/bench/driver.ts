// What the scripts that the benchmark runs under Node or Bun have in common.
import { readFileSync } from "node:fs";

/** Reads a case's input, measures it, and prints the result for the Go side. */
export async function drive<Input>(measure: (input: Input) => unknown): Promise<void> {
  const output = await measure(JSON.parse(readFileSync(0, "utf8")) as Input);
  process.stdout.write(`\n${JSON.stringify(output)}\n`, () => process.exit(0));
}

/** The CPU time of this process so far, in nanoseconds, which Go reads as a time.Duration. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1000;
}

/** The median wall time of `work` in nanoseconds. Its answer must hold `expected`. */
export async function median(runs: number, expected: string, work: (run: number) => Promise<unknown> | undefined): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = process.hrtime.bigint();
    const answer = await work(run);
    times.push(Number(process.hrtime.bigint() - start));
    if (!JSON.stringify(answer).includes(expected)) throw new Error(`no ${expected} in ${JSON.stringify(answer)}`);
  }
  return times.toSorted((a, b) => a - b)[runs >> 1] ?? 0;
}
