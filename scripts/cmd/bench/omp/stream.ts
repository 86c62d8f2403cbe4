// Streams one block through OMP's matcher, the way that OMP itself does.
import { cpuTime, drive } from "../driver.ts";
import { type MatchContext, newManager, parseRule, streamBlock } from "./peer.ts";

interface Input {
  Rules: Record<string, string>;
  /** The file being written, or "" for prose. */
  Path: string;
  Deltas: string[];
  /** The CPU time after which to give up. */
  Cap: number;
}

await drive(({ Rules, Path, Deltas, Cap }: Input) => {
  const manager = newManager(Object.entries(Rules).map(([name, text]) => parseRule(name, text)));
  const context: MatchContext = Path ? { source: "tool", toolName: "write", filePaths: [Path] } : { source: "text" };
  // OMP compiles a pattern when it first uses it, and compilation counts on neither side.
  streamBlock(manager, context, [" "]);
  manager.resetBuffer();
  const start = cpuTime();
  const finished = streamBlock(manager, context, Deltas, () => cpuTime() - start > Cap);
  return { Time: cpuTime() - start, Capped: !finished };
});
