// A stand-in for DSH that loads a built bundle, so that its bridge and executable can be timed
// without the cost of DSH itself.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Agent, Context, Events, Services } from "../../../pkg/dsh/bridge/dsh.ts";

export interface Host {
  /** The one conversation, whose project is the folder given to `mount`. */
  agent: Agent;
  /** The listener that the bridge registered for an event. */
  listener<Name extends keyof Events>(name: Name): Events[Name];
  /** Runs the bridge's hook for the system prompt, and returns the assembly. */
  prompt(): Promise<unknown>;
  /** Runs the bridge's check of a tool call, and returns the decision. */
  check(tool: string, args: object): Promise<unknown>;
  /** Calls one of the plugin's tools. */
  use(tool: string, args: object): Promise<unknown> | undefined;
  /** Runs one of the plugin's slash commands, with no input. */
  command(name: string): Promise<unknown> | undefined;
  /** The CPU time of the executable so far, in nanoseconds. */
  childCpuTime(): number;
  /** The most memory that the executable has had resident, in bytes. */
  childPeakMemory(): number;
}

/** Starts the bundle in a folder. The bridge finds prompts, tools, commands and the services that are given. */
export async function mount(bundle: string, project: string, config: object, given: Partial<Services> = {}): Promise<Host> {
  const agent: Agent = {
    session: {
      id: "bench",
      header: { cwd: project },
      events: [],
      deriveMessages: () => [],
      requestHeader: () => undefined,
      append: () => undefined,
    },
    steer: () => undefined,
  };
  const tools = new Map<string, Parameters<Services["tools"]["register"]>[0]>();
  const commands = new Map<string, Parameters<Services["commands"]["register"]>[0]>();
  const services: Partial<Services> = {
    agents: { get: () => agent },
    systemPrompt: { section: () => undefined, context: () => undefined },
    tools: { register: (tool) => tools.set(tool.name, tool) },
    commands: { register: (command) => commands.set(command.name, command) },
    ...given,
  };
  const listeners: Partial<Events> = {};
  const ctx: Context = {
    ...services,
    get: (name) => services[name],
    inject: ([name], setUp) => services[name] && setUp(ctx as Context & Services),
    on: (name, listener) => (listeners[name] = listener),
    effect: (setUp) => setUp(),
    provide: () => undefined,
  };

  let child: ChildProcess | undefined;
  subscribe("child_process", (message) => (child = (message as { process: ChildProcess }).process));
  const bridge = (await import(pathToFileURL(join(bundle, "lib", "index.js")).href)) as {
    apply(ctx: Context, config: object): Promise<void>;
  };
  await bridge.apply(ctx, config);

  function childFolder(): string {
    if (process.platform !== "linux") throw new Error("only Linux reports a child's CPU time finely enough");
    return `/proc/${child?.pid}`;
  }
  function listener<Name extends keyof Events>(name: Name): Events[Name] {
    const found = listeners[name];
    if (!found) throw new Error(`the bridge does not listen to ${name}`);
    return found;
  }
  const { signal } = new AbortController();
  const call = (name: string, args: object) => ({ name, arguments: args, callId: "call", agent, signal });
  return {
    agent,
    listener,
    prompt() {
      const assembly = { variables: {} };
      return listener("system-prompt/assemble")(assembly, { agent, signal }, () => Promise.resolve(assembly));
    },
    check: (tool, args) => listener("tools/pre-execute")(call(tool, args), () => Promise.resolve({ kind: "allow" })),
    use: (tool, args) => tools.get(tool)?.execute(args, call(tool, args)),
    command: (name) => commands.get(name)?.handler({ agent, rawInput: "" }),
    childCpuTime: () =>
      readdirSync(join(childFolder(), "task"))
        .map((thread) => Number.parseInt(readFileSync(join(childFolder(), "task", thread, "schedstat"), "utf8")))
        .reduce((sum, time) => sum + time),
    childPeakMemory: () => 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync(join(childFolder(), "status"), "utf8"))?.[1]),
  };
}
