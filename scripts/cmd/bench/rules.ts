// Times what dsh-rules adds to a conversation, through its bridge and executable.
import type { Chunk } from "../../../pkg/dsh/bridge/dsh.ts";
import { drive, median } from "./driver.ts";
import { mount } from "./host.ts";

interface Input {
  Bundle: string;
  Home: string;
  Project: string;
  /** A rule of that project. */
  Rule: string;
  /** The text of a TypeScript file. */
  Source: string;
}

async function* emptyAnswer(): AsyncGenerator<Chunk> {
  yield { type: "finish", reason: { kind: "stop" } };
}

await drive(async ({ Bundle, Home, Project, Rule, Source }: Input) => {
  Object.assign(process.env, { HOME: Home, DSH_HOME: Home });
  const host = await mount(Bundle, Project, {});
  const { agent } = host;
  const { signal } = new AbortController();

  /** All that a step asks of Go but the deltas: the prompt, the notices, and the gate's start and end. */
  async function step(): Promise<unknown[]> {
    const seen = [await host.prompt()];
    await host.listener("agent/pre-step")({ agent, step: 2, signal }, () => Promise.resolve({ kind: "enter" }));
    for await (const chunk of host.listener("llm/stream")({ sessionId: agent.session.id, signal }, emptyAnswer)) seen.push(chunk);
    return seen;
  }

  return {
    First: await median(1, "generic-rules", step),
    Step: await median(201, "generic-rules", step),
    Write: await median(101, "allow", () => host.check("write", { file_path: "src/index.ts", content: Source })),
    Shell: await median(101, "allow", () => host.check("bash", { command: "cd src && npm test 2>&1 | tail -20 > test.log" })),
    Load: await median(101, "Rule ", () => host.use("rule", { name: Rule })),
    List: await median(21, Rule, () => host.use("rule", { action: "list" })),
    Command: await median(21, Rule, () => host.command("rules")),
  };
});
