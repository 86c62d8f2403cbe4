// Times what dsh-rules adds to a conversation, through its bridge and executable.
import type { Chunk, Services } from "../../../pkg/dsh/bridge/dsh.ts";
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

await drive(async ({ Bundle, Home, Project, Rule, Source }: Input) => {
  Object.assign(process.env, { HOME: Home, DSH_HOME: Home });
  let tool: Parameters<Services["tools"]["register"]>[0] | undefined;
  let command: Parameters<Services["commands"]["register"]>[0] | undefined;
  const host = await mount(Bundle, Project, {}, {
    systemPrompt: { section: () => undefined, context: () => undefined },
    tools: { register: (registered) => (tool = registered) },
    commands: { register: (registered) => (command = registered) },
  });
  const { agent } = host;
  const { signal } = new AbortController();
  const call = (name: string, args: object) => ({ name, arguments: args, callId: "call", agent, signal });
  const useTool = (args: object) => tool?.execute(args, call("rule", args));
  const check = (name: string, args: object) => host.listener("tools/pre-execute")(call(name, args), () => Promise.resolve({ kind: "allow" }));
  async function* emptyAnswer(): AsyncGenerator<Chunk> {
    yield { type: "finish", reason: { kind: "stop" } };
  }

  /** All that a step asks of Go but the deltas: the prompt, the notices, and the gate's start and end. */
  async function step(): Promise<unknown[]> {
    const assembly = { variables: {} };
    const seen: unknown[] = [await host.listener("system-prompt/assemble")(assembly, { agent, signal }, () => Promise.resolve(assembly))];
    await host.listener("agent/pre-step")({ agent, step: 2, signal }, () => Promise.resolve({ kind: "enter" }));
    for await (const chunk of host.listener("llm/stream")({ sessionId: agent.session.id, signal }, emptyAnswer)) seen.push(chunk);
    return seen;
  }

  return {
    First: await median(1, "generic-rules", step),
    Step: await median(201, "generic-rules", step),
    Write: await median(101, "allow", () => check("write", { file_path: "src/index.ts", content: Source })),
    Shell: await median(101, "allow", () => check("bash", { command: "cd src && npm test 2>&1 | tail -20 > test.log" })),
    Load: await median(101, "Rule ", () => useTool({ name: Rule })),
    List: await median(21, Rule, () => useTool({ action: "list" })),
    Command: await median(21, Rule, () => command?.handler({ agent, rawInput: "" })),
  };
});
