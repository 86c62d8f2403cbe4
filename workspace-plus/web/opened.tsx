// The dialog is mounted once, in the overlay: the controls that open it come and go as DSH redraws.
import { sharedState } from "@dsh-go/web";
import type { ReactElement } from "react";
import { LabelsDialog } from "./dialog.tsx";

const [useOpened, setOpened] = sharedState<string | undefined>(undefined);

/** Shows the labels of the workspace at this path, or with none closes the dialog. */
export function showLabels(workspace?: string): void {
  setOpened(workspace);
}

export function OpenedDialog(): ReactElement | null {
  const workspace = useOpened();
  return workspace === undefined ? null : <LabelsDialog key={workspace} workspace={workspace} onClose={() => showLabels()} />;
}
