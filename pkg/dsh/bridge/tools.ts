import type { Child } from "./child";
import { ChildLost } from "./connection";
import type { Context } from "./dsh";
import type { Manifest } from "./protocol";
import { messageOf } from "./report";
import { describeCall, describeSession } from "./session";

function explain(error: unknown): string {
  return error instanceof ChildLost ? `${PLUGIN_NAME} did not finish: ${error.message}` : messageOf(error);
}

export function registerTool(ctx: Context, child: Child, tool: NonNullable<Manifest["tools"]>[number]): void {
  ctx.get("tools")?.register({
    name: tool.name,
    description: tool.description,
    parameters: tool.parameters,
    output: {
      schema: tool.returnsText ? { type: "string" } : {},
      render: (_args, value) => [{ type: "text", text: typeof value === "string" ? value : JSON.stringify(value, null, 2) }],
    },
    execute: (args, exec) =>
      child.call("tool/run", { call: describeCall(ctx, exec), arguments: args }, exec.signal).catch((error: unknown) => {
        throw new Error(explain(error), { cause: error });
      }),
  });
}

export function registerCommand(ctx: Context, child: Child, command: NonNullable<Manifest["commands"]>[number]): void {
  const { name, description, hint } = command;
  ctx.get("commands")?.register({
    name,
    description,
    ...(hint ? { input: { hint } } : {}),
    handler: async ({ agent, rawInput, signal }) => {
      try {
        const text = await child.call("command/run", { session: describeSession(ctx, agent), name, input: rawInput }, signal);
        return { kind: "success", text };
      } catch (error) {
        return { kind: "error", text: explain(error) };
      }
    },
  });
}
