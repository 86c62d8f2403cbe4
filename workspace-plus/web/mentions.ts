// The source behind @label and @label/file in the composer.
import { CallError, service, sessionById, workspaceOf, type Context } from "@dsh-go/web";
import { complete, type Candidate, type Menu } from "./api.ts";
import { currentText } from "./text.ts";

interface MenuRow {
  name: string;
  description: string;
  section: string;
  /** The candidate, as JSON. */
  value: string;
}

type Picked = { text: string; continue: true } | { insert: { source: string; ref: string; label: string; appearance: "file" | "folder"; clipboardText: string } };

interface Source {
  trigger: "@";
  name: string;
  order: number;
  showGroupTitle: boolean;
  candidates(session: { sessionId: string }, request: { query: string; signal?: AbortSignal }): Promise<MenuRow[]>;
  onPick(pick: { candidate: MenuRow }): Picked;
  codec: { clipboardText(ref: string): string; serialize(ref: string): Promise<string> };
}

export function addMentions(ctx: Context): void {
  const source: Source = {
    trigger: "@",
    name: PLUGIN_NAME,
    // Above DSH's own files and conversations.
    order: -10,
    showGroupTitle: false,
    candidates: ({ sessionId }, { query, signal }) => candidates(sessionId, query, signal),
    onPick: ({ candidate }) => pick(JSON.parse(candidate.value) as Candidate),
    codec: { clipboardText: (ref) => ref, serialize: (ref) => Promise.resolve(ref) },
  };
  ctx.effect(() => service<{ registerSource(source: Source): () => void }>("inputTriggers").registerSource(source));
}

async function candidates(sessionId: string, query: string, signal?: AbortSignal): Promise<MenuRow[]> {
  const session = sessionById(sessionId);
  const workspace = workspaceOf(session)?.path ?? session?.cwd;
  if (workspace === undefined) return [];
  try {
    const menu = await complete({ workspace, query }, signal);
    return menu.candidates.map((candidate) => rowOf(candidate, menu));
  } catch (thrown) {
    if (CallError.from(thrown).code === "not-a-workspace") return [];
    throw thrown;
  }
}

function rowOf(candidate: Candidate, { label, partial }: Menu): MenuRow {
  const text = currentText();
  const value = JSON.stringify(candidate);
  if (label === undefined) {
    const description = [candidate.missing && text.missing, candidate.note, candidate.path].filter(Boolean).join(" · ");
    return { name: candidate.name, description, section: text.title, value };
  }
  const section = partial ? text.partly(label) : text.inFolder(label);
  if (candidate.isFolder && !candidate.descend) return { name: text.thisFolder, description: candidate.typed, section, value };
  return { name: candidate.descend ? `${candidate.name}/` : candidate.name, description: candidate.typed, section, value };
}

function pick({ typed, sent, isFolder, descend }: Candidate): Picked {
  // DSH ends a mention at a space unless it opens with a quote, and at the next quote if it does.
  if (descend && !typed.includes('"')) return { text: `@${/\s/.test(typed) ? '"' : ""}${typed}/`, continue: true };
  return { insert: { source: PLUGIN_NAME, ref: sent, label: typed, appearance: isFolder ? "folder" : "file", clipboardText: sent } };
}
