// The methods of internal/plugin, as the page sees them.
import { mutation, query } from "@dsh-go/web";

export interface Dir {
  label: string;
  path: string;
  note: string;
  missing?: boolean;
  outside?: boolean;
  writable?: boolean;
  instructions?: string;
}

export interface Switched {
  workspace: string;
  enabled: boolean;
  isDefault?: boolean;
  pending?: boolean;
}

export interface Problems {
  fileProblem?: string;
  warnings?: string[];
}

export interface Labels extends Switched, Problems {
  dirs: Dir[];
  canGrant: boolean;
}

export interface Summary extends Switched {
  id?: string;
  title: string;
  count: number;
}

export interface Overview extends Problems {
  workspaces: Summary[];
  others: Summary[];
  file: string;
}

export type Change = Partial<Pick<Dir, "label" | "path" | "note" | "writable">>;

export interface Saved {
  label?: string;
  noteCut?: boolean;
  /** Where a damaged state file was saved before it was replaced. */
  backup?: string;
}

export interface Imported extends Saved {
  added: Dir[];
  skipped: { path: string; code: string; reason: string }[];
}

export interface Candidate {
  name: string;
  typed: string;
  path: string;
  sent: string;
  note?: string;
  isFolder?: boolean;
  descend?: boolean;
  missing?: boolean;
}

export interface Menu {
  label?: string;
  candidates: Candidate[];
  partial?: boolean;
}

interface In {
  workspace: string;
}

export const overview = query<{ withOthers?: boolean }, Overview>("overview");
export const labels = query<In, Labels>("labels");
export const suggest = query<In & { path: string }, string>("suggest");
export const importable = query<In, string[]>("importable");
export const complete = query<In & { query: string }, Menu>("complete");
export const add = mutation<In & { change: Change }, Saved>("add");
export const update = mutation<In & { label: string; change: Change }, Saved>("update");
export const remove = mutation<In & { label: string }, Saved>("remove");
export const importFile = mutation<In & { path: string }, Imported>("import");
export const setEnabled = mutation<In & { enabled: boolean }, Saved>("switch");
