#!/usr/bin/env node
// The package's `bin`. npm allows one file there, and a bundle holds one executable per platform.
import { spawnSync } from "node:child_process";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

const platform = `${process.platform}-${process.arch}`;
const suffix = process.platform === "win32" ? ".exe" : "";
const executable = fileURLToPath(new URL(`../bin/${platform}/${PLUGIN_NAME}${suffix}`, import.meta.url));

const { error, signal, status } = spawnSync(executable, process.argv.slice(2), { stdio: "inherit" });
if (error) {
  process.stderr.write(`${PLUGIN_NAME}: ${error.message}. Install a bundle that was built for ${platform}.\n`);
}
process.exitCode = signal ? 128 + constants.signals[signal] : (status ?? 1);
