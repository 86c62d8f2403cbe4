import { createElement, type ComponentType } from "react";
import { Boundary } from "../ui/boundary.ts";
import { guarded, type Context } from "./context.ts";

/** The list slots that our pages use. Every supported DSH has them. */
export type ListSlot = "shell.overlay" | "sidebar.footer.action" | "settings.section" | "settings.plugins.tab" | "conversation.input.left";

export type KeyedSlot = "conversation.chat.node" | "settings.plugin.item" | "plugins.row.config";

export type SlotEntry =
  | { name: ListSlot; id?: string; order?: number; label?: () => string }
  | { name: KeyedSlot; key: string };

interface Slots {
  inject(name: string, register: () => () => void): unknown;
  register(entry: object, component: unknown): () => void;
}

/** Shows a component in a slot, once DSH declares it. A list entry's id defaults to the plugin's name. */
export function addToSlot<Props extends object>(ctx: Context, entry: SlotEntry, component: ComponentType<Props>): void {
  const slots = ctx.get("slots") as Slots;
  const options = "key" in entry ? entry : { id: PLUGIN_NAME, ...entry };
  const contained = (props: Props) => createElement(Boundary, { what: entry.name }, createElement(component, props));
  slots.inject(entry.name, () => guarded(entry.name, () => slots.register(options, contained)) ?? (() => {}));
}

/**
 * Shows a plugin's page on its own row. Before DSH 0.1.7 that is a list item under "Plugin
 * configuration", which draws its own frame; from then on the Plugins page frames it.
 */
export function addToPluginRow(ctx: Context, views: { card: ComponentType; page: ComponentType }): void {
  addToSlot(ctx, { name: "settings.plugin.item", key: PLUGIN_NAME }, views.card);
  addToSlot(ctx, { name: "plugins.row.config", key: `${PACKAGE_NAME}#${PLUGIN_NAME}` }, views.page);
}
