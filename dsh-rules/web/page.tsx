import { Button, Icon, Loaded, Notice, Select, useAction, useCurrentWorkspace, useQuery, useWorkspaces } from "@dsh-go/web";
import { useCallback, useState, type ReactElement, type ReactNode } from "react";
import { overview, readRule, restoreRule, type RuleDocument } from "./api.ts";
import { AuditView } from "./audit/audit.tsx";
import { Editor, type Deleted } from "./editor/editor.tsx";
import { noFilter } from "./list/filter.tsx";
import { RuleList } from "./list/list.tsx";
import { useText, useTranslatedError } from "./text/index.ts";

export function RulesPage(): ReactElement {
  const text = useText();
  const workspaces = useWorkspaces();
  const current = useCurrentWorkspace() ?? workspaces[0];
  const [chosen, choose] = useState<string>();
  const stillListed = chosen === "" || workspaces.some(({ workspaceId }) => workspaceId === chosen);
  const workspace = (stillListed ? chosen : current?.workspaceId) ?? "";

  const options = workspaces.map(({ workspaceId, title, path }) => ({
    value: workspaceId,
    label: workspaces.filter((other) => other.title === title).length > 1 ? path : title,
  }));
  const picker = (
    <Select label={text.workspace} hideLabel value={workspace} onChange={choose} options={[...options, { value: "", label: text.noWorkspace }]} />
  );
  return <WorkspaceRules workspace={workspace} picker={picker} />;
}

function WorkspaceRules({ workspace, picker }: { workspace: string; picker: ReactNode }): ReactElement {
  const text = useText();
  const loaded = useQuery(overview, { workspace });
  const action = useAction(useTranslatedError());
  const [filter, setFilter] = useState(noFilter);
  // The editor keeps the document that it opened: a reload would hide a change on disk.
  const [editing, setEditing] = useState<{ workspace: string; document: RuleDocument }>();
  const [deleted, setDeleted] = useState<Deleted[]>([]);

  const { run } = action;
  const open = useCallback(
    (name: string) => void run(async () => setEditing({ workspace, document: await readRule({ workspace, name }) })),
    [run, workspace],
  );
  const undo = async (rule: Deleted): Promise<void> => {
    await restoreRule({ workspace: rule.workspace, token: rule.token });
    setDeleted((all) => all.filter((other) => other !== rule));
  };

  return (
    <div className="rules-page">
      <div className="rules-toolbar">
        {picker}
        <Button variant="primary" icon="plus" onClick={() => open("")}>
          {text.newRule}
        </Button>
      </div>
      <Loaded query={loaded}>
        {(data) => (
          <>
            {data.notices?.map((notice) => (
              <Notice key={notice.en} tone="warning">
                {notice[text.language]}
              </Notice>
            ))}
            <AuditView audit={data.audit} filter={filter} onFilter={setFilter} />
            <RuleList overview={data} filter={filter} onFilter={setFilter} onOpen={open} run={run} />
          </>
        )}
      </Loaded>
      <div className="rules-toasts">
        <Notice tone="error">{action.formError()}</Notice>
        {deleted.map((rule) => (
          <Notice key={rule.token} action={<UndoButton onClick={() => void run(() => undo(rule))} />}>
            {text.deleted(rule.name)}
          </Notice>
        ))}
      </div>
      {editing && (
        <Editor
          {...editing}
          row={loaded.data?.rules.find(({ name, opens }) => opens && name === editing.document.name)}
          onClose={() => setEditing(undefined)}
          onDeleted={(rule) => setDeleted((all) => [...all, rule])}
        />
      )}
    </div>
  );
}

// The row that had the keyboard's focus is gone, so the way back takes it.
const takeFocus = (wrapper: HTMLElement | null): void => wrapper?.querySelector("button")?.focus();

function UndoButton({ onClick }: { onClick: () => void }): ReactElement {
  return (
    <span ref={takeFocus}>
      <Button small onClick={onClick}>
        {useText().undo}
      </Button>
    </span>
  );
}

/** The page as one of the cards under "Plugin configuration". */
export function PluginCard(): ReactElement {
  const text = useText();
  const [open, setOpen] = useState(false);
  return (
    <li className="rules-card">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span>
          <strong>{text.title}</strong>
          {text.intro}
        </span>
        <Icon name={open ? "chevronUp" : "chevronDown"} size={14} />
      </button>
      {open && <RulesPage />}
    </li>
  );
}
