import { addToSlot, start, type Context } from "@dsh-go/web";
import { Launcher, Panel } from "./panel.tsx";
import styles from "./styles.css";

export { inject } from "@dsh-go/web";

export function apply(ctx: Context): void {
  start(ctx, {
    styles,
    features: [
      { name: "launcher", setup: (scope) => addToSlot(scope, { name: "sidebar.footer.action" }, Launcher) },
      { name: "cockpit", setup: (scope) => addToSlot(scope, { name: "shell.overlay" }, Panel) },
    ],
  });
}
