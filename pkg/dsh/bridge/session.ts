import type { Agent, Context, Execution } from "./dsh";
import type { Call, Session } from "./protocol";

export function canGrantRoots(ctx: Context): boolean {
  return typeof ctx.get("sandboxPolicy")?.registerWritableRoot === "function";
}

/** Describes a conversation as it is now: its mode and directory can change between calls. */
export function describeSession(ctx: Context, agent: Agent | undefined): Session {
  const session = agent?.session;
  const dir = session?.header.cwd ?? process.cwd();
  // The header keeps the preset that the conversation was created with, not the one chosen since.
  const preset = agent?.ctx && ctx.get("agentPresets")?.composedPreset?.(agent.ctx);
  return {
    id: session?.id ?? "",
    dir,
    workDir: (session && ctx.get("workingDirectory")?.get(session)) ?? dir,
    subagent: session?.header.origin === "subagent",
    preset: preset ?? session?.header.agentPreset ?? "",
    sandbox: ctx.get("sandboxPolicy")?.resolve(session ? { session } : {}).mode ?? "danger-full-access",
    canGrantRoots: canGrantRoots(ctx),
  };
}

export function describeCall(ctx: Context, exec: Execution): Call {
  return { session: describeSession(ctx, exec.agent), id: exec.callId, tool: exec.name };
}
