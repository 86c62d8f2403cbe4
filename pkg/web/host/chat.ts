import type { ComponentType } from "react";
import { optionalService, type Context, type Feature } from "./context.ts";
import { clearDiscardedAnswers, type EventRegistry } from "./discards.ts";
import { addToSlot } from "./slots.ts";
import { addStyles } from "./styles.ts";

/** A notice that the plugin's Go side put into a conversation. */
export interface ChatNotice<Data> {
  summary: string;
  /** What the model was sent. */
  text: string;
  data: Data;
}

export interface ChatRowProps<Data> {
  node: { data: ChatNotice<Data> };
}

interface SessionEvent {
  type: string;
  seq: number;
  surfaceOp?: unknown;
  data: { id?: string; content?: { text?: string }[]; source?: { kind?: string; summary?: string; data?: unknown } };
}

interface NodeContext {
  key: string;
  id: string;
  state: unknown;
  start?: { event: SessionEvent; location: unknown };
}

/**
 * Draws the plugin's notices with `row`, in place of DSH's "Context injection" row.
 * A notice whose data `accepts` refuses keeps DSH's row.
 */
export function chatRows<Data>(accepts: (data: unknown) => data is Data, row: ComponentType<ChatRowProps<Data>>): Feature[] {
  const kind = `${PLUGIN_NAME}-notice`;
  const setup = (ctx: Context, events: EventRegistry): void => {
    addToSlot(ctx, { name: "conversation.chat.node", key: kind }, row);
    clearDiscardedAnswers(ctx, events);
    events.register(nodeDefinition(kind, accepts));
    // DSH has no way to withdraw its own row. Ours is placed right after it, and so can hide it.
    addStyles(ctx, `[data-chat-flow-kind="context"]:has(+ [data-chat-flow-kind="${kind}"]) { display: none; }`);
  };
  // DSH 0.1.2 moved the registry.
  return [
    {
      name: "chat rows",
      needs: ["conversationEvents"],
      setup(ctx) {
        if (!optionalService<{ events?: EventRegistry }>("uiConversation")?.events) setup(ctx, ctx.get("conversationEvents") as EventRegistry);
      },
    },
    {
      name: "chat rows",
      needs: ["uiConversation"],
      setup(ctx) {
        const { events } = ctx.get("uiConversation") as { events?: EventRegistry };
        if (events) setup(ctx, events);
      },
    },
  ];
}

function nodeDefinition(kind: string, accepts: (data: unknown) => boolean): object {
  const isOurs = ({ type, surfaceOp, data }: SessionEvent): boolean =>
    type === "user/message" && surfaceOp === "append" && data.source?.kind === `plugin:${PLUGIN_NAME}` && accepts(data.source.data);
  return {
    kind,
    target: "chat",
    match: (event: SessionEvent) => (isOurs(event) ? { id: String(event.data.id), role: "start" } : null),
    start: (_: NodeContext, { event }: { event: SessionEvent }): ChatNotice<unknown> => ({
      summary: event.data.source?.summary ?? "",
      text: (event.data.content ?? []).map((block) => block.text ?? "").join("\n"),
      data: event.data.source?.data,
    }),
    update: ({ state }: NodeContext) => state,
    buildViewNode: ({ key, id, state, start }: NodeContext) =>
      start ? { key, kind, id, target: "chat", anchorSeq: start.event.seq + 0.001, location: start.location, visibility: "visible", data: state } : null,
  };
}
