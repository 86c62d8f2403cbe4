import { Button, Dialog, Empty, Loaded, Notice, Switch, useAction, useQuery } from "@dsh-go/web";
import { useState, type ReactElement } from "react";
import { labels, setEnabled, type Imported, type Labels, type Saved } from "./api.ts";
import { useFocus } from "./focus.ts";
import { AddForm } from "./forms.tsx";
import { ImportDialog } from "./import.tsx";
import { ProblemNotices, SavedNotices } from "./notices.tsx";
import { Row } from "./row.tsx";
import { translate, useText } from "./text.ts";

export function LabelsDialog({ workspace, onClose }: { workspace: string; onClose: () => void }): ReactElement {
  const text = useText();
  const query = useQuery(labels, { workspace });
  const switching = useAction(translate);
  const [saved, setSaved] = useState<Saved | Imported>();
  const [importing, setImporting] = useState(false);
  const switchTo = (enabled: boolean): void => void switching.run(async () => setSaved(await setEnabled({ workspace, enabled })));

  // A workspace that DSH does not list stops being ours with its last label.
  const gone = query.error?.code === "not-a-workspace";
  const view = gone ? undefined : query.data;
  const footer = (
    <>
      {view && <Switch label={text.enabled} checked={view.enabled} onChange={switchTo} />}
      {view && (
        <Button icon="import" onClick={() => setImporting(true)}>
          {text.importOpen}
        </Button>
      )}
      <Button onClick={onClose}>{text.done}</Button>
    </>
  );
  return (
    <Dialog title={text.title} subtitle={workspace} width={640} onClose={onClose} footer={footer}>
      <Notice tone="error">{switching.formError()}</Notice>
      {view && <OffNotice view={view} onSwitchOn={() => switchTo(true)} />}
      {view && <ProblemNotices {...view} />}
      <SavedNotices saved={saved} />
      {gone ? <Empty icon="folder" title={text.refusals["not-a-workspace"]} /> : <Loaded query={query}>{(loaded) => <Folders view={loaded} onSaved={setSaved} />}</Loaded>}
      {importing && <ImportDialog workspace={workspace} onImported={setSaved} onClose={() => setImporting(false)} />}
    </Dialog>
  );
}

function OffNotice({ view, onSwitchOn }: { view: Labels; onSwitchOn: () => void }): ReactElement | null {
  const text = useText();
  if (view.enabled) return null;
  const offHere = view.isDefault ? text.offByDefault : text.off;
  const action = (
    <Button small onClick={onSwitchOn}>
      {text.switchOn}
    </Button>
  );
  return <Notice action={action}>{view.pending ? text.pending : offHere}</Notice>;
}

function Folders({ view, onSaved }: { view: Labels; onSaved: (saved: Saved) => void }): ReactElement {
  const text = useText();
  const shared = { view, onSaved, goTo: useFocus() };
  return (
    <>
      {view.dirs.length === 0 ? (
        <Empty icon="folderTag" title={text.emptyTitle}>
          {text.emptyHint}
        </Empty>
      ) : (
        <ul className="wsp-list wsp-folders" aria-label={text.title}>
          {view.dirs.map((dir) => (
            <Row key={dir.label} dir={dir} {...shared} />
          ))}
        </ul>
      )}
      <AddForm {...shared} />
    </>
  );
}
