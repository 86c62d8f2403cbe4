import { Button, Confirm, Dialog, Notice, Select, TextField, useAction, useQuery } from "@dsh-go/web";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { createRule, deleteRule, readRule, saveRule, tryRule, type Edits, type Row, type RuleDocument } from "../api.ts";
import { useText, useTranslatedError, whyOff } from "../text/index.ts";
import { RuleForm } from "./form.tsx";
import { Tester } from "./tester.tsx";

export interface Deleted {
  workspace: string;
  name: string;
  token: string;
}

interface EditorProps {
  workspace: string;
  document: RuleDocument;
  /** The rule as the list has it, unless it is new. */
  row: Row | undefined;
  onClose: () => void;
  onDeleted: (rule: Deleted) => void;
}

const noEdits: Edits = { fields: {} };

export function Editor({ workspace, document: opened, row, onClose, onDeleted }: EditorProps): ReactElement {
  const allText = useText();
  const text = allText.editor;
  const translate = useTranslatedError();
  const action = useAction(translate);
  const [document, setDocument] = useState(opened);
  const [edits, setEdits] = useState(noEdits);
  const [newName, setNewName] = useState("");
  const [scope, setScope] = useState<"project" | "global">(workspace === "" ? "global" : "project");
  const [sample, setSample] = useState(opened.sample);
  const [asking, ask] = useState<"delete" | "discard">();

  const { name, revision, readOnly } = document;
  const isNew = name === "";
  const edited = newName !== "" || edits.body !== undefined || Object.keys(edits.fields).length > 0;
  const trial = useQuery(tryRule, { workspace, name, ...edits, sample }, { keepPrevious: true });

  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The field that stopped a save may be scrolled or folded away.
    const refused = action.error && frame.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    refused?.closest("details")?.setAttribute("open", "");
    refused?.focus();
  }, [action.error]);

  const save = async (): Promise<void> => {
    await (isNew ? createRule({ workspace, name: newName, scope, ...edits }) : saveRule({ workspace, name, revision, ...edits }));
    onClose();
  };
  const remove = async (): Promise<void> => {
    const { token } = await deleteRule({ workspace, name, revision });
    onClose();
    onDeleted({ workspace, name, token });
  };
  const reread = (keep: Edits): void =>
    void action.run(async () => {
      setDocument(await readRule({ workspace, name }));
      setEdits(keep);
    });
  const change = <T,>(set: (value: T) => void) => (value: T): void => {
    set(value);
    action.clear();
  };
  const close = (): void => (edited ? ask("discard") : onClose());

  // The last of these appears where Save just was, so it is the one that loses nothing.
  const conflictChoices = action.error?.code === "conflict" && (
    <>
      <Button small onClick={() => reread(noEdits)}>
        {text.takeTheirs}
      </Button>
      <Button small onClick={() => reread(edits)}>
        {text.keepMine}
      </Button>
    </>
  );
  const footer = (
    <>
      <Notice tone="error" action={conflictChoices}>
        {action.formError(...(isNew ? ["name"] : []), "body", ...document.fields.map(({ key }) => key))}
      </Notice>
      {!isNew && !readOnly && (
        <Button variant="danger" icon="trash" className="rules-delete" onClick={() => ask("delete")}>
          {text.delete}
        </Button>
      )}
      <Button onClick={close}>{readOnly ? text.done : text.cancel}</Button>
      {!readOnly && (
        <Button variant="primary" type="submit" busy={action.busy}>
          {text.save}
        </Button>
      )}
    </>
  );

  return (
    <Dialog
      title={isNew ? allText.newRule : name}
      subtitle={readOnly ? text.builtIn : document.path}
      width={1000}
      onClose={close}
      onSubmit={() => !readOnly && void action.run(save)}
      footer={footer}
    >
      <Notice tone="warning">{row?.state === "off" && whyOff(allText, row)}</Notice>
      <div ref={frame} className="rules-editor">
        <RuleForm document={document} edits={edits} onChange={change(setEdits)} problems={trial.data?.problems ?? []} refusal={action.fieldError}>
          {isNew && (
            <div className="rules-pair">
              <TextField label={text.name} placeholder="no-apologies" value={newName} onChange={change(setNewName)} error={action.fieldError("name")} />
              <Select
                label={text.saveIn}
                value={scope}
                onChange={setScope}
                options={[
                  { value: "project", label: text.project, disabled: workspace === "" },
                  { value: "global", label: text.global },
                ]}
              />
            </div>
          )}
        </RuleForm>
        <Tester sample={sample} onChange={setSample} trial={trial} watchesOutput={document.fields.some(({ key }) => key === "condition")} />
      </div>
      {asking === "delete" && (
        <Confirm danger title={text.deleteTitle(name)} confirmLabel={text.delete} onConfirm={remove} onClose={() => ask(undefined)} translate={translate}>
          <p>{text.deleteBody(document.path)}</p>
        </Confirm>
      )}
      {asking === "discard" && <Confirm danger title={text.discardTitle} confirmLabel={text.discard} onConfirm={onClose} onClose={() => ask(undefined)} />}
    </Dialog>
  );
}
