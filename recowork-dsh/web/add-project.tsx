import { Select, TextField, useLanguage } from "@dsh-go/web";
import { useState, type ReactElement } from "react";
import { createWorkspace, type Overview } from "./api.ts";
import { ImportForm } from "./import-form.tsx";
import { ChoiceFields, OrderForm, type Choice } from "./order-form.tsx";
import { Tabs } from "./parts.tsx";
import { useText } from "./text.ts";

export type AddedHow = "createdAt" | "importedAt";

interface AddProps {
  overview: Overview;
  onAdded: (path: string, how: AddedHow) => void;
}

export function AddProject({ overview, onAdded }: AddProps): ReactElement | null {
  const text = useText();
  const language = useLanguage();
  const [way, setWay] = useState<"newWorkspace" | "importExisting">("newWorkspace");
  const [choice, setChoice] = useState<Choice>({ template: "idea-to-project", locale: language });
  const [wantedRoot, setWantedRoot] = useState<string>();
  const roots = overview.roots.filter((each) => !each.problem).map(({ path }) => path);
  const root = roots.find((each) => each === wantedRoot) ?? roots[0];
  if (root === undefined) return null;

  const tabs = (["newWorkspace", "importExisting"] as const).map((value) => ({ value, label: text[value] }));
  return (
    <Tabs label={text.add} tabs={tabs} value={way} onChange={setWay} className="recowork-ways">
      <Select label={text.root} value={root} options={roots.map((value) => ({ value, label: value }))} onChange={setWantedRoot} />
      {way === "newWorkspace" ? (
        <NewForm root={root} choice={choice} onChoice={setChoice} onWritten={(path) => onAdded(path, "createdAt")} />
      ) : (
        <ImportForm key={root} root={root} choice={choice} onChoice={setChoice} onWritten={(path) => onAdded(path, "importedAt")} />
      )}
    </Tabs>
  );
}

export interface FormProps {
  root: string;
  choice: Choice;
  onChoice: (choice: Choice) => void;
  onWritten: (path: string) => void;
}

function NewForm({ root, choice, onChoice, onWritten }: FormProps): ReactElement {
  const text = useText();
  const [typed, setTyped] = useState("");
  const destination = typed.trim();
  return (
    <OrderForm order={destination ? { root, destination, ...choice } : undefined} write={createWorkspace} confirmLabel={text.confirmCreate} submitLabel={text.create} onWritten={onWritten}>
      <TextField label={text.folderName} hint={text.folderHint} placeholder={text.folderExample} value={typed} onChange={setTyped} />
      <ChoiceFields choice={choice} onChange={onChoice} />
    </OrderForm>
  );
}
