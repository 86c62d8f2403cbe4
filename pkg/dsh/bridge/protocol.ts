/** What crosses the pipe. The Go types of the same names in pkg/dsh explain each field. */

export const PROTOCOL_VERSION = 1;

export interface Manifest {
  protocol: number;
  tools?: { name: string; description: string; parameters: object; returnsText: boolean }[];
  commands?: { name: string; description: string; hint?: string }[];
  prompts?: { name: string; order: number; context?: boolean }[];
  settingsCard?: string;
  beforeToolNames?: string[];
  methods: string[];
}

export interface Session {
  id: string;
  dir: string;
  workDir: string;
  subagent: boolean;
  preset: string;
  sandbox: string;
  canGrantRoots: boolean;
}

export interface Call {
  session: Session;
  id: string;
  tool: string;
}

export interface Notice {
  summary: string;
  text: string;
  data?: unknown;
}

export interface Decision {
  deny?: string;
  notices?: Notice[];
}

export interface Plan {
  watch?: string[];
  review?: string[];
}

export interface Stop {
  retry?: Notice;
  keep?: boolean;
  fail?: string;
}

export interface Verdict {
  /** UTF-16 units of the block that may be shown. */
  clear: number;
  done?: boolean;
  stop?: Stop;
}

export interface Completion {
  sessionId: string;
  provider?: string;
  model?: string;
  system: string;
  prompt: string;
  maxTokens: number;
}

export interface Workspaces {
  list: { id: string; path: string; title: string }[];
  defaultPath?: string;
  defaultPending?: boolean;
  canGrantRoots: boolean;
}

export interface History {
  turn: number;
  notices: { data: unknown; turn: number; visible: boolean }[];
}

/** The calls that Go answers. */
export interface Methods {
  initialize(params: { config: unknown }): Manifest;
  ping(params: object): object;
  "tool/run"(params: { call: Call; arguments: unknown }): unknown;
  "tool/before"(params: { call: Call; arguments: unknown }): Decision;
  "command/run"(params: { session: Session; name: string; input: string }): string;
  "prompt/texts"(params: Session): string[];
  "web/call"(params: { method: unknown; params: unknown }): object;
  "step/before"(params: Session): Notice[] | null;
  "turn/end"(params: Session): Notice[] | null;
  "sandbox/roots"(params: Session): string[] | null;
  "gate/open"(params: { response: number; session: Session }): Plan;
  "gate/feed"(params: { response: number; block: number; kind: string; tool: string; text: string; last: boolean }): Verdict;
  "gate/close"(params: { response: number; finished: boolean; blocks: { kind: string; text: string }[] }): object;
}

export type Params<M extends keyof Methods> = Parameters<Methods[M]>[0];
export type Result<M extends keyof Methods> = ReturnType<Methods[M]>;

/** The calls that Go makes. */
export interface Callbacks {
  "host/approve"(params: { call: Call; reason: string }, signal: AbortSignal): Promise<string>;
  "host/complete"(params: Completion, signal: AbortSignal): Promise<string>;
  "host/workspaces"(): Promise<Workspaces>;
  "host/history"(params: { sessionId: string }): History;
}
