import { Badge, Button, Empty, Loaded, Notice, Switch, useAction, useQuery } from "@dsh-go/web";
import { useState, type ReactElement } from "react";
import { overview, setEnabled, type Overview, type Saved, type Summary } from "./api.ts";
import { ProblemNotices, SavedNotices } from "./notices.tsx";
import { showLabels } from "./opened.tsx";
import { translate, useText } from "./text.ts";

const othersAtFirst = 20;

export function SettingsPage(): ReactElement {
  const text = useText();
  const query = useQuery(overview, { withOthers: true });
  return (
    <section className="wsp-settings">
      <h2>workspace+</h2>
      <p>{text.settingsIntro}</p>
      <Loaded query={query}>{(view) => <Switches view={view} />}</Loaded>
    </section>
  );
}

function Switches({ view }: { view: Overview }): ReactElement {
  const text = useText();
  const action = useAction(translate);
  const [saved, setSaved] = useState<Saved>();
  const [showAll, setShowAll] = useState(false);
  const list = (name: string, summaries: Summary[]): ReactElement => (
    <ul className="wsp-list" aria-label={name}>
      {summaries.map((summary) => (
        <WorkspaceRow
          key={summary.id ?? summary.workspace}
          summary={summary}
          onSwitch={(enabled) => void action.run(async () => setSaved(await setEnabled({ workspace: summary.workspace, enabled })))}
        />
      ))}
    </ul>
  );
  const others = showAll ? view.others : view.others.slice(0, othersAtFirst);
  return (
    <>
      <ProblemNotices {...view} />
      <SavedNotices saved={saved} />
      <Notice tone="error">{action.formError()}</Notice>
      <Notice>{view.workspaces.some(({ pending }) => pending) && text.pending}</Notice>
      {view.workspaces.length > 0 ? (
        list(text.workspaces, view.workspaces)
      ) : (
        <Empty icon="folder" title={text.noWorkspaces}>
          {text.noWorkspacesHint}
        </Empty>
      )}
      {others.length > 0 && (
        <>
          <h3>{text.others}</h3>
          <p>{text.othersHint}</p>
          {list(text.others, others)}
        </>
      )}
      {others.length < view.others.length && <Button onClick={() => setShowAll(true)}>{text.showAll(view.others.length)}</Button>}
      <p>
        {text.stateFile} <span className="wsp-path">{view.file}</span>
      </p>
    </>
  );
}

function WorkspaceRow({ summary, onSwitch }: { summary: Summary; onSwitch: (enabled: boolean) => void }): ReactElement {
  const text = useText();
  return (
    <li>
      <div className="wsp-item">
        <div className="wsp-name">
          <strong>{summary.title}</strong>
          {summary.isDefault && <Badge title={text.offByDefault}>{text.isDefault}</Badge>}
        </div>
        <div className="wsp-path">{summary.workspace}</div>
      </div>
      <Button small icon="folderTag" title={text.titleOf(summary.title)} aria-haspopup="dialog" onClick={() => showLabels(summary.workspace)}>
        {text.count(summary.count)}
      </Button>
      <Switch hideLabel label={text.enabledIn(summary.title)} checked={summary.enabled} onChange={onSwitch} />
    </li>
  );
}
