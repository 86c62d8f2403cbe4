/** The module that DSH loads. It imports nothing from DSH, and detects features, never versions. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Context } from "./dsh";
import { mount } from "./plugin";

export const name = PLUGIN_NAME;

export function apply(ctx: Context, config: unknown): Promise<void> {
  const file = PLUGIN_NAME + (process.platform === "win32" ? ".exe" : "");
  return mount(ctx, config, {
    executable: fileURLToPath(new URL(`../bin/${process.platform}-${process.arch}/${file}`, import.meta.url)),
    whenDown,
  });
}

function whenDown(): string | undefined {
  try {
    const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")) as { bridge?: { whenDown?: string } };
    return manifest.bridge?.whenDown;
  } catch {
    // The package was removed under a running DSH.
    return undefined;
  }
}
