// Streams one block through the bridge of dsh-rules and its executable.
import type { Chunk } from "../../../pkg/dsh/bridge/dsh.ts";
import { cpuTime, drive } from "./driver.ts";
import { mount } from "./host.ts";

interface Input {
  Bundle: string;
  Project: string;
  /** The file being written, or "" for prose. */
  Path: string;
  Deltas: string[];
  /** Text that a rule stops. */
  Violation: string;
  /** Whether to note the delay and the hold-back at each delta, which itself takes CPU time. */
  Trace: boolean;
}

function prose(deltas: string[]): Chunk[] {
  return [
    { type: "block-start", index: 0, blockType: "text" },
    ...deltas.map((text): Chunk => ({ type: "text-delta", index: 0, text })),
    { type: "block-end", index: 0, block: { type: "text", text: deltas.join("") } },
    { type: "finish", reason: { kind: "stop" } },
  ];
}

function write(path: string, deltas: string[]): Chunk[] {
  const escaped = deltas.map((delta) => JSON.stringify(delta).slice(1, -1));
  const pieces = [`{"file_path":${JSON.stringify(path)},"content":"`, ...escaped, '"}'];
  return [
    { type: "block-start", index: 0, blockType: "tool-call" },
    ...pieces.map((argumentsDelta): Chunk => ({ type: "tool-call-delta", index: 0, id: "call", name: "write", argumentsDelta })),
    { type: "block-end", index: 0, block: { type: "tool-call", id: "call", name: "write", arguments: pieces.join("") } },
    { type: "finish", reason: { kind: "tool-calls" } },
  ];
}

await drive(async ({ Bundle, Project, Path, Deltas, Violation, Trace }: Input) => {
  const host = await mount(Bundle, Project, {});
  const { signal } = new AbortController();

  /** The model sends a chunk only when asked, so no two deltas can share a call to Go. */
  async function respond(deltas: string[]) {
    const chunks = Path ? write(Path, deltas) : prose(deltas);
    const result = { CPU: 0, Delays: [] as number[], Held: [] as number[], stopped: false };
    let held = 0;
    async function* model(): AsyncGenerator<Chunk> {
      for (const chunk of chunks) yield chunk;
    }
    async function* tracedModel(): AsyncGenerator<Chunk> {
      for (const chunk of chunks) {
        if (chunk.type === "text-delta") held += Buffer.byteLength(chunk.text);
        const sent = performance.now();
        yield chunk;
        result.Delays.push(Math.round((performance.now() - sent) * 1e6));
        result.Held.push(held);
      }
    }
    const start = host.childCpuTime() + cpuTime();
    for await (const chunk of host.listener("llm/stream")({ sessionId: host.agent.session.id, signal }, Trace ? tracedModel : model)) {
      if (Trace && chunk.type === "text-delta") held -= Buffer.byteLength(chunk.text);
      if (chunk.type === "finish") result.stopped = chunk.reason.kind === "error";
    }
    result.CPU = cpuTime() + host.childCpuTime() - start;
    return result;
  }

  await respond([" "]); // reads and compiles the rules
  const result = await respond(Deltas);
  if (result.stopped) throw new Error("the gate stopped a clean text");
  if (!(await respond([Violation])).stopped) throw new Error(`the gate let ${Violation} through`);
  return { ...result, Memory: host.childPeakMemory() };
});
