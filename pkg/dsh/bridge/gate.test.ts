// Streams that the DeepSeek adapter never produces, but other adapters and failures do.
import assert from "node:assert/strict";
import { test } from "node:test";
import { registerGate } from "./gate";

/** A child that stops at "BAD", and holds back a trailing "B" or "BA". */
function rig(plan: object) {
  const calls: any[] = [];
  const texts = new Map<number, string>();
  const state = { down: false };
  const connection = {
    async call(method: string, params: any) {
      if (state.down) throw new Error("down");
      calls.push({ method, ...params });
      if (method !== "gate/feed") return plan;
      const text = (texts.get(params.block) ?? "") + params.text;
      texts.set(params.block, text);
      if (text.includes("BAD")) return { clear: 0, stop: { retry: { summary: "bad", text: "No." } } };
      return { clear: params.kind === "tool-call" ? 0 : (params.last ? text : text.replace(/BA?$|[\ud800-\udbff]$/, "")).length };
    },
  };
  const agent = { session: { id: "s", header: { cwd: "/w" } } };
  const listeners: any = {};
  const ctx = { on: (name: string, listener: unknown) => (listeners[name] = listener), get: (name: string) => (name === "agents" ? { get: () => agent } : undefined) };
  const isGuarded = registerGate(ctx as any, { persist: (work: any) => work(connection), hold: () => () => {} } as any);

  async function pass(chunks: object[], options: object = { sessionId: "s" }) {
    const out = [];
    for await (const chunk of listeners["llm/stream"](options, () => ReadableStream.from(chunks))) out.push(chunk);
    return out;
  }
  return { pass, calls, state, guarded: () => isGuarded(agent as any), feeds: () => calls.filter((call) => call.method === "gate/feed") };
}

const WATCH_ALL = { watch: ["text", "tool-call"] };
const start = (index: number, blockType = "text") => ({ type: "block-start", index, blockType });
const delta = (index: number, text: string) => ({ type: "text-delta", index, text });
const end = (index: number, text: string) => ({ type: "block-end", index, block: { type: "text", text } });
const finish = { type: "finish", reason: { kind: "stop" }, replayState: { opaque: 1 } };
const call = (index: number, args: string) => [
  start(index, "tool-call"),
  { type: "tool-call-delta", index, id: "c", argumentsDelta: args },
  { type: "block-end", index, block: { type: "tool-call", id: "c", name: "write", arguments: args } },
];

test("with nothing to watch, no delta is sent to Go", async () => {
  const { pass, calls } = rig({});
  const chunks = [start(0), delta(0, "BAD"), end(0, "BAD"), finish];
  assert.deepEqual(await pass(chunks), chunks);
  assert.deepEqual(calls.map((one) => one.method), ["gate/open", "gate/close"]);
});

test("calls with any purpose, or without a session, pass no gate", async () => {
  const { pass, calls } = rig(WATCH_ALL);
  const chunks = [start(0), delta(0, "BAD"), end(0, "BAD"), finish];
  assert.deepEqual(await pass(chunks, { sessionId: "s", purpose: "something-new" }), chunks);
  assert.deepEqual(await pass(chunks, {}), chunks);
  assert.deepEqual(calls, []);
});

test("blocks keep their order around a tool call, and finish is forwarded whole", async () => {
  const chunks = [start(0), delta(0, "a"), end(0, "a"), ...call(1, "{}"), start(2), delta(2, "b"), end(2, "b"), finish];
  assert.deepEqual(await rig(WATCH_ALL).pass(chunks), chunks);
});

test("text that only the end of a block brings is checked", async () => {
  for (const streamed of ["", "fine", "something else"]) {
    const out = await rig(WATCH_ALL).pass([start(0), delta(0, streamed), end(0, "fine BAD"), finish]);
    assert.doesNotMatch(JSON.stringify(out), /BAD/);
    assert.equal(out.at(-1).reason.failure.code, "TEST_PLUGIN_INTERRUPT");
  }
});

test("a tool call whose name comes last is checked under that name", async () => {
  const { pass, feeds } = rig(WATCH_ALL);
  assert.deepEqual((await pass([...call(0, "BAD"), finish])).map((chunk) => chunk.type), ["finish"]);
  assert.deepEqual(feeds().map((feed) => feed.tool), ["write"]);
});

test("a tool call reaches Go by lines, and is cut at the end of the offending one", async () => {
  const { pass, feeds } = rig(WATCH_ALL);
  const long = "x".repeat(300);
  const pieces = ["a", "b\\", "nc", long, "B", "AD", ";\\n", "never read\\n"];
  const out = await pass([start(0, "tool-call"), ...pieces.map((argumentsDelta) => ({ type: "tool-call-delta", index: 0, id: "c", name: "write", argumentsDelta })), finish]);
  assert.deepEqual(feeds().map((feed) => feed.text), ["ab\\nc", long, "BAD;\\n"]);
  assert.deepEqual(out.map((chunk) => chunk.reason.failure.code), ["TEST_PLUGIN_INTERRUPT"]);
});

test("a failed request shows nothing of what was held", async () => {
  const failed = { type: "finish", reason: { kind: "error", failure: { code: "NET", message: "cut" } } };
  assert.deepEqual(await rig(WATCH_ALL).pass([start(0), delta(0, "a BA"), ...call(1, "{}"), failed]), [start(0), delta(0, "a "), failed]);
});

test("a surrogate pair split between deltas reaches Go whole", async () => {
  const { pass, feeds } = rig(WATCH_ALL);
  await pass([start(0), delta(0, "a\ud83d"), delta(0, "\ude00"), end(0, "a😀"), finish]);
  assert.deepEqual(feeds().map((feed) => feed.text), ["a", "😀", ""]);
});

test("while Go is down, only a conversation known to have nothing to watch goes on", async () => {
  const chunks = [start(0), delta(0, "a"), end(0, "a"), finish];
  for (const [plan, outcome] of [[{}, "stop"], [WATCH_ALL, "error"]] as const) {
    const { pass, state, guarded } = rig(plan);
    assert.equal(guarded(), true);
    await pass(chunks);
    state.down = true;
    assert.equal((await pass(chunks)).at(-1).reason.kind, outcome);
    assert.equal(guarded(), outcome === "error");
  }
});
