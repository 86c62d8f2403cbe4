import { Button, Empty, Loaded, Notice, Select, useCurrentSession, useQuery } from "@dsh-go/web";
import { useState, type ReactElement } from "react";
import { AddProject, type AddedHow } from "./add-project.tsx";
import { getDashboard, type Overview } from "./api.ts";
import { useCopy } from "./copy.tsx";
import { DashboardView } from "./dashboard.tsx";
import { useFaultText, useTranslated } from "./faults.ts";
import { ListingNotices, Tabs } from "./parts.tsx";
import { useSelection, type Selection } from "./selection.ts";
import { SettingsSection, StatusView } from "./status.tsx";
import { useText } from "./text.ts";

type View = "dashboard" | "status" | "add";

export function Cockpit(): ReactElement {
  const selection = useSelection();
  return (
    <Loaded query={selection.overview}>
      {(overview) => (overview.roots.length === 0 ? <NoRoots command={overview.setupCommand} /> : <Views overview={overview} selection={selection} />)}
    </Loaded>
  );
}

function NoRoots({ command }: { command: string }): ReactElement {
  const text = useText();
  const { copy, outcome } = useCopy();
  return (
    <div className="recowork-view">
      <Empty icon="folder" title={text.noRoots}>
        {text.noRootsHelp}
      </Empty>
      <code className="recowork-command">{command}</code>
      <Button icon="copy" onClick={() => copy(command)}>
        {text.copyCommand}
      </Button>
      {outcome}
    </div>
  );
}

function Views({ overview, selection }: { overview: Overview; selection: Selection }): ReactElement {
  const text = useText();
  const [view, setView] = useState<View>("dashboard");
  const [added, setAdded] = useState<{ path: string; how: AddedHow; running: boolean }>();
  // Once a turn starts or ends, the news that the workspace was added is stale.
  const running = useCurrentSession()?.running ?? false;
  if (added && added.running !== running) setAdded(undefined);
  const show = (next: View): void => {
    setAdded(undefined);
    setView(next);
  };
  const select = (path: string): void => {
    setAdded(undefined);
    selection.select(path);
  };
  const showAdded = (path: string, how: AddedHow): void => {
    selection.select(path);
    setAdded({ path, how, running });
    setView("dashboard");
  };
  const tabs = (["dashboard", "status", "add"] as const).map((value) => ({ value, label: text[value] }));
  return (
    <Tabs label="RecoWork" tabs={tabs} value={view} onChange={show} className="recowork-views">
      <RootProblems overview={overview} />
      {added && <Notice tone="success">{text[added.how](added.path)}</Notice>}
      {view === "add" ? (
        <AddProject overview={overview} onAdded={showAdded} />
      ) : (
        <WorkspaceViews view={view} show={show} overview={overview} selection={{ ...selection, select }} />
      )}
    </Tabs>
  );
}

function RootProblems({ overview }: { overview: Overview }): ReactElement {
  const faultText = useFaultText();
  return <Notice tone="warning">{overview.roots.flatMap(({ problem }) => (problem ? [faultText(problem)] : [])).join("\n")}</Notice>;
}

function WorkspaceViews({ view, show, overview, selection }: { view: View; show: (view: View) => void; overview: Overview; selection: Selection }): ReactElement {
  const text = useText();
  const { selected, workspaces } = selection;
  const dashboard = useTranslated(useQuery(getDashboard, selected && { root: selected.root, destination: selected.destination }));
  const refresh = (): Promise<unknown> => Promise.all([selection.overview.reload(), dashboard.reload()]);
  const addButton = (
    <Button variant="primary" icon="plus" onClick={() => show("add")}>
      {text.add}
    </Button>
  );
  return (
    <>
      {workspaces.length > 0 && <Picker selection={selection} severalRoots={overview.roots.length > 1} />}
      {workspaces.length === 0 && overview.roots.some((root) => !root.problem) && (
        <Empty icon="folderPlus" title={text.noWorkspaces} action={addButton}>
          {text.noWorkspacesHelp}
        </Empty>
      )}
      {workspaces.length > 0 && !selected && (
        <Empty icon="compass" title={text.nothingChosen}>
          {text.nothingChosenHelp}
        </Empty>
      )}
      {selected && (
        <Loaded key={selected.key} query={dashboard}>
          {(data) =>
            view === "dashboard" ? (
              <DashboardView dashboard={data} isCurrent={selection.isCurrent} onDetails={() => show("status")} />
            ) : (
              <StatusView status={data.status} root={selected.root} />
            )
          }
        </Loaded>
      )}
      {view === "status" && <SettingsSection overview={overview} refresh={refresh} />}
      {(view === "status" || !selected) && overview.roots.map((root) => <ListingNotices key={root.path} listing={root.workspaces} />)}
    </>
  );
}

function Picker({ selection: { workspaces, selected, select }, severalRoots }: { selection: Selection; severalRoots: boolean }): ReactElement {
  const text = useText();
  // A root inside another root lists some workspaces twice.
  const labels = new Map(workspaces.map(({ key, root, destination }) => [key, severalRoots ? `${destination} — ${root}` : destination]));
  const options = [...labels].map(([value, label]) => ({ value, label }));
  const prompt = selected ? [] : [{ value: "", label: text.chooseWorkspace, disabled: true }];
  return <Select label={text.workspace} hideLabel value={selected?.key ?? ""} options={[...prompt, ...options]} onChange={select} />;
}
