// OMP's own built-in rules, on one streamed write or on whole files.
import { readFileSync } from "node:fs";
import { cpuTime, drive } from "../driver.ts";
import { builtinRules, newManager, streamBlock, type Manager, type MatchContext } from "./peer.ts";

type Input = { Runs: number } & ({ Path: string; WarmUp: string; Deltas: string[] } | { Files: string[] });

function writeOf(path: string): MatchContext {
  return { source: "tool", toolName: "write", filePaths: [path] };
}

async function checkWhole(manager: Manager, path: string, text: string): Promise<void> {
  manager.checkSnapshot(text, writeOf(path), { final: true });
  await manager.checkAstSnapshot(text, writeOf(path));
  manager.resetBuffer();
}

async function timeWrite(manager: Manager, path: string, deltas: string[]): Promise<number> {
  const context = writeOf(path);
  const text = deltas.join("");
  const start = cpuTime();
  streamBlock(manager, context, deltas);
  await manager.checkAstSnapshot(text, context);
  return cpuTime() - start;
}

async function timeFiles(manager: Manager, paths: string[]): Promise<number> {
  const files = paths.map((path) => ({ path, text: readFileSync(path, "utf8") }));
  const start = cpuTime();
  for (const { path, text } of files) await checkWhole(manager, path, text);
  return cpuTime() - start;
}

await drive(async (input: Input) => {
  const rules = await builtinRules();
  const times: number[] = [];
  while (times.length < input.Runs) {
    const manager = newManager(rules);
    if ("Files" in input) {
      times.push(await timeFiles(manager, input.Files));
    } else {
      await checkWhole(manager, input.Path, input.WarmUp);
      times.push(await timeWrite(manager, input.Path, input.Deltas));
    }
  }
  return times;
});
