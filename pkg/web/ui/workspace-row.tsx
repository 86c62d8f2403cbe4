import { useEffect, useState, type ReactElement, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { guarded } from "../host/context.ts";
import { useWorkspaces, type Workspace } from "../host/sessions.ts";
import { workspaceRows } from "../host/workspace-rows.ts";

/**
 * Draws a control among the actions of each workspace row in the sidebar. DSH has no slot there, so
 * this reaches into its DOM: mount it in "shell.overlay", and offer the same action in a real slot.
 */
export function WorkspaceRowActions({ children }: { children: (workspace: Workspace) => ReactNode }): ReactElement {
  const workspaces = useWorkspaces();
  const [seats] = useState(() => new Seats());

  useEffect(() => {
    const place = (): void => guarded("workspace rows", () => seats.place(workspaces));
    const observer = new MutationObserver(place);
    observer.observe(document.querySelector('[data-slot="sidebar"]') ?? document.body, { childList: true, subtree: true });
    place();
    return () => observer.disconnect();
  }, [seats, workspaces]);
  useEffect(() => () => seats.place([]), [seats]);

  return <>{workspaces.map((workspace) => createPortal(children(workspace), seats.of(workspace), workspace.workspaceId))}</>;
}

/** One element per workspace, which outlives DSH's redrawing of the rows. */
class Seats {
  readonly #elements = new Map<string, HTMLElement>();

  of({ workspaceId }: Workspace): HTMLElement {
    let element = this.#elements.get(workspaceId);
    if (element === undefined) {
      element = document.createElement("span");
      element.style.display = "contents";
      this.#elements.set(workspaceId, element);
    }
    return element;
  }

  place(workspaces: readonly Workspace[]): void {
    const rows = new Map(workspaceRows(document, workspaces).map(([row, { workspaceId }]) => [workspaceId, row]));
    for (const [workspaceId, element] of this.#elements) {
      const actions = rows.get(workspaceId)?.lastElementChild;
      if (!actions) element.remove();
      else if (element.parentElement !== actions) actions.prepend(element);
    }
  }
}
