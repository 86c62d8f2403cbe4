import { Badge, Empty, Loaded, Select, useQuery } from "@dsh-go/web";
import { useState, type ReactElement } from "react";
import type { FormProps } from "./add-project.tsx";
import { importProject, listImportable, previewImport, type Written } from "./api.ts";
import { useTranslated } from "./faults.ts";
import { ChoiceFields, OrderForm } from "./order-form.tsx";
import { FileList, Hint, ListingNotices, Section } from "./parts.tsx";
import { useText } from "./text.ts";

export function ImportForm(props: FormProps): ReactElement {
  const text = useText();
  const candidates = useTranslated(useQuery(listImportable, { root: props.root }));
  return (
    <Loaded query={candidates}>
      {(listing) => (
        <>
          {listing.names.length > 0 ? (
            <ChooseAndConfirm {...props} names={listing.names} />
          ) : (
            <Empty icon="import" title={text.nothingToImport}>
              {text.nothingToImportHelp}
            </Empty>
          )}
          <ListingNotices listing={listing} />
        </>
      )}
    </Loaded>
  );
}

function ChooseAndConfirm({ root, choice, onChoice, onWritten, names }: FormProps & { names: string[] }): ReactElement {
  const text = useText();
  const [wanted, setWanted] = useState("");
  const destination = names.includes(wanted) ? wanted : "";
  const order = destination ? { root, destination, ...choice } : undefined;
  const preview = useTranslated(useQuery(previewImport, order));
  const options = [{ value: "", label: text.chooseProject, disabled: true }, ...names.map((value) => ({ value, label: value }))];
  return (
    <OrderForm order={preview.data && !preview.error ? order : undefined} write={importProject} confirmLabel={text.confirmImport} submitLabel={text.import} onWritten={onWritten}>
      <Select label={text.project} value={destination} options={options} onChange={setWanted} />
      <ChoiceFields choice={choice} onChange={onChoice} />
      <Loaded query={preview}>{(plan) => <Preview plan={plan} />}</Loaded>
    </OrderForm>
  );
}

function Preview({ plan: { added = [], preserved = [], agentsFile } }: { plan: Written }): ReactElement {
  const text = useText();
  const note = (path: string): string | undefined => (path === "AGENTS.md" && agentsFile === "block-appended" ? text.blockAppended : undefined);
  return (
    <div className="recowork-preview">
      <Section title={text.willKeep}>
        <FileList files={preserved.map((path) => ({ path, note: note(path) }))} />
        <Hint>{preserved.length > 0 ? text.othersKept : text.allKept}</Hint>
      </Section>
      <Section title={text.willAdd} aside={<Badge tone="success">{added.length}</Badge>}>
        <FileList files={added.map((path) => ({ path }))} />
      </Section>
    </div>
  );
}
