// Reads and parses a folder of rule files with the calls that OMP's own discovery makes.
import { cpuTime, drive } from "../driver.ts";
import { load, type Rule } from "./peer.ts";

type Transform = (name: string, text: string, path: string, source: unknown) => Rule | null;

const { loadFilesFromDir, discoverRuleFromMarkdown } = await load<{
  discoverRuleFromMarkdown: Transform;
  loadFilesFromDir: (
    context: object,
    dir: string,
    provider: string,
    level: string,
    options: { extensions: string[]; transform: Transform },
  ) => Promise<{ items: Rule[] }>;
}>("discovery/helpers");

await drive(async (dir: string) => {
  const [cpu, wall] = [cpuTime(), performance.now()];
  const { items } = await loadFilesFromDir({}, dir, "native", "project", {
    extensions: ["md", "mdc"],
    transform: discoverRuleFromMarkdown,
  });
  return { rules: items.length, cpu: cpuTime() - cpu, wall: Math.round((performance.now() - wall) * 1e6) };
});
