import type { Workspace } from "./sessions.ts";

/** Pairs the sidebar's workspace rows with their workspaces. A row that is in doubt is left out. */
export function workspaceRows(page: ParentNode, workspaces: readonly Workspace[]): [HTMLElement, Workspace][] {
  const keyed = [...page.querySelectorAll<HTMLElement>('[data-row-key^="workspace:"]')];
  if (keyed.length > 0) {
    return keyed.flatMap((row) => pair(row, workspaces.find((each) => row.dataset["rowKey"] === `workspace:${each.workspaceId}`)));
  }
  // Before DSH 0.1.7 a row carries no id. Rows are in the list's order, which tells equal titles apart.
  const rows = [...page.querySelectorAll<HTMLElement>('[data-slot="sidebar.workspaces"] [role=treeitem][aria-expanded]')];
  return rows.flatMap((row, index) => {
    const workspace = workspaces[index];
    return pair(row, workspace && row.textContent.includes(workspace.title) ? workspace : undefined);
  });
}

function pair(row: HTMLElement, workspace: Workspace | undefined): [HTMLElement, Workspace][] {
  return workspace ? [[row, workspace]] : [];
}
