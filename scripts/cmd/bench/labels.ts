// Times what workspace-plus adds to a conversation, through its bridge and executable.
import type { Services } from "../../../pkg/dsh/bridge/dsh.ts";
import { drive, median } from "./driver.ts";
import { mount } from "./host.ts";

interface Input {
  Bundle: string;
  DSHHome: string;
  Workspace: string;
  /** A label of that workspace. */
  Label: string;
  /** The workspaces in DSH's sidebar. */
  Listed: string[];
}

await drive(async ({ Bundle, DSHHome, Workspace, Label, Listed }: Input) => {
  process.env["DSH_HOME"] = DSHHome;
  let tool: Parameters<Services["tools"]["register"]>[0] | undefined;
  let command: Parameters<Services["commands"]["register"]>[0] | undefined;
  const host = await mount(Bundle, Workspace, {}, {
    systemPrompt: { section: () => undefined, context: () => undefined },
    sandboxPolicy: { resolve: () => ({ mode: "workspace-write" }) },
    workspaceRegistry: { list: () => Listed.map((path) => ({ id: path, path, title: path })) },
    tools: { register: (registered) => (tool = registered) },
    commands: { register: (registered) => (command = registered) },
  });
  const { agent } = host;
  const { signal } = new AbortController();
  const call = (name: string, args: object) => ({ name, arguments: args, callId: "call", agent, signal });
  const useTool = (args: object) => tool?.execute(args, call("workspace_dirs", args));
  const table = () => {
    const assembly = { variables: {} };
    return host.listener("system-prompt/assemble")(assembly, { agent, signal }, () => Promise.resolve(assembly));
  };
  const write = call("write", { file_path: "src/index.ts", content: "export {};\n".repeat(200) });
  const row = `- ${Label}: `;
  return {
    First: await median(1, row, table),
    Table: await median(501, row, table),
    Guard: await median(501, "allow", () => host.listener("tools/pre-execute")(write, () => Promise.resolve({ kind: "allow" }))),
    List: await median(101, row, () => useTool({ action: "list" })),
    Command: await median(101, Label, () => command?.handler({ agent, rawInput: "" })),
    Update: await median(9, "Updated", (run) => useTool({ action: "update", label: Label, note: `edit ${run}` })),
  };
});
