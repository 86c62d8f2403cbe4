// The dialog is mounted once, in the overlay: the controls that open it come and go as DSH redraws.
import { useSyncExternalStore, type ReactElement } from "react";
import { LabelsDialog } from "./dialog.tsx";

let opened: string | undefined;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Shows the labels of the workspace at this path, or with none closes the dialog. */
export function showLabels(workspace?: string): void {
  opened = workspace;
  listeners.forEach((listener) => listener());
}

export function OpenedDialog(): ReactElement | null {
  const workspace = useSyncExternalStore(subscribe, () => opened);
  return workspace === undefined ? null : <LabelsDialog key={workspace} workspace={workspace} onClose={() => showLabels()} />;
}
