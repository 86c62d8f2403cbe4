/**
 * The parts of DSH that the bridge touches, across versions: what only some versions have is
 * optional. They are declared here because no one version's types describe the others.
 */

export interface ContentBlock {
  type: string;
  text?: string;
  id?: string;
  name?: string;
  arguments?: string;
}

export interface Message {
  id: string;
  role: string;
  content: ContentBlock[];
  source: { kind: string; form?: string; summary?: string; data?: unknown };
}

export interface Failure {
  code: string;
  message: string;
}

export type Chunk =
  | { type: "block-start"; index: number; blockType: string }
  | { type: "text-delta" | "reasoning-delta"; index: number; text: string }
  | { type: "tool-call-delta"; index: number; id: string; name?: string; argumentsDelta: string }
  | { type: "block-end"; index: number; block: ContentBlock }
  | { type: "usage" }
  | { type: "finish"; reason: { kind: string; failure?: Failure } };

export interface SessionEvent {
  type: string;
  data: unknown;
}

export interface Session {
  id: string;
  header: { cwd?: string; origin?: string; agentPreset?: string };
  events?: readonly SessionEvent[];
  snapshotEvents?(): readonly SessionEvent[];
  deriveMessages(): Message[];
  requestHeader(): { config: { provider: string; model: string } } | undefined;
  append(type: "user/message", message: Message, options: { surfaceOp: "append" }): unknown;
}

export interface Agent {
  session: Session;
  ctx?: Context;
  steer(message: Message): void;
}

export interface Execution {
  name: string;
  arguments: unknown;
  callId: string;
  agent?: Agent;
  signal: AbortSignal;
}

export interface StreamOptions {
  sessionId?: string;
  purpose?: string;
  signal?: AbortSignal;
}

interface PromptPart {
  name: string;
  order: number;
  text: string;
}

export interface Services {
  agents: { get(sessionId: string): Agent | undefined };
  agentPresets: { composedPreset?(ctx: Context): string | undefined };
  approval: {
    request(request: { agent: Agent; toolName: string; callId: string; reason: string; signal: AbortSignal }): Promise<string>;
  };
  commands: {
    register(command: {
      name: string;
      description: string;
      input?: { hint: string };
      handler(call: { agent?: Agent; rawInput: string; signal?: AbortSignal }): Promise<{ kind: "success" | "error"; text: string }>;
    }): unknown;
  };
  llm: {
    stream(options: object): AsyncIterable<Chunk>;
    resolveModelInfo?(provider: string, model: string, signal: AbortSignal): Promise<{ reasoning?: { efforts: { id: string }[] } }>;
  };
  sandboxPolicy: {
    resolve(request: { session?: Session }): { mode: string };
    registerWritableRoot?(session: Session, dir: string): () => void;
  };
  settings: { register?(key: string, schema: object): unknown };
  systemPrompt: { section(part: PromptPart): unknown; context(part: PromptPart): unknown; assemble?(context: object): Promise<Assembly> };
  tools: {
    register(tool: {
      name: string;
      description: string;
      parameters: object;
      output: { schema: object; render(args: unknown, value: unknown): ContentBlock[] };
      execute(args: unknown, exec: Execution): Promise<unknown>;
    }): unknown;
  };
  typert: { register(contribution: object): unknown };
  workingDirectory: { get(session: Session): string | undefined };
  workspaceRegistry: {
    list(): { id: string; path: string; title: string }[];
    initializeDefault?(resolver: () => never): Promise<{ path: string } | undefined>;
  };
}

type Waterfall<Args extends unknown[], Value> = (...args: [...Args, next: () => Promise<Value>]) => Promise<Value>;

export interface Assembly {
  variables: Record<string, string>;
}

export interface Events {
  "system-prompt/assemble": Waterfall<[Assembly, { agent?: Agent; signal?: AbortSignal }], Assembly>;
  "agent/pre-step": Waterfall<[{ agent: Agent; step: number; signal: AbortSignal }], { kind: string; messages?: Message[] }>;
  "agent/request-error": Waterfall<[{ agent: Agent; failure: Failure }], { kind: string } | undefined>;
  "agent/turn-stopping": (event: { agent: Agent; signal: AbortSignal }) => Promise<void>;
  "agent/disposed": (event: { agent: Agent }) => void;
  "tools/pre-execute": Waterfall<[Execution], { kind: string; reason?: string }>;
  "tools/post-execute": Waterfall<[Execution, unknown], { kind: string; additionalContexts?: Message[] }>;
  "llm/stream": (options: StreamOptions, next: () => AsyncIterable<Chunk>) => AsyncIterable<Chunk>;
}

export interface Context {
  /** With `ready` false, a service that is still starting is returned too. */
  get<Name extends keyof Services>(name: Name, ready?: boolean): Services[Name] | undefined;
  inject<Name extends keyof Services>(names: [Name], use: (ctx: Context & Pick<Services, Name>) => void): unknown;
  on<Name extends keyof Events>(name: Name, listener: Events[Name], options?: { prepend: boolean }): unknown;
  effect(setup: () => () => unknown): unknown;
  provide(key: string, service: object): unknown;
}
