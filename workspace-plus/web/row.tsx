import { Badge, Confirm, IconButton } from "@dsh-go/web";
import { useState, type ReactElement } from "react";
import { remove, type Dir } from "./api.ts";
import { EditForm, type FormProps } from "./forms.tsx";
import { translate, useText } from "./text.ts";

export function Row({ view, dir, onSaved, goTo }: FormProps & { dir: Dir }): ReactElement {
  const text = useText();
  const [doing, setDoing] = useState<"edit" | "remove">();
  if (doing === "edit") {
    const close = (label: string): void => {
      setDoing(undefined);
      goTo({ row: label, focus: "row" });
    };
    return (
      <li>
        <EditForm view={view} dir={dir} onSaved={onSaved} onClose={close} />
      </li>
    );
  }
  const confirmRemoval = async (): Promise<void> => {
    onSaved(await remove({ workspace: view.workspace, label: dir.label }));
    goTo({ focus: "form" });
  };
  return (
    <li data-label={dir.label}>
      <div className="wsp-item">
        <div className="wsp-name">
          <strong>{dir.label}</strong>
          <Badges dir={dir} canGrant={view.canGrant} />
        </div>
        <div className="wsp-path">{dir.path}</div>
        {dir.note && <div className="wsp-note">{dir.note}</div>}
      </div>
      <IconButton icon="edit" label={text.edit(dir.label)} onClick={() => setDoing("edit")} />
      <IconButton icon="trash" label={text.remove(dir.label)} onClick={() => setDoing("remove")} />
      {doing === "remove" && (
        <Confirm danger title={text.removeTitle(dir.label)} confirmLabel={text.removeConfirm} translate={translate} onConfirm={confirmRemoval} onClose={() => setDoing(undefined)}>
          <p>{text.removeHint}</p>
        </Confirm>
      )}
    </li>
  );
}

function Badges({ dir, canGrant }: { dir: Dir; canGrant: boolean }): ReactElement {
  const text = useText();
  if (dir.missing) {
    return (
      <Badge tone="error" title={text.missingHint}>
        {text.missing}
      </Badge>
    );
  }
  const access = dir.writable && canGrant ? <Badge tone="warning">{text.writable}</Badge> : <Badge title={text.outsideHint}>{text.outside}</Badge>;
  return (
    <>
      {dir.outside && access}
      {dir.instructions && (
        <Badge tone="info" title={text.instructionsHint}>
          {dir.instructions.split(/[\\/]/).at(-1)}
        </Badge>
      )}
    </>
  );
}
