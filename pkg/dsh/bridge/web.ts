import type { Context } from "./dsh";
import { identifier } from "./report";

export type WebCall = (method: unknown, params: unknown, signal: AbortSignal | undefined) => Promise<object>;

/** One Typert endpoint, because unlike a raw route it gets DSH's checks of host and origin. */
export function registerEndpoint(ctx: Context, call: WebCall): void {
  const serviceKey = `${identifier}_endpoint`;
  const service: Record<string, unknown> = { call };
  service["typertRemote"] = { service, serviceKey, namespace: identifier };
  ctx.provide(serviceKey, service);

  const codec = { mode: "src-json" };
  ctx.get("typert")?.register({
    package: PLUGIN_NAME,
    face: "host",
    schemas: [],
    model: { services: [], events: [], objects: [] },
    invocations: [
      {
        id: `${PLUGIN_NAME}#${identifier}/call`,
        service: serviceKey,
        namespace: identifier,
        method: "call",
        invocation: { kind: "direct" },
        parameters: ["method", "params"].map((name) => ({ name, wire: name, source: "json", codec })),
        cancellation: { parameter: "signal" },
        result: codec,
      },
    ],
  });
}

/** DSH 0.1.0 draws a plugin's card only for a settings namespace. Ours holds no values. */
export function registerSettingsCard(ctx: Context, key: string): void {
  const schema = Object.assign(() => ({}), { toJSON: () => ({ type: "object", dict: {} }) });
  ctx.get("settings")?.register?.(key, schema);
}
