import { useEffect, useRef, useState, type ReactElement } from "react";
import { listFolder, startPicking, type FolderListing } from "../host/folders.ts";
import { useAction } from "../host/loading.ts";
import { kit } from "../host/styles.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Checkbox, TextField, type TextFieldProps } from "./fields.tsx";
import { Icon } from "./icon.tsx";
import { Empty, Notice } from "./states.tsx";
import { useKitText } from "./text.ts";

type FolderFieldProps = Omit<TextFieldProps, "after"> & {
  /** Where browsing starts while the field is empty. */
  near?: string;
};

/** A folder's path, typed or picked: with the system's chooser where DSH has one, else by browsing. */
export function FolderField({ near, error, ...field }: FolderFieldProps): ReactElement {
  const text = useKitText();
  const action = useAction();
  const [start, setStart] = useState<FolderListing>();
  const pick = async (): Promise<void> => {
    const outcome = await startPicking(field.value || near);
    if ("browse" in outcome) setStart(outcome.browse);
    else if (outcome.picked !== null) field.onChange(outcome.picked);
  };
  const browse = (
    <Button icon="folder" busy={action.busy} onClick={() => void action.run(pick)}>
      {text.browse}
    </Button>
  );
  return (
    <>
      <TextField code {...field} error={error ?? action.formError()} after={browse} />
      {start && <FolderBrowser start={start} onPick={field.onChange} onClose={() => setStart(undefined)} />}
    </>
  );
}

function FolderBrowser({ start, onPick, onClose }: { start: FolderListing; onPick: (path: string) => void; onClose: () => void }): ReactElement {
  const text = useKitText();
  const action = useAction();
  const [listing, setListing] = useState(start);
  const [showHidden, setShowHidden] = useState(false);
  const crumbs = useRef<HTMLElement>(null);
  // Opening a folder removes the button that had the focus.
  useEffect(() => crumbs.current?.querySelector<HTMLElement>(":scope > :last-child")?.focus(), [listing]);
  const open = (path: string): void => void action.run(async () => setListing(await listFolder(path)));
  const choose = (): void => {
    onPick(listing.path);
    onClose();
  };
  const folders = listing.entries.filter((folder) => showHidden || !folder.hidden);
  const footer = (
    <>
      <Checkbox label={text.showHidden} checked={showHidden} onChange={setShowHidden} />
      <Button onClick={onClose}>{text.cancel}</Button>
      <Button variant="primary" onClick={choose}>
        {text.useFolder}
      </Button>
    </>
  );
  return (
    <Dialog title={text.chooseFolder} width={560} onClose={onClose} footer={footer}>
      <nav ref={crumbs} aria-label={text.location} className={kit("crumbs")}>
        {listing.crumbs.map(({ name, path }) => (
          <Button key={path} small variant="ghost" aria-current={path === listing.path} onClick={() => open(path)}>
            {name}
          </Button>
        ))}
      </nav>
      <Notice tone="error">{action.formError()}</Notice>
      <fieldset aria-label={text.folders} className={kit("folders")}>
        {folders.map(({ name, path }) => (
          <button key={path} type="button" onClick={() => open(path)}>
            <Icon name="folder" />
            {name}
          </button>
        ))}
        {folders.length === 0 && <Empty title={text.noFolders} />}
      </fieldset>
      <Notice>{listing.truncated && text.truncated}</Notice>
    </Dialog>
  );
}
