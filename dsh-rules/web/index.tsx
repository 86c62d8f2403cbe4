import { addToPluginRow, addToSlot, chatRows, start, type Context } from "@dsh-go/web";
import { ChatRow, isRulesNotice } from "./chat-row.tsx";
import { PluginCard, RulesPage } from "./page.tsx";
import styles from "./styles.css";
import { currentText } from "./text/index.ts";

export { inject } from "@dsh-go/web";

export function apply(ctx: Context): void {
  const tab = { name: "settings.plugins.tab", order: 50, label: () => currentText().title } as const;
  start(ctx, {
    styles,
    features: [
      { name: "Rules tab", setup: (scope) => addToSlot(scope, tab, RulesPage) },
      { name: "plugin row", setup: (scope) => addToPluginRow(scope, { card: PluginCard, page: RulesPage }) },
      ...chatRows(isRulesNotice, ChatRow),
    ],
  });
}
