// Each shape that a newer DSH has, on a fake. web_test.go covers the installable version for real.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chatRows } from "./chat.ts";
import { startFeatures } from "./context.ts";
import { clearDiscardedAnswers } from "./discards.ts";
import { startPicking } from "./folders.ts";
import { currentSession, openSession } from "./sessions.ts";
import { addToPluginRow } from "./slots.ts";
import { workspaceRows } from "./workspace-rows.ts";

const store = (value: any) => ({ getSnapshot: () => value, subscribe: () => () => {} });
const nothing = () => null;

/** A DSH with these services and declared slots. Like the real one, it refuses an undeclared slot. */
function fakeDSH(extra: Record<string, any>, declared: string[] = []) {
  const entries: any[] = [];
  const slots = {
    inject: (name: string, register: () => void) => declared.includes(name) && register(),
    register(entry: any) {
      assert.ok(declared.includes(entry.name));
      entries.push(entry);
      return () => {};
    },
  };
  const services: Record<string, any> = { slots, connection: {}, locale: {}, sessions: {}, workspaces: {}, ...extra };
  const ctx: any = {
    get: (name: string) => services[name],
    inject: (names: string[], run: (scope: any) => void) => names.every((name) => name in services) && run(ctx),
    effect() {},
  };
  startFeatures(ctx, []);
  return { ctx, entries };
}

test("0.1.2: the picker and connectWorkspace are on uiWorkspace", async () => {
  const opened: string[] = [];
  fakeDSH({
    sessions: { open: (id: string) => opened.push(id) },
    uiWorkspace: { pickDirectory: async () => "/picked", connectWorkspace: async (id: string) => `session in ${id}` },
  });
  assert.deepEqual(await startPicking(), { picked: "/picked" });
  await openSession("w1");
  assert.deepEqual(opened, ["session in w1"]);
});

test("0.1.2: browsing is on uiWorkspace, and starts at home when the typed path is no folder", async () => {
  const listDirectory = async (path?: string) => (path ? Promise.reject(new Error("missing")) : { path: "/home" });
  fakeDSH({ uiWorkspace: { pickDirectory: () => Promise.reject(new Error("no chooser")), listDirectory } });
  assert.deepEqual(await startPicking("/ho"), { browse: { path: "/home" } });
});

test("a chooser that fails is reported, not the browsing that DSH does not offer", async () => {
  const fail = (message: string) => () => Promise.reject(new Error(message));
  fakeDSH({ workspaces: { pickDirectory: fail("chooser crashed"), listDirectory: fail("unavailable") } });
  await assert.rejects(startPicking(), /chooser crashed/);
});

test("0.1.2: chat rows register with uiConversation.events, once", () => {
  for (const keepsOldName of [false, true]) {
    const kinds: string[] = [];
    const events = { register: (definition: any) => kinds.push(definition.kind) };
    const { ctx } = fakeDSH({ uiConversation: { events }, ...(keepsOldName && { conversationEvents: events }) });
    startFeatures(ctx, chatRows((data): data is object => data !== undefined, nothing));
    assert.deepEqual(kinds, ["test-plugin-notice"]);
  }
});

test("discarded answers are cleared also when DSH's chat loads last, until the plugin is unloaded", () => {
  const definitions: any[] = [];
  let changed = () => {};
  let unload = () => {};
  const events: any = { entries: () => definitions, subscribe: (listener: any) => ((changed = listener), () => {}) };
  clearDiscardedAnswers({ effect: (setup: any) => (unload = setup()) } as any, events);

  const answer = { kind: "assistant-step", update: (_: any, match: any) => match.event.type };
  definitions.push(answer);
  changed();
  const finishWith = (code: string) => answer.update({}, { event: { type: "assistant/chunk", data: { chunk: { reason: { failure: { code } } } } } });
  assert.equal(finishWith("TEST_PLUGIN_INTERRUPT"), "llm/retry");
  assert.equal(finishWith("RATE_LIMIT"), "assistant/chunk");
  unload();
  assert.equal(finishWith("TEST_PLUGIN_INTERRUPT"), "assistant/chunk");
});

test("0.1.6: the open conversation is the one that the main view retains", () => {
  const byId = { a: { id: "a", retainedBy: { mainView: 0 } }, b: { id: "b", retainedBy: { mainView: 1 } }, c: { id: "c" } };
  fakeDSH({ sessions: { list: store({ byId }) } });
  assert.equal(currentSession()?.id, "b");
  fakeDSH({ sessions: { list: store({ byId: { a: byId.a } }) } });
  assert.equal(currentSession(), undefined);
});

test("0.1.7: the plugin's row is on the Plugins page", () => {
  const { ctx, entries } = fakeDSH({}, ["plugins.row.config"]);
  addToPluginRow(ctx, { card: nothing, page: nothing });
  assert.deepEqual(entries, [{ name: "plugins.row.config", key: `${PACKAGE_NAME}#test-plugin` }]);
});

test("0.1.7: workspace rows are matched by key, whatever their order", () => {
  const rows = ["w2", "gone", "w1"].map((id) => ({ dataset: { rowKey: `workspace:${id}` } }));
  const page: any = { querySelectorAll: (selector: string) => (selector.includes("data-row-key") ? rows : []) };
  const [w1, w2]: any[] = [{ workspaceId: "w1" }, { workspaceId: "w2" }];
  assert.deepEqual(workspaceRows(page, [w1, w2]), [
    [rows[0], w2],
    [rows[2], w1],
  ]);
});
