// What newer versions of DSH have, on fakes: only 0.1.0-rc.8 can be installed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { callbacks } from "./callbacks";
import { registerBeforeTool } from "./guard";
import { readHistory, toMessage } from "./notices";
import { registerPrompts } from "./prompts";
import { registerWritableRoots } from "./roots";
import { describeCall, describeSession } from "./session";
import { registerSettingsCard } from "./web";

function fakeDsh(services: any = {}, starting: any = {}): any {
  const listeners: any = {};
  const disposers: (() => void)[] = [];
  return {
    listeners,
    disposers,
    get: (name: string, ready = true) => services[name] ?? (ready ? undefined : starting[name]),
    on: (name: string, listener: unknown) => (listeners[name] = listener),
    effect: (setUp: any) => disposers.push(setUp()),
  };
}

const answering = (answer: () => unknown): any => ({ ask: async () => answer(), hold: () => () => {} });
const agent: any = { session: { id: "s", header: { cwd: "/project" } } };
const { signal } = new AbortController();

test("a notice has a named source, a short summary and no undefined field", () => {
  const { source } = toMessage({ summary: "😀".repeat(100), text: "t" });
  assert.deepEqual(source, { kind: "plugin:test-plugin", form: "notice", summary: `${"😀".repeat(59)}…` });
});

test("history is read from whichever view of the log exists", () => {
  const [compacted, kept] = [1, 2].map((data) => toMessage({ summary: "s", text: "t", data }));
  const events = [
    { type: "turn/start", data: { turn: 1 } },
    { type: "user/message", data: compacted },
    { type: "turn/start", data: { turn: 2 } },
    { type: "user/message", data: kept },
  ];
  const deriveMessages = () => [{ id: "u", source: { kind: "user" } }, kept];
  const whole = { turn: 2, notices: [{ data: 1, turn: 1, visible: false }, { data: 2, turn: 2, visible: true }] };
  assert.deepEqual(readHistory({ events, deriveMessages } as any), whole);
  assert.deepEqual(readHistory({ snapshotEvents: () => events, deriveMessages } as any), whole);
  assert.deepEqual(readHistory({ deriveMessages } as any), { turn: 1, notices: [{ data: 2, turn: 1, visible: true }] });
});

test("the working directory can move while the workspace stays", () => {
  const { dir, workDir } = describeSession(fakeDsh({ workingDirectory: { get: () => "/project/sub" } }), agent);
  assert.deepEqual([dir, workDir], ["/project", "/project/sub"]);
});

test("a tool call needs no agent", () => {
  assert.equal(describeCall(fakeDsh(), { name: "t", callId: "c" } as any).session.id, "");
});

test("the default workspace is looked up, never created, and retried while pending", async () => {
  const ask = (services: object, starting = {}) => callbacks(fakeDsh(services, starting))["host/workspaces"]();
  const registry = (initializeDefault?: unknown) => ({ workspaceRegistry: { list: () => [], initializeDefault } });
  const none = { list: [], canGrantRoots: false };
  const found = registry(async () => ({ path: "/default" }));
  assert.deepEqual(await ask({}), none);
  assert.deepEqual(await ask(registry()), none);
  assert.deepEqual(await ask(registry(async (create: () => void) => create())), none);
  assert.deepEqual(await ask(found), { ...none, defaultPath: "/default" });
  assert.deepEqual(await ask({}, found), { ...none, defaultPending: true });
  assert.deepEqual(await ask(registry(() => Promise.reject(new Error("not ready")))), { ...none, defaultPending: true });
});

test("writable roots follow Go's list at each step, and end with the session or the plugin", async () => {
  const granted = new Set<string>();
  const registerWritableRoot = (_session: unknown, dir: string) => (granted.add(dir), () => granted.delete(dir));
  const dsh = fakeDsh({ sandboxPolicy: { resolve: () => ({ mode: "workspace-write" }), registerWritableRoot } });
  let roots: string[] | undefined;
  registerWritableRoots(dsh, answering(() => roots ?? assert.fail("Go is down")));
  async function step(next?: string[]) {
    roots = next;
    await dsh.listeners["agent/pre-step"]({ agent, step: 2, signal }, async () => ({ kind: "enter" }));
    return [...granted];
  }

  assert.deepEqual(await step(["/a", "/b"]), ["/a", "/b"]);
  assert.deepEqual(await step(["/b"]), ["/b"]);
  assert.deepEqual(await step(undefined), []);
  for (const end of [() => dsh.listeners["agent/disposed"]({ agent }), dsh.disposers[0]]) {
    await step(["/a"]);
    end();
    assert.equal(granted.size, 0);
  }
});

test("the prompt's variable is set even when Go fails", async () => {
  const dsh = fakeDsh();
  registerPrompts(dsh, answering(() => assert.fail("Go is down")), [{ name: "p", order: 1 }]);
  const assembly = { variables: {} };
  await dsh.listeners["system-prompt/assemble"](assembly, { agent }, async () => assembly);
  assert.deepEqual(assembly.variables, { test_plugin_0: "" });
});

test("other listeners' decisions on a tool call pass through", async () => {
  const dsh = fakeDsh();
  registerBeforeTool(dsh, answering(() => ({ notices: [{ summary: "s", text: "t" }] })), undefined, () => true);
  const exec = { name: "apply_patch", agent, signal };
  assert.deepEqual(await dsh.listeners["tools/pre-execute"](exec, async () => ({ kind: "cancel" })), { kind: "cancel" });
  const after = await dsh.listeners["tools/post-execute"](exec, {}, async () => ({ kind: "block", additionalContexts: ["theirs"] }));
  assert.deepEqual([after.kind, after.additionalContexts[0], after.additionalContexts.length], ["block", "theirs", 2]);
});

test("a call that cannot be checked is denied only where the plugin guards", async () => {
  for (const guarded of [true, false]) {
    const dsh = fakeDsh();
    registerBeforeTool(dsh, answering(() => assert.fail("Go is down")), undefined, () => guarded);
    const { kind } = await dsh.listeners["tools/pre-execute"]({ name: "write", agent, signal }, async () => ({ kind: "allow" }));
    assert.equal(kind, guarded ? "deny" : "allow");
  }
});

test("settings without namespaces get no card", () => {
  assert.doesNotThrow(() => registerSettingsCard(fakeDsh({ settings: {} }), "key"));
});
