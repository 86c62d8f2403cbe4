import { Button, Dialog, Notice, TextField, useAction, useQuery } from "@dsh-go/web";
import { useState, type ReactElement } from "react";
import { importable, importFile, type Imported } from "./api.ts";
import { translate, useText } from "./text.ts";

interface ImportProps {
  workspace: string;
  onImported: (imported: Imported) => void;
  onClose: () => void;
}

export function ImportDialog({ workspace, onImported, onClose }: ImportProps): ReactElement {
  const text = useText();
  const action = useAction(translate);
  const nearby = useQuery(importable, { workspace }).data ?? [];
  const [typed, setTyped] = useState<string>();
  const path = typed ?? nearby[0] ?? "";
  const choose = (next: string): void => {
    action.clear();
    setTyped(next);
  };
  const submit = async (): Promise<void> => {
    if (await action.run(async () => onImported(await importFile({ workspace, path })))) onClose();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{text.cancel}</Button>
      <Button type="submit" variant="primary" busy={action.busy}>
        {text.importConfirm}
      </Button>
    </>
  );
  return (
    <Dialog title={text.importTitle} subtitle={text.importHint} width={560} onClose={onClose} onSubmit={() => void submit()} footer={footer}>
      <TextField code label={text.importFile} placeholder={text.folderPlaceholder} value={path} onChange={choose} error={action.fieldError("file")} />
      {nearby.length > 1 && (
        <div className="wsp-nearby">
          <span>{text.importFound}</span>
          {nearby.map((file) => (
            <Button key={file} small icon="file" title={file} onClick={() => choose(file)}>
              {file.split(/[\\/]/).at(-1)}
            </Button>
          ))}
        </div>
      )}
      <Notice tone="error">{action.formError("file")}</Notice>
    </Dialog>
  );
}
