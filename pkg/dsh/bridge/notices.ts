import { randomUUID } from "node:crypto";
import type { Agent, Message, Session } from "./dsh";
import type { History, Notice } from "./protocol";

// Newer DSH refuses to store the bare kind "plugin".
const SOURCE_KIND = `plugin:${PLUGIN_NAME}`;
const MAX_SUMMARY = 120;

export function toMessage({ summary, text, data }: Notice): Message {
  const short = summary.length <= MAX_SUMMARY ? summary : `${summary.slice(0, MAX_SUMMARY - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
  return {
    id: randomUUID(),
    role: "user",
    content: [{ type: "text", text }],
    // DSH refuses to log a field that is undefined.
    source: { kind: SOURCE_KIND, form: "notice", summary: short, ...(data === undefined ? {} : { data }) },
  };
}

/** Puts a notice in the history at once, without asking the model for an answer. */
export function append(agent: Agent, notice: Notice): void {
  agent.session.append("user/message", toMessage(notice), { surfaceOp: "append" });
}

interface Trace {
  eventsRead: number;
  turn: number;
  notices: { message: Message; turn: number }[];
}

const traces = new WeakMap<Session, Trace>();

function hasOurData({ source }: Message): boolean {
  return source.kind === SOURCE_KIND && source.data !== undefined;
}

export function readHistory(session: Session): History {
  const visible = session.deriveMessages().filter(hasOurData);
  const events = session.snapshotEvents?.() ?? session.events;
  if (!events) return historyWithoutLog(session);

  const trace = traces.get(session) ?? { eventsRead: 0, turn: 0, notices: [] };
  traces.set(session, trace);
  for (const { type, data } of events.slice(trace.eventsRead)) {
    if (type === "turn/start") trace.turn = (data as { turn: number }).turn;
    if (type === "user/message" && hasOurData(data as Message)) trace.notices.push({ message: data as Message, turn: trace.turn });
  }
  trace.eventsRead = events.length;

  const visibleIds = new Set(visible.map((message) => message.id));
  return {
    turn: trace.turn,
    notices: trace.notices.map(({ message, turn }) => ({ data: message.source.data, turn, visible: visibleIds.has(message.id) })),
  };
}

/** Where DSH hides its log, the user's messages stand in for turns, and compacted notices are forgotten. */
function historyWithoutLog(session: Session): History {
  const history: History = { turn: 0, notices: [] };
  for (const message of session.deriveMessages()) {
    if (message.source.kind === "user") history.turn++;
    if (hasOurData(message)) history.notices.push({ data: message.source.data, turn: history.turn, visible: true });
  }
  return history;
}
