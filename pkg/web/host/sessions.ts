import { useSyncExternalStore } from "react";
import { optionalService, service, type Store } from "./context.ts";

export interface Session {
  id: string;
  cwd?: string;
  running: boolean;
  /** DSH 0.1.6 marks the open conversation here, and no longer in the list's `current`. */
  retainedBy?: { mainView?: number };
}

export interface Workspace {
  workspaceId: string;
  path: string;
  title: string;
  sessionIds: readonly string[];
}

interface SessionList {
  byId: Record<string, Session>;
  current?: string;
}

type PromptReply = { ok: true } | { ok: false; error: { message: string } };

interface Sessions {
  list: Store<SessionList>;
  open(id: string): void;
  binding(id: string): { session: { prompt(content: unknown[], mode: "queue"): Promise<PromptReply> } } | undefined;
}

const sessions = (): Sessions => service("sessions");
const workspaceList = (): Store<{ items: readonly Workspace[] }> =>
  service<{ list: Store<{ items: readonly Workspace[] }> }>("workspaces").list;

/** Finds the service that has a workspace action: DSH 0.1.2 moved them to `uiWorkspace`. */
export function workspaceActions<T>(action: keyof T & string): T {
  const moved = optionalService<T>("uiWorkspace");
  return typeof moved?.[action] === "function" ? moved : service<T>("workspaces");
}

export function sessionById(id: string): Session | undefined {
  return sessions().list.getSnapshot().byId[id];
}

/** The conversation on screen. */
export function currentSession(): Session | undefined {
  const { byId, current } = sessions().list.getSnapshot();
  if (current !== undefined) return byId[current];
  return Object.values(byId).find((session) => (session.retainedBy?.mainView ?? 0) > 0);
}

export function listWorkspaces(): readonly Workspace[] {
  return workspaceList().getSnapshot().items;
}

export function workspaceOf(session: Session | undefined): Workspace | undefined {
  if (session === undefined) return undefined;
  const workspaces = listWorkspaces();
  // A subagent's session is in no workspace's list, but shares its directory.
  return workspaces.find((each) => each.sessionIds.includes(session.id)) ?? workspaces.find((each) => each.path === session.cwd);
}

const currentWorkspace = (): Workspace | undefined => workspaceOf(currentSession());

/** Calls `listener` when the sessions or the workspaces change. */
export function onListChange(listener: () => void): () => void {
  const stops = [sessions().list.subscribe(listener), workspaceList().subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

export function useCurrentSession(): Session | undefined {
  return useSyncExternalStore(onListChange, currentSession);
}

export function useCurrentWorkspace(): Workspace | undefined {
  return useSyncExternalStore(onListChange, currentWorkspace);
}

export function useWorkspaces(): readonly Workspace[] {
  return useSyncExternalStore(onListChange, listWorkspaces);
}

/** Calls `listener` when any conversation stops running. */
export function onTurnEnd(listener: () => void): () => void {
  const { list } = sessions();
  const running = (): string[] => Object.values(list.getSnapshot().byId).flatMap((session) => (session.running ? [session.id] : []));
  let before = running();
  return list.subscribe(() => {
    const now = running();
    const ended = before.some((id) => !now.includes(id));
    before = now;
    if (ended) listener();
  });
}

/** Shows a blank conversation in a workspace, and returns its id. */
export async function openSession(workspaceId: string): Promise<string> {
  const id = await workspaceActions<{ connectWorkspace(id: string): Promise<string> }>("connectWorkspace").connectWorkspace(workspaceId);
  sessions().open(id);
  return id;
}

/** Adds a folder to DSH's workspaces, or returns the workspace that it already is. */
export function addWorkspace(path: string): Promise<Workspace> {
  return workspaceActions<{ create(input: { path: string }): Promise<Workspace> }>("create").create({ path });
}

/** Sends `text` as the user's next message, after any running turn. The draft is left alone. */
export async function queuePrompt(sessionId: string, text: string): Promise<void> {
  const binding = sessions().binding(sessionId);
  if (binding === undefined) throw new Error(`DSH has no conversation ${sessionId}`);
  const reply = await binding.session.prompt([{ type: "text", text }], "queue");
  if (!reply.ok) throw new Error(reply.error.message);
}
