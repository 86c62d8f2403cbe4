import type { Context } from "./context.ts";

// Plugins of different releases can share a page, so each gets the kit's classes under its own name.
const prefix = (): string => `${PLUGIN_NAME}-kit-`;

/** The class attribute for the kit's own classes. */
export function kit(...names: (string | false | undefined)[]): string {
  return names.flatMap((name) => (name ? [prefix() + name] : [])).join(" ");
}

/** Adds a style sheet for as long as the plugin is loaded. `.kit-x` selects the kit's class `x`. */
export function addStyles(ctx: Context, css: string): void {
  ctx.effect(() => {
    const sheet = document.createElement("style");
    sheet.textContent = css.replaceAll(".kit-", `.${prefix()}`);
    document.head.append(sheet);
    return () => sheet.remove();
  });
}
