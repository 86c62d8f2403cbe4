import { IconButton, useCurrentWorkspace, useQuery, useWorkspaces, WorkspaceRowActions, type Workspace } from "@dsh-go/web";
import { useEffect, type MouseEvent, type ReactElement } from "react";
import { overview } from "./api.ts";
import { showLabels } from "./opened.tsx";
import { useText } from "./text.ts";

/** Tells whether a workspace's labels are switched off. */
function useIsOff(): (workspace: Workspace) => boolean {
  const { data, reload } = useQuery(overview, {});
  const count = useWorkspaces().length;
  const outdated = data !== undefined && data.workspaces.length !== count;
  useEffect(() => {
    if (outdated) void reload();
  }, [outdated, count, reload]);
  return ({ workspaceId }) => data?.workspaces.some(({ id, enabled }) => id === workspaceId && !enabled) ?? false;
}

function LabelsButton({ workspace, label, className, off }: { workspace: Workspace; label: string; className: string; off: boolean }): ReactElement {
  const open = (event: MouseEvent): void => {
    event.stopPropagation();
    showLabels(workspace.path);
  };
  return <IconButton icon="folderTag" label={label} className={className} data-off={off || undefined} aria-haspopup="dialog" onClick={open} />;
}

export function RowButtons(): ReactElement {
  const text = useText();
  const isOff = useIsOff();
  return (
    <WorkspaceRowActions>
      {(workspace) => <LabelsButton workspace={workspace} label={text.titleOf(workspace.title)} className="wsp-row-button" off={isOff(workspace)} />}
    </WorkspaceRowActions>
  );
}

export function ComposerButton(): ReactElement | null {
  const text = useText();
  const isOff = useIsOff();
  const workspace = useCurrentWorkspace();
  return workspace ? <LabelsButton workspace={workspace} label={text.title} className="wsp-composer-button" off={isOff(workspace)} /> : null;
}
