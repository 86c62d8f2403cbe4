// Times the tools and the prompt section of recowork-dsh, through its bridge and executable.
import type { Services } from "../../../pkg/dsh/bridge/dsh.ts";
import { drive } from "./driver.ts";
import { mount } from "./host.ts";

interface Input {
  Bundle: string;
  /** Holds the workspaces "usual" and "tenfold", and the projects "old0", "old1" and so on. */
  Root: string;
  Runs: number;
}

await drive(async ({ Bundle, Root, Runs }: Input) => {
  const tools = new Map<string, Parameters<Services["tools"]["register"]>[0]>();
  const host = await mount(Bundle, Root, { allowedRoots: [Root] }, {
    systemPrompt: { section: () => undefined, context: () => undefined },
    tools: { register: (tool) => tools.set(tool.name, tool) },
  });
  const context = { agent: host.agent, signal: new AbortController().signal };
  const use = (name: string, args: object) => tools.get(name)?.execute({ root: Root, ...args }, { name, arguments: args, callId: "call", ...context });
  const choice = { template: "idea-to-project", locale: "zh" };
  const assembly = { variables: {} };
  const cases: [string, string, (run: number) => Promise<unknown> | undefined][] = [
    ["Prompt", "Allowed roots", () => host.listener("system-prompt/assemble")(assembly, context, () => Promise.resolve(assembly))],
    ["Status", '"blockingCount":10,', () => use("recowork_status", { destination: "usual" })],
    ["TenfoldStatus", '"blockingCount":100,', () => use("recowork_status", { destination: "tenfold" })],
    ["Init", "initialized", (run) => use("recowork_init", { destination: `new${run}`, ...choice })],
    ["Import", "block-appended", (run) => use("recowork_import", { destination: `old${run}`, ...choice })],
  ];
  const samples: Record<string, number[]> = {};
  for (const [name, expected, work] of cases) {
    for (let run = 0; run < Runs; run++) {
      const start = performance.now();
      const answer = JSON.stringify(await work(run));
      (samples[name] ??= []).push(Math.round((performance.now() - start) * 1e6));
      if (!answer.includes(expected)) throw new Error(`${name} answered ${answer}`);
    }
  }
  return samples;
});
