import { Notice, TextArea } from "@dsh-go/web";
import { useState, type ReactElement, type ReactNode } from "react";
import type { Edits, RuleDocument, RuleField, Trial } from "../api.ts";
import { useText } from "../text/index.ts";
import { HeaderField } from "./header-field.tsx";

interface FormProps {
  document: RuleDocument;
  edits: Edits;
  onChange: (edits: Edits) => void;
  /** What is wrong with the rule as it is being typed. */
  problems: NonNullable<Trial["problems"]>;
  /** Why saving was refused, by field. */
  refusal: (field: string) => string | undefined;
  children?: ReactNode;
}

/** Keys that few rules need. They are folded away unless the rule has them. */
const uncommon = new Set(["astCondition", "astUnless", "question", "matchIn", "minGo", "agents", "enabled"]);

const same = (a: string[], b: string[]): boolean => JSON.stringify(a) === JSON.stringify(b);

export function RuleForm({ document, edits, onChange, problems, refusal, children }: FormProps): ReactElement {
  const { editor: text, language } = useText();
  const [folded] = useState(() => new Set(document.fields.filter(({ key, values }) => uncommon.has(key) && values.length === 0).map(({ key }) => key)));
  const messages = (key: string, fault: boolean): string =>
    problems.flatMap((problem) => (problem.field === key && problem.fault === fault ? [problem.message[language]] : [])).join("\n");

  const draw = (field: RuleField): ReactElement => {
    const saved = field.values;
    const set = (values: string[]): void => {
      const { [field.key]: _, ...others } = edits.fields;
      onChange({ ...edits, fields: same(values, saved) ? others : { ...others, [field.key]: values } });
    };
    return (
      <HeaderField
        key={field.key}
        field={field}
        values={edits.fields[field.key] ?? saved}
        onChange={set}
        readOnly={document.readOnly}
        error={refusal(field.key) ?? messages(field.key, true)}
        warning={messages(field.key, false)}
      />
    );
  };
  const setBody = (body: string): void => onChange(body === document.body ? { fields: edits.fields } : { ...edits, body });
  const shown = document.fields.filter(({ key, values }) => (document.readOnly ? values.length > 0 : !folded.has(key)));
  const general = problems.filter(({ field }) => !document.fields.some(({ key }) => key === field));

  return (
    <div className="rules-form">
      {children}
      <TextArea label={text.body} placeholder={text.bodyHint} rows={4} value={edits.body ?? document.body} onChange={setBody} readOnly={document.readOnly} error={refusal("body")} />
      <Notice tone="warning">{general.map(({ message }) => message[language]).join("\n")}</Notice>
      <div className="rules-fields">{shown.map(draw)}</div>
      {folded.size > 0 && !document.readOnly && (
        <details>
          <summary>{text.more}</summary>
          <div className="rules-fields">{document.fields.filter(({ key }) => folded.has(key)).map(draw)}</div>
        </details>
      )}
    </div>
  );
}
