import { useCurrentSession, useQuery, useWorkspaces, type Query } from "@dsh-go/web";
import { useState } from "react";
import { getOverview, type Overview, type Place } from "./api.ts";

export interface Listed extends Place {
  /** The absolute path, with forward slashes. */
  key: string;
}

export interface Selection {
  overview: Query<Overview>;
  workspaces: Listed[];
  selected: Listed | undefined;
  /** Whether the open conversation works in the selected workspace. */
  isCurrent: boolean;
  select: (path: string) => void;
}

const storageKey = "recowork-dsh:recent";
const maxRecent = 20;

const keyOf = (path: string): string => path.replaceAll("\\", "/").replaceAll(/\/+/g, "/");
const listed = (place: Place): Listed => ({ ...place, key: keyOf(`${place.root}/${place.destination}`) });

// Browsers can refuse storage, and the cockpit then merely forgets the last choice.
function loadRecent(): string[] {
  try {
    return (JSON.parse(localStorage.getItem(storageKey) ?? "[]") as unknown[]).filter((path) => typeof path === "string");
  } catch {
    return [];
  }
}

function saveRecent(paths: string[]): void {
  try {
    localStorage.setItem(storageKey, JSON.stringify(paths));
  } catch {
    // See loadRecent.
  }
}

/** Follows the open conversation's workspace, until the user chooses another during that conversation. */
export function useSelection(): Selection {
  const session = useCurrentSession();
  const [recent, setRecent] = useState(loadRecent);
  const [chosenDuring, setChosenDuring] = useState<{ sessionId: string | undefined }>();
  const known = [...new Set([...useWorkspaces().map((workspace) => workspace.path), ...recent])].toSorted();
  const overview = useQuery(getOverview, { conversation: session?.cwd ?? "", known }, { keepPrevious: true });

  const workspaces = (overview.data?.roots ?? []).flatMap((root) => root.workspaces.names.map((destination) => listed({ root: root.path, destination })));
  const current = overview.data?.current && listed(overview.data.current);
  const last = workspaces.find((workspace) => workspace.key === keyOf(recent[0] ?? ""));
  const overruled = chosenDuring !== undefined && chosenDuring.sessionId === session?.id;
  const selected = (overruled ? last : undefined) ?? current ?? last ?? (workspaces.length === 1 ? workspaces[0] : undefined);

  const select = (path: string): void => {
    const paths = [path, ...recent.filter((each) => each !== path)].slice(0, maxRecent);
    saveRecent(paths);
    setRecent(paths);
    setChosenDuring({ sessionId: session?.id });
  };
  return { overview, workspaces, selected, isCurrent: current !== undefined && current.key === selected?.key, select };
}
