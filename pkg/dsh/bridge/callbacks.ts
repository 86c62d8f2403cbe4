import type { Agent, Context } from "./dsh";
import { readHistory, toMessage } from "./notices";
import type { Callbacks, Call, Completion, Workspaces } from "./protocol";
import { canGrantRoots } from "./session";

/** What Go may ask of DSH. */
export function callbacks(ctx: Context): Callbacks {
  return {
    "host/approve": ({ call, reason }, signal) => approve(ctx, call, reason, signal),
    "host/complete": (request, signal) => complete(ctx, request, signal),
    "host/workspaces": () => workspaces(ctx),
    "host/history": ({ sessionId }) => readHistory(agentOf(ctx, sessionId).session),
  };
}

function agentOf(ctx: Context, sessionId: string): Agent {
  const agent = ctx.get("agents")?.get(sessionId);
  if (!agent) throw new Error(`conversation ${sessionId} is not open`);
  return agent;
}

async function approve(ctx: Context, call: Call, reason: string, signal: AbortSignal): Promise<string> {
  const agent = ctx.get("agents")?.get(call.session.id);
  const outcome = agent && (await ctx.get("approval")?.request({ agent, toolName: call.tool, callId: call.id, reason, signal }));
  if (outcome === "allowed-once") return "approved";
  return outcome === undefined || outcome === "unavailable" ? "unavailable" : "rejected";
}

async function complete(ctx: Context, request: Completion, signal: AbortSignal): Promise<string> {
  const llm = ctx.get("llm");
  const route = request.provider && request.model ? undefined : agentOf(ctx, request.sessionId).session.requestHeader()?.config;
  const provider = request.provider ?? route?.provider;
  const model = request.model ?? route?.model;
  if (!llm || !provider || !model) throw new Error("no model is available");

  // DSH refuses an effort that the model does not list, "off" included.
  const info = await llm.resolveModelInfo?.(provider, model, signal);
  const canSkipReasoning = info?.reasoning?.efforts.some((effort) => effort.id === "off");
  let answer = "";
  for await (const chunk of llm.stream({
    provider,
    model,
    system: request.system,
    messages: [toMessage({ summary: PLUGIN_NAME, text: request.prompt })],
    maxTokens: request.maxTokens,
    ...(canSkipReasoning ? { reasoningEffort: "off" } : {}),
    signal,
  })) {
    if (chunk.type === "text-delta") answer += chunk.text;
    if (chunk.type === "finish" && chunk.reason.failure) throw new Error(chunk.reason.failure.message);
  }
  return answer;
}

async function workspaces(ctx: Context): Promise<Workspaces> {
  const registry = ctx.get("workspaceRegistry");
  const answer: Workspaces = {
    list: registry?.list().map(({ id, path, title }) => ({ id, path, title })) ?? [],
    canGrantRoots: canGrantRoots(ctx),
  };
  if (!ctx.get("workspaceRegistry", false)?.initializeDefault) return answer;
  if (!registry) return { ...answer, defaultPending: true };

  // DSH calls the resolver only to create the default workspace, which is not ours to do.
  let noneExists = false;
  try {
    const found = await registry.initializeDefault?.(() => {
      noneExists = true;
      throw new Error(`${PLUGIN_NAME} only looks for the default workspace`);
    });
    return found ? { ...answer, defaultPath: found.path } : answer;
  } catch {
    return noneExists ? answer : { ...answer, defaultPending: true };
  }
}
