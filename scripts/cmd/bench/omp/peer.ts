// The parts of OMP that the drivers use. It is installed only for the benchmark, so its types
// are stated here.

export interface Rule {
  name: string;
  condition?: string[];
}

export interface MatchContext {
  source: "text" | "thinking" | "tool";
  toolName?: string;
  filePaths?: string[];
}

export interface Manager {
  addRule(rule: Rule): boolean;
  checkDelta(delta: string, context: MatchContext): Rule[];
  checkSnapshot(textSoFar: string, context: MatchContext): Rule[];
  checkAstSnapshot(text: string, context: MatchContext): Promise<Rule[]>;
  markInjected(rules: Rule[]): void;
  resetBuffer(): void;
}

/** Imports a module of OMP, such as "export/ttsr". */
export function load<Module>(path: string): Promise<Module> {
  return import(`@oh-my-pi/pi-coding-agent/${path}`) as Promise<Module>;
}

const { TtsrManager } = await load<{ TtsrManager: new () => Manager }>("export/ttsr");
const { buildRuleFromMarkdown, createSourceMeta } = await load<{
  buildRuleFromMarkdown(name: string, text: string, path: string, source: unknown): Rule;
  createSourceMeta(provider: string, path: string, level: string): unknown;
}>("discovery/helpers");

/** Parses one rule file as OMP does. */
export function parseRule(path: string, text: string): Rule {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return buildRuleFromMarkdown(name, text, path, createSourceMeta("native", path, "project"));
}

/** OMP's own built-in rules. */
export async function builtinRules(): Promise<Rule[]> {
  const { BUILTIN_RULE_SOURCES } = await load<{
    BUILTIN_RULE_SOURCES: { name: string; content: string }[];
  }>("discovery/builtin-rules/index");
  return BUILTIN_RULE_SOURCES.map(({ name, content }) => parseRule(`${name}.md`, content));
}

/** OMP's matcher, with every one of rules accepted. */
export function newManager(rules: Rule[]): Manager {
  const manager = new TtsrManager();
  for (const rule of rules) {
    if (!manager.addRule(rule)) throw new Error(`OMP refused the rule ${rule.name}`);
  }
  return manager;
}
