// The methods of internal/page, and the shapes of their answers.
import { mutation, query, type Language } from "@dsh-go/web";

export type Mode = "always" | "prose-only" | "tool-only" | "never";
export type Activation = "always" | "glob" | "rulebook" | "manual" | "stream";
export type State = "fired" | "never-fired" | "standing" | "off";
export type Reason =
  | "disabled"
  | "disabled-in-profile"
  | "disabled-in-file"
  | "builtins-off"
  | "agent-filter"
  | "shadowed"
  | "duplicate"
  | "no-trigger"
  | "stream-off"
  | "unusable-scope"
  | "empty"
  | "unreadable"
  | "judge-off"
  | "plugin-off";

/** What Go has worded, in each language. */
export type Worded = Record<Language, string>;

export interface Row {
  name: string;
  provider: string;
  /** Shortened for display; absent for a built-in. */
  path?: string;
  description?: string;
  activation: Activation;
  globs?: string[];
  mode?: Mode;
  state: State;
  reason?: Reason;
  /** The file that shadows this rule or has the same text, or why this one is unreadable. */
  cause?: Worded;
  overBudget?: boolean;
  warnings?: Worded[];
  here: number;
  elsewhere: number;
  /** Whether the name leads to this rule, so that the editor can open it. */
  opens: boolean;
  builtIn?: { language: string; on: boolean; override: Mode | "" };
}

export interface Share<Key extends string = string> {
  key: Key;
  count: number;
}

export interface Audit {
  found: number;
  inForce: number;
  off: number;
  neverFired: number;
  here: number;
  elsewhere: number;
  bySource: Share[];
  byState: Share<State>[];
  byTrigger: Share<Activation>[];
  ranking: { name: string; here: number; elsewhere: number }[];
  cost: { always: number; bytes: number; tokens: number };
}

export interface Overview {
  audit: Audit;
  rules: Row[];
  skipped?: { path: string; why: Worded }[];
  notices?: Worded[];
}

export interface RuleField {
  key: string;
  kind: "text" | "list" | "choice";
  options?: string[];
  values: string[];
}

export interface Sample {
  source: "text" | "thinking" | "tool";
  tool: string;
  path: string;
  text: string;
}

export interface RuleDocument {
  /** Empty for a rule that is not written yet. */
  name: string;
  path: string;
  revision: string;
  body: string;
  fields: RuleField[];
  readOnly: boolean;
  /** A kind of output that the rule watches, for the tester to start from. */
  sample: Sample;
}

/** Only what the user touched. An empty list removes its line. */
export interface Edits {
  fields: Record<string, string[]>;
  body?: string;
}

export type Verdict =
  | "invalid"
  | "no-trigger"
  | "interrupt"
  | "deny"
  | "remind"
  | "judge"
  | "undecided"
  | "no-match"
  | "out-of-scope"
  | "go-version"
  | "attach"
  | "no-attach"
  | "always"
  | "rulebook"
  | "manual";

export interface Trial {
  verdict: Verdict;
  matches: number;
  /** The sample's text, cut where the matches begin and end. */
  pieces?: { text: string; match?: boolean }[];
  problems?: { field: string; message: Worded; fault: boolean }[];
}

/** DSH's id for a workspace. Empty means the user's rules and the built-ins alone. */
interface InWorkspace {
  workspace: string;
}
type Named = InWorkspace & { name: string };

export const overview = query<InWorkspace, Overview>("overview");
export const readRule = query<Named, RuleDocument>("read");
export const tryRule = query<Named & Edits & { sample: Sample }, Trial>("try");
export const createRule = mutation<Named & Edits & { scope: "project" | "global" }>("create");
export const saveRule = mutation<Named & Edits & { revision: string }>("save");
export const deleteRule = mutation<Named & { revision: string }, { token: string }>("delete");
export const restoreRule = mutation<InWorkspace & { token: string }>("restore");
export const switchRules = mutation<{ names: string[]; on: boolean }>("switch");
export const overrideMode = mutation<{ names: string[]; mode: Mode | "" }>("mode");
