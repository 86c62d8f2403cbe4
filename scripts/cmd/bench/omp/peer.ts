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
  checkDelta(delta: string, context: MatchContext, options: { final: boolean }): Rule[];
  checkSnapshot(textSoFar: string, context: MatchContext, options: { final: boolean }): Rule[];
  interruptsToolStream(toolName: string): boolean;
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

// OMP checks a tool call four times a second at most, and a model sends some 50 deltas in one.
const deltasBetweenToolChecks = 13;

/**
 * Makes the checks that an OMP session makes of one streamed block. It leaves out the session's
 * parsing of a tool call's partial JSON, and reports false if giveUp ended it early.
 */
export function streamBlock(manager: Manager, context: MatchContext, deltas: string[], giveUp = () => false): boolean {
  const isTool = context.source === "tool";
  const watched = !isTool || manager.interruptsToolStream(context.toolName ?? "");
  let text = "";
  let checkedAt = 0;
  let lineEnded = false;
  // The text is clean, but OMP takes the end of a delta for the end of the block.
  const check = (delta: string, final: boolean) =>
    manager.markInjected(isTool ? manager.checkSnapshot(text, context, { final }) : manager.checkDelta(delta, context, { final }));
  for (const [index, delta] of deltas.entries()) {
    text += delta;
    lineEnded ||= delta.includes("\n");
    if (watched && (!isTool || index === 0 || (lineEnded && index - checkedAt >= deltasBetweenToolChecks))) {
      check(delta, false);
      checkedAt = index;
      lineEnded = false;
    }
    if (index % 64 === 63 && giveUp()) return false;
  }
  check("", true);
  return true;
}
