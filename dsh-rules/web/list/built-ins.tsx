import { Icon, Select, Switch, type Option } from "@dsh-go/web";
import { useState, type ReactElement } from "react";
import { overrideMode, switchRules, type Mode, type Row } from "../api.ts";
import { useText } from "../text/index.ts";
import { RuleRow, type RowActions } from "./row.tsx";

interface GroupProps extends RowActions {
  language: string;
  rules: Row[];
  startOpen: boolean;
}

/** The built-ins for one language. Its own controls act on the rules that the filter leaves. */
export function BuiltInGroup({ language, rules, startOpen, onOpen, run }: GroupProps): ReactElement {
  const text = useText().list;
  const [open, setOpen] = useState(startOpen);
  const title = text.builtIns(language);
  return (
    <section className="rules-group" aria-label={title}>
      <header>
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon name={open ? "chevronDown" : "chevronRight"} size={14} />
          {title}
        </button>
        <span>{text.countOn(rules.filter((rule) => rule.state !== "off").length, rules.length)}</span>
        <Controls subject={title} rules={rules.filter((rule) => rule.opens)} run={run} />
      </header>
      {open && (
        <ul>
          {rules.map((rule) => (
            <RuleRow key={rule.name} rule={rule} onOpen={onOpen}>
              {rule.opens && <Controls subject={rule.name} rules={[rule]} run={run} />}
            </RuleRow>
          ))}
        </ul>
      )}
    </section>
  );
}

type Choice = Mode | "" | "mixed";

function Controls({ subject, rules, run }: Pick<RowActions, "run"> & { subject: string; rules: Row[] }): ReactElement {
  const text = useText();
  const names = rules.map(({ name }) => name);
  const [first = "", ...others] = new Set(rules.map((rule) => rule.builtIn?.override ?? ""));
  const options: Option<Choice>[] = [
    ...(others.length > 0 ? [{ value: "mixed" as const, label: text.list.mixed, disabled: true }] : []),
    { value: "", label: text.list.defaultMode },
    ...Object.entries(text.modes).map(([value, label]) => ({ value: value as Mode, label })),
  ];
  return (
    <>
      <Select<Choice>
        small
        hideLabel
        label={text.list.modeOf(subject)}
        value={others.length > 0 ? "mixed" : first}
        options={options}
        onChange={(mode) => mode !== "mixed" && void run(() => overrideMode({ names, mode }))}
      />
      <Switch hideLabel label={subject} checked={rules.some((rule) => rule.builtIn?.on)} onChange={(on) => void run(() => switchRules({ names, on }))} />
    </>
  );
}
