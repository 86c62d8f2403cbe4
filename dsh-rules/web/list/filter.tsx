import { Select, TextField } from "@dsh-go/web";
import type { ReactElement } from "react";
import type { Row, Share, State } from "../api.ts";
import { sourceName, useText } from "../text/index.ts";

export interface Filter {
  text: string;
  source: string;
  state: State | "" | "on" | "warnings";
}

export const noFilter: Filter = { text: "", source: "", state: "" };

export function filtered(rules: Row[], { text, source, state }: Filter): Row[] {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const hasWords = (rule: Row): boolean => {
    const about = [rule.name, rule.description, rule.path, rule.globs].join(" ").toLowerCase();
    return words.every((word) => about.includes(word));
  };
  return rules.filter((rule) => (source === "" || rule.provider === source) && hasState(rule, state) && hasWords(rule));
}

function hasState(rule: Row, state: Filter["state"]): boolean {
  switch (state) {
    case "":
      return true;
    case "on":
      return rule.state !== "off";
    case "warnings":
      return rule.warnings !== undefined;
    default:
      return rule.state === state;
  }
}

export function FilterBar({ filter, sources, onChange }: { filter: Filter; sources: Share[]; onChange: (filter: Filter) => void }): ReactElement {
  const text = useText();
  // The chosen source stays on offer after its last rule has gone, or the dropdown would hide it.
  const sourceKeys = [...new Set(["", ...sources.map(({ key }) => key), filter.source])];
  const states = { "": text.list.allStates, on: text.audit.inForce, ...text.states, warnings: text.list.withWarnings };
  return (
    <div className="rules-filter">
      <TextField type="search" label={text.list.search} hideLabel placeholder={text.list.search} value={filter.text} onChange={(words) => onChange({ ...filter, text: words })} />
      <Select
        label={text.source}
        hideLabel
        value={filter.source}
        options={sourceKeys.map((value) => ({ value, label: value === "" ? text.list.allSources : sourceName(text, value) }))}
        onChange={(source) => onChange({ ...filter, source })}
      />
      <Select
        label={text.state}
        hideLabel
        value={filter.state}
        options={Object.entries(states).map(([value, label]) => ({ value: value as Filter["state"], label }))}
        onChange={(state) => onChange({ ...filter, state })}
      />
    </div>
  );
}
