import { addToSlot, start, type Context } from "@dsh-go/web";
import { ComposerButton, RowButtons } from "./buttons.tsx";
import { addMentions } from "./mentions.ts";
import { OpenedDialog } from "./opened.tsx";
import { SettingsPage } from "./settings.tsx";
import styles from "./styles.css";

export { inject } from "@dsh-go/web";

export function apply(ctx: Context): void {
  start(ctx, {
    styles,
    features: [
      { name: "dialog", setup: (scope) => addToSlot(scope, { name: "shell.overlay" }, OpenedDialog) },
      { name: "row buttons", setup: (scope) => addToSlot(scope, { name: "shell.overlay", id: `${PLUGIN_NAME}-rows` }, RowButtons) },
      { name: "composer button", setup: (scope) => addToSlot(scope, { name: "conversation.input.left" }, ComposerButton) },
      { name: "settings", setup: (scope) => addToSlot(scope, { name: "settings.section", order: 60, label: () => "workspace+" }, SettingsPage) },
      { name: "mentions", needs: ["inputTriggers"], setup: addMentions },
    ],
  });
}
