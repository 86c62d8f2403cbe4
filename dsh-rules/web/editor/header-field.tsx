import { Button, IconButton, Select, TextArea, type Option } from "@dsh-go/web";
import { useState, type KeyboardEvent, type ReactElement } from "react";
import type { RuleField } from "../api.ts";
import { useText } from "../text/index.ts";
import type { FieldText } from "../text/fields.ts";

interface HeaderFieldProps {
  field: RuleField;
  values: string[];
  onChange: (values: string[]) => void;
  readOnly: boolean;
  error: string;
  warning: string;
}

type ControlProps = HeaderFieldProps & FieldText;

const patternKeys = new Set(["condition", "astCondition", "astUnless"]);

/** One frontmatter key, with the control that fits its kind. */
export function HeaderField(props: HeaderFieldProps): ReactElement {
  const { key, kind } = props.field;
  const words = useText().fields[key] ?? { label: key };
  const control = { ...props, ...words, hint: props.warning || words.hint };
  const dropdown = kind === "choice" || words.choices !== undefined;
  return (
    <div className="rules-field" title={key} data-narrow={dropdown || undefined} data-warning={props.warning ? true : undefined}>
      {dropdown ? <Dropdown {...control} /> : patternKeys.has(key) ? <Patterns {...control} /> : <Lines {...control} />}
    </div>
  );
}

// A line break would become an unseen part of the value, so it takes Shift+Enter.
function ignorePlainEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing) event.preventDefault();
}

/** A text, or a list with one item a line. */
function Lines({ field, values, onChange, label, hint, placeholder, error, readOnly, hideLabel = false }: ControlProps & { hideLabel?: boolean }): ReactElement {
  const isList = field.kind === "list";
  const set = (typed: string): void => onChange(typed === "" ? [] : isList ? typed.split("\n") : [typed]);
  return (
    <TextArea
      {...{ label, hideLabel, hint, placeholder, error, readOnly }}
      code={isList}
      rows={Math.max(values.length, 1)}
      value={values.join("\n")}
      onChange={set}
      onKeyDown={isList ? undefined : ignorePlainEnter}
    />
  );
}

/** A box for each pattern, because a pattern may itself span lines. */
function Patterns({ values, onChange, label, hint, placeholder, error, readOnly }: ControlProps): ReactElement {
  const text = useText().editor;
  const patterns = values.length > 0 ? values : [""];
  const set = (next: string[]): void => onChange(next.length === 1 && next[0] === "" ? [] : next);
  return (
    <>
      {patterns.map((pattern, index) => {
        const last = index === patterns.length - 1;
        const name = index === 0 ? label : `${label} ${index + 1}`;
        return (
          <div key={index} className="rules-pattern">
            <TextArea
              code
              rows={1}
              label={name}
              hideLabel={index > 0}
              {...{ placeholder, readOnly }}
              {...(last && { hint, error })}
              value={pattern}
              onChange={(typed) => set(patterns.with(index, typed))}
              onKeyDown={ignorePlainEnter}
            />
            {patterns.length > 1 && !readOnly && <IconButton icon="close" label={text.remove(name)} onClick={() => set(patterns.toSpliced(index, 1))} />}
          </div>
        );
      })}
      {!readOnly && patterns.at(-1) !== "" && (
        <Button small variant="ghost" icon="plus" onClick={() => set([...patterns, ""])}>
          {text.addPattern}
        </Button>
      )}
    </>
  );
}

const custom = "…";

/** A fixed vocabulary. A list offers its usual combinations, and "Custom" for the rest. */
function Dropdown(props: ControlProps): ReactElement {
  const { field, values, onChange, label, hint, error, readOnly, choices = {}, inherit } = props;
  const text = useText().editor;
  const isList = field.kind === "list";
  const known = isList ? Object.keys(choices) : (field.options ?? []);
  const written = values.join(", ");
  const unusual = written !== "" && !known.includes(written);
  const [typing, setTyping] = useState(isList && unusual);
  const free = isList && (typing || unusual);

  const options: Option<string>[] = [
    { value: "", label: text.inherit(inherit) },
    ...known.map((value) => ({ value, label: choices[value] ?? value })),
    ...(isList ? [{ value: custom, label: text.custom }] : unusual ? [{ value: written, label: written }] : []),
  ];
  const choose = (value: string): void => {
    setTyping(value === custom);
    if (value !== custom) onChange(value === "" ? [] : value.split(", "));
  };
  return (
    <>
      <Select label={label} {...(!free && { hint, error })} value={free ? custom : written} options={options} onChange={choose} disabled={readOnly} />
      {free && <Lines {...props} label={`${label}: ${text.custom}`} hideLabel />}
    </>
  );
}
