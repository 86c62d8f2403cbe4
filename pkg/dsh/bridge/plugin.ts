import { callbacks } from "./callbacks";
import { Child } from "./child";
import type { Agent, Context, Events, Services } from "./dsh";
import { registerGate } from "./gate";
import { registerBeforeTool } from "./guard";
import { registerPrompts } from "./prompts";
import type { Manifest } from "./protocol";
import { messageOf, report } from "./report";
import { registerWritableRoots } from "./roots";
import { catchUp, recording } from "./starting";
import { beforeEachStep, registerBeforeStep, registerTurnEnd } from "./steps";
import { registerCommand, registerTool } from "./tools";
import { registerEndpoint, registerSettingsCard } from "./web";

export interface Installation {
  executable: string;
  /** What the user loses while the plugin cannot start, if every conversation must be told. */
  whenDown(): string | undefined;
}

/** Starts the executable and registers what it offers. It never throws, since that would end DSH. */
export async function mount(ctx: Context, config: unknown, installation: Installation): Promise<void> {
  const child = new Child(installation.executable, config, callbacks(ctx));
  ctx.effect(() => () => child.stop());

  const late: Partial<Events> = {};
  const start = () => child.start().then((manifest) => register(recording(ctx, late), child, manifest));
  let started: Promise<void> | undefined = start();
  catchUp(ctx, started, late);

  /** Resolves to the reason if the plugin is down. Once mended, it starts without a restart of DSH. */
  async function whyDown(): Promise<string | undefined> {
    try {
      await (started ??= start());
      return undefined;
    } catch (error) {
      started = undefined;
      const loss = installation.whenDown();
      return (
        `could not start${loss ? `, so ${loss}` : ""}: ${messageOf(error)}. ` +
        `Correct its config or install it again; \`dsh plugin --profile PROFILE exec ${PLUGIN_NAME} doctor\` checks both.`
      );
    }
  }

  withService(ctx, "typert", "its page", (scope) =>
    registerEndpoint(scope, async (method, params, signal) => {
      const reason = await whyDown();
      if (reason) return { error: { code: "not-running", message: `${PLUGIN_NAME} ${reason}` } };
      return child
        .call("web/call", { method, params }, signal)
        .catch((error: unknown) => ({ error: { message: `${PLUGIN_NAME}: ${messageOf(error)}` } }));
    }),
  );

  const reason = await whyDown();
  if (!reason) return;
  report(reason);
  const told = new WeakSet<Agent>();
  attempt("its warning", () =>
    beforeEachStep(ctx, async (agent, step) => {
      const stillDown = step === 1 && (await whyDown());
      const loss = stillDown && installation.whenDown();
      if (!loss || told.has(agent)) return [];
      told.add(agent);
      return [{ summary: `${PLUGIN_NAME} could not start: ${loss}`, text: `${PLUGIN_NAME} ${stillDown}` }];
    }),
  );
}

function register(ctx: Context, child: Child, manifest: Manifest): void {
  const { tools = [], commands = [], prompts, settingsCard, methods } = manifest;
  const isGuarded = methods.includes("gate/open") ? registerGate(ctx, child) : () => false;
  if (methods.includes("tool/before")) registerBeforeTool(ctx, child, manifest.beforeToolNames, isGuarded);
  if (methods.includes("step/before")) registerBeforeStep(ctx, child);
  if (methods.includes("turn/end")) registerTurnEnd(ctx, child);
  if (methods.includes("sandbox/roots")) registerWritableRoots(ctx, child);
  if (prompts) withService(ctx, "systemPrompt", "its prompt", (scope) => registerPrompts(scope, child, prompts));
  if (settingsCard) withService(ctx, "settings", "its settings card", (scope) => registerSettingsCard(scope, settingsCard));
  for (const tool of tools) withService(ctx, "tools", `the tool ${tool.name}`, (scope) => registerTool(scope, child, tool));
  for (const command of commands) withService(ctx, "commands", `/${command.name}`, (scope) => registerCommand(scope, child, command));
}

/** Runs setUp whenever the service is there. Declaring it as required would end a DSH that lacks it. */
function withService(ctx: Context, service: keyof Services, what: string, setUp: (scope: Context) => void): void {
  ctx.inject([service], (scope) => attempt(what, () => setUp(scope)));
}

/** A name that another plugin has taken costs only the feature that wanted it. */
function attempt(what: string, setUp: () => void): void {
  try {
    setUp();
  } catch (error) {
    report(`${what} could not be registered: ${messageOf(error)}`);
  }
}
