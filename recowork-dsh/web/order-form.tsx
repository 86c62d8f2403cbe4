import { Button, Checkbox, Notice, Select, useAction, type Method } from "@dsh-go/web";
import { useState, type FormEvent, type ReactElement, type ReactNode } from "react";
import type { Locale, Order, Template, Written } from "./api.ts";
import { useFaultText } from "./faults.ts";
import { useText } from "./text.ts";

export const localeNames = new Map<string, string>([
  ["zh", "中文"],
  ["en", "English"],
]);

export type Choice = Pick<Order, "template" | "locale">;

export function ChoiceFields({ choice, onChange }: { choice: Choice; onChange: (choice: Choice) => void }): ReactElement {
  const text = useText();
  const templates = Object.entries(text.templates).map(([value, { name }]) => ({ value: value as Template, label: name }));
  const locales = [...localeNames].map(([value, label]) => ({ value: value as Locale, label }));
  return (
    <>
      <Select label={text.template} hint={text.templates[choice.template].help} value={choice.template} options={templates} onChange={(template) => onChange({ ...choice, template })} />
      <Select label={text.locale} value={choice.locale} options={locales} onChange={(locale) => onChange({ ...choice, locale })} />
    </>
  );
}

interface OrderFormProps {
  /** Undefined until there is something to confirm. */
  order: Order | undefined;
  write: Method<Order & { confirmed: boolean }, Written>;
  confirmLabel: string;
  submitLabel: string;
  onWritten: (path: string) => void;
  children: ReactNode;
}

/** A form that writes only what was confirmed: changing any field takes the confirmation back. */
export function OrderForm({ order, write, confirmLabel, submitLabel, onWritten, children }: OrderFormProps): ReactElement {
  const writing = useAction(useFaultText());
  const asked = JSON.stringify(order);
  const [confirmedFor, setConfirmedFor] = useState<string>();
  const [submitted, setSubmitted] = useState<string>();
  const confirmed = order !== undefined && confirmedFor === asked;
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!confirmed || writing.busy) return;
    setSubmitted(asked);
    void writing.run(async () => onWritten((await write({ ...order, confirmed })).destination));
  };
  return (
    <form className="recowork-form" onSubmit={submit}>
      {children}
      <Checkbox label={confirmLabel} checked={confirmed} disabled={order === undefined} onChange={(checked) => setConfirmedFor(checked ? asked : undefined)} />
      <Notice tone="error">{submitted === asked && writing.formError()}</Notice>
      <Button type="submit" variant="primary" disabled={!confirmed} busy={writing.busy}>
        {submitLabel}
      </Button>
    </form>
  );
}
