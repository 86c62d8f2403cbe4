import { Button, Checkbox, FolderField, Notice, TextField, useAction, useQuery, type Action } from "@dsh-go/web";
import { useEffect, useRef, useState, type FormEvent, type KeyboardEvent, type ReactElement, type ReactNode } from "react";
import { add, suggest, update, type Change, type Dir, type Labels, type Saved } from "./api.ts";
import type { Place } from "./focus.ts";
import { translate, useText } from "./text.ts";

export interface FormProps {
  view: Labels;
  onSaved: (saved: Saved) => void;
  goTo: (place: Place) => void;
}

export function AddForm({ view: { workspace }, onSaved, goTo }: FormProps): ReactElement {
  const text = useText();
  const action = useAction(translate);
  // Until the user types a label none is sent, so Go suggests one for the path as it finally is.
  const [change, setChange] = useState<Change>({});
  const path = change.path?.trim();
  const suggested = useQuery(suggest, path && change.label === undefined ? { workspace, path } : undefined, { keepPrevious: true }).data;

  const submit = async (): Promise<void> => {
    const { label, ...rest } = change;
    const saved = await add({ workspace, change: label ? change : { path: "", ...rest } });
    setChange({});
    onSaved(saved);
    goTo({ row: saved.label, focus: "form" });
  };
  return (
    <Form name={text.addForm} className="wsp-add" workspace={workspace} action={action} onSubmit={submit} values={{ label: suggested ?? "", ...change }} onChange={(next) => setChange({ ...change, ...next })}>
      <Button type="submit" variant="primary" icon="plus" busy={action.busy}>
        {text.add}
      </Button>
    </Form>
  );
}

export function EditForm({ view, dir, onSaved, onClose }: Omit<FormProps, "goTo"> & { dir: Dir; onClose: (label: string) => void }): ReactElement {
  const text = useText();
  const action = useAction(translate);
  // Only what the user touched is sent: a folder that is missing can still get a new note.
  const [change, setChange] = useState<Change>({});
  const edit = (next: Change): void => setChange({ ...change, ...(next.path !== undefined && { writable: false }), ...next });
  const submit = async (): Promise<void> => {
    const saved = await update({ workspace: view.workspace, label: dir.label, change });
    onSaved(saved);
    onClose(saved.label ?? dir.label);
  };
  const cancel = (): void => onClose(dir.label);
  const values = { ...dir, ...change };
  return (
    <Form name={text.edit(dir.label)} className="wsp-edit" workspace={view.workspace} action={action} onSubmit={submit} onCancel={cancel} values={values} onChange={edit}>
      {view.canGrant && dir.outside && <Checkbox label={text.allowWrites} checked={values.writable ?? false} onChange={(writable) => edit({ writable })} />}
      <Button onClick={cancel}>{text.cancel}</Button>
      <Button type="submit" variant="primary" busy={action.busy}>
        {text.save}
      </Button>
    </Form>
  );
}

interface FieldsProps {
  name: string;
  className: string;
  workspace: string;
  action: Action;
  values: Change;
  onChange: (change: Change) => void;
  onSubmit: () => Promise<void>;
  /** A form that can be cancelled was opened on purpose, so it also takes the focus. */
  onCancel?: () => void;
  children: ReactNode;
}

function Form({ name, className, workspace, action, values, onChange, onSubmit, onCancel, children }: FieldsProps): ReactElement {
  const text = useText();
  const form = useRef<HTMLFormElement>(null);
  const fieldToFocus = action.error?.field;
  const opened = onCancel !== undefined;
  useEffect(() => {
    if (fieldToFocus) form.current?.querySelector<HTMLElement>(`[name="${fieldToFocus}"]`)?.focus();
  }, [fieldToFocus]);
  useEffect(() => {
    if (!opened) return;
    form.current?.querySelector<HTMLElement>('[name="label"]')?.focus();
    form.current?.scrollIntoView({ block: "nearest" });
  }, [opened]);

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!action.busy) void action.run(onSubmit);
  };
  const cancelOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.nativeEvent.isComposing || !onCancel) return;
    event.preventDefault();
    onCancel();
  };
  const field = (key: "path" | "label" | "note") => ({
    name: key,
    value: values[key] ?? "",
    error: action.fieldError(key),
    onKeyDown: cancelOnEscape,
    onChange: (value: string) => {
      action.clear();
      onChange({ [key]: value });
    },
  });
  return (
    <form ref={form} className={`wsp-form ${className}`} aria-label={name} onSubmit={submit}>
      <FolderField label={text.folder} placeholder={text.folderPlaceholder} near={workspace.replace(/[^\\/]+$/, "")} {...field("path")} />
      <TextField label={text.label} placeholder={text.labelPlaceholder} {...field("label")} />
      <TextField label={text.note} placeholder={text.notePlaceholder} {...field("note")} />
      <div className="wsp-form-actions">{children}</div>
      <Notice tone="error">{action.formError("path", "label", "note")}</Notice>
    </form>
  );
}
