import { workspaceActions } from "./sessions.ts";

export interface Folder {
  name: string;
  path: string;
  hidden: boolean;
}

export interface FolderListing {
  path: string;
  crumbs: Folder[];
  entries: Folder[];
  truncated: boolean;
}

// DSH offers exactly one of these two, and rejects the other.
interface Picker {
  pickDirectory(): Promise<string | null>;
  listDirectory(path?: string): Promise<FolderListing>;
}

/** Lists a folder on the host, by default the home folder. */
export function listFolder(path?: string): Promise<FolderListing> {
  return workspaceActions<Picker>("listDirectory").listDirectory(path);
}

/** The system chooser's answer (null when cancelled), or else where browsing starts. */
export type PickOutcome = { picked: string | null } | { browse: FolderListing };

export async function startPicking(near?: string): Promise<PickOutcome> {
  try {
    return { picked: await workspaceActions<Picker>("pickDirectory").pickDirectory() };
  } catch (chooserFault) {
    // `near` may be half typed. If the home folder fails too, the chooser was the mode on offer.
    const browse = await listFolder(near || undefined)
      .catch(() => listFolder())
      .catch(() => Promise.reject(chooserFault));
    return { browse };
  }
}
